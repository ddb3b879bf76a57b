// Says where the games are kept and whether they are, asks the browser to keep them, and prompts for a backup.

import { backupUrl } from "../../crates/kumalak/web/js/api-coach.js";
import { showWhatIsLeftOut } from "../../crates/kumalak/web/js/coach/backup.js";
import { t } from "../../crates/kumalak/web/js/i18n.js";
import { pathOf } from "../../crates/kumalak/web/js/platform.js";
import { saveSetting, setting } from "../../crates/kumalak/web/js/settings.js";
import { button, note } from "../../crates/kumalak/web/js/ui/controls.js";
import { fill, h } from "../../crates/kumalak/web/js/ui/dom.js";
import { removeNotice, showNotice } from "./notices.js";
import { grantsStorage } from "./program.js";
import { queueOf } from "./transport.js";

/** When the first change was made that no backup has. */
const UNSAVED_SINCE = "unsaved-since";
/** From then on every visit prompts, well within the seven days that Safari waits. */
const REMIND_AFTER_MS = 2 * 24 * 3600 * 1000;
/** These add nothing that a backup would have to hold. */
const NOTHING_NEW = ["/library/restore", "/library/remove", "/library/homework/remove"];

/** Chrome reports a write past its quota as a failure of the disk. */
const NO_ROOM = ["library-disk-full", "library-disk-failed"];

let hasAskedToPersist = false;

function isBackupDue() {
  return Boolean(setting(UNSAVED_SINCE));
}

/**
 * Learns from each answer of the API what became of the library, and passes the answer on.
 * @param {string} address
 * @param {RequestInit} request
 * @param {Response} response
 */
export async function watchAnswer(address, { method = "GET" }, response) {
  const isTo = (/** @type {string} */ route) => address.split("?")[0].endsWith(route);
  if (response.ok && isTo("/library/backup")) {
    saveSetting(UNSAVED_SINCE, "");
    removeNotice("backup");
    for (const prompt of document.querySelectorAll(".backup-prompt")) prompt.remove();
  }
  if (queueOf(method, address) !== "Write") return response;
  if (response.ok) {
    removeNotice("full");
    if (!isBackupDue() && !NOTHING_NEW.some(isTo)) saveSetting(UNSAVED_SINCE, String(Date.now()));
    // Firefox asks the user, so this waits until there is something to keep.
    if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    hasAskedToPersist = true;
    return response;
  }
  const { code } = (await response.clone().json()).error;
  if (!NO_ROOM.includes(code)) return response;
  showNotice("full", { area: "top", kind: "warning", content: () => t("site-storage-full") });
  // The program's own words are about a disk and a command.
  return new Response(JSON.stringify({ error: { code, message: t("site-storage-full") } }), response);
}

/** @param {HTMLElement} [troubles] Where to say what the backup lacks. */
function backupPrompt(troubles) {
  const save = button(t("site-back-up-now"), {
    icon: "download",
    href: backupUrl(),
    download: "kumalak-backup.sqlite",
    onclick: () => troubles && showWhatIsLeftOut(troubles),
  });
  return h("div", { class: "backup-prompt" }, h("p", {}, t("site-backup-due")), save);
}

export function watchKeeping() {
  if (!grantsStorage()) {
    showNotice("refused", { area: "top", kind: "warning", content: () => t("site-storage-refused") });
  } else if (
    isBackupDue() &&
    Date.now() - Number(setting(UNSAVED_SINCE)) > REMIND_AFTER_MS &&
    pathOf() !== "/library"
  ) {
    const content = () => [h("p", {}, t("site-kept-here")), backupPrompt()];
    showNotice("backup", { area: "top", closable: true, content });
  }
}

/** @param {boolean} hasGames */
export function libraryNote(hasGames) {
  if (!grantsStorage()) return null;
  const [byBrowser, troubles] = [h("p", {}, t("site-cleared-by-browser")), h("div")];
  navigator.storage.persisted?.().then((isLasting) => isLasting && fill(byBrowser, t("site-kept-lastingly")));
  const risks = [h("p", {}, t("site-cleared-by-you")), byBrowser, h("p", {}, t("site-backup-moves"))];
  const element = note([
    h("p", {}, t("site-kept-here")),
    h("details", {}, h("summary", {}, t("site-when-cleared")), h("div", { class: "stack" }, risks)),
    hasGames && isBackupDue() && backupPrompt(troubles),
    troubles,
  ]);
  element.classList.add("keeping");
  return element;
}
