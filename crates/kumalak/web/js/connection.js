// Waits out a lost connection, so that a game goes on when the server is back.

import { ApiError } from "./api.js";
import { t } from "./i18n.js";
import { note } from "./ui/controls.js";
import { h, landmark } from "./ui/dom.js";
import { offlineText } from "./ui/notices.js";
import { pause } from "./ui/timing.js";

const RETRY_MS = 2000;

const banner = h("div", { class: "offline" });
let waiting = 0;

/**
 * Makes a request that is safe to repeat, again and again while the server cannot be reached.
 * @template T
 * @param {() => Promise<T>} request
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export async function persist(request, signal) {
  let lost = false;
  try {
    for (;;) {
      try {
        const answer = await request();
        signal.throwIfAborted();
        return answer;
      } catch (error) {
        if (!(error instanceof ApiError && error.code === "offline")) throw error;
      }
      if (!lost && waiting++ === 0) showBanner();
      lost = true;
      await pause(RETRY_MS, signal);
      signal.throwIfAborted();
    }
  } finally {
    if (lost && --waiting === 0) banner.remove();
  }
}

function showBanner() {
  banner.replaceChildren(note(`${offlineText()} ${t("page-offline-retrying")}`, "warning"));
  landmark("header").append(banner);
}
