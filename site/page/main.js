// Starts the app on the site: with workers in a server's place.

import { startApp } from "../../crates/kumalak/web/js/app.js";
import { pathOf, platform } from "../../crates/kumalak/web/js/platform.js";
import { downloadLinks, showDocument } from "./documents.js";
import { keepEntryState } from "./entry-state.js";
import { libraryNote, watchAnswer, watchKeeping } from "./keeping.js";
import { homeNote, prepareOffline } from "./offline.js";
import { loadProgram } from "./program.js";
import { bench, request as send } from "./transport.js";

/** @type {typeof platform.request} */
async function request(address, init = {}) {
  return watchAnswer(address, init, await send(address, init));
}

// For the browser tests and the benchmark.
export { bench, request };

Object.assign(platform, { request, homeNote, libraryNote });
keepEntryState();
await loadProgram();
if (pathOf().startsWith("/api/")) {
  await showDocument();
} else {
  downloadLinks();
  await startApp();
  watchKeeping();
}
prepareOffline();
