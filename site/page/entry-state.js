// A file server redirects `/play/nim` to `/play/nim/`, and a reload that is redirected loses its history entry's state:
// the running clock, or an editor's draft. So the tab's storage carries it over.

import { pathOf } from "../../crates/kumalak/web/js/platform.js";

const STORED = "kumalak.entry";

function here() {
  return pathOf() + location.search;
}

export function keepEntryState() {
  try {
    const { address, state } = JSON.parse(sessionStorage.getItem(STORED) ?? "{}");
    if (history.state === null && address === here()) history.replaceState(state, "");
    addEventListener("pagehide", () =>
      sessionStorage.setItem(STORED, JSON.stringify({ address: here(), state: history.state })),
    );
  } catch {
    // Without storage, the page has what its address says.
  }
}
