// Saving and restoring the whole library, and telling what of it cannot be read.

import { backupUrl, checkLibrary, MAX_BACKUP_BYTES, restoreBackup } from "../api-coach.js";
import { t } from "../i18n.js";
import { refresh } from "../router.js";
import { button, note, setEnabled } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { errorText } from "../ui/notices.js";
import { progressBar, troublesNote } from "./parts.js";

/**
 * A download cannot say what it lacks, so this asks, and shows the answer in `slot`.
 * @param {HTMLElement} slot
 * @param {import("../api-coach.js").Filter} [filter]
 */
export async function showWhatIsLeftOut(slot, filter = {}) {
  fill(slot, troublesNote(await checkLibrary(filter).catch((error) => [errorText(error)])));
}

/** @param {File} file */
async function restore(file) {
  if (file.size > MAX_BACKUP_BYTES)
    return note(t("coach-backup-too-large", { size: MAX_BACKUP_BYTES >> 20 }), "warning");
  try {
    const { added, duplicates, tournaments, damaged_file, troubles } = await restoreBackup(file);
    const repair = damaged_file && h("p", {}, t("library-repaired", { path: damaged_file }));
    const held = tournaments > 0 && h("p", {}, t("club-restored-tournaments", { count: tournaments }));
    return [note([h("p", {}, t("library-restored", { added, duplicates })), held, repair]), troublesNote(troubles)];
  } catch (error) {
    return note(errorText(error), "warning");
  }
}

/** @param {boolean} hasGames */
function openBackups(hasGames) {
  const outcome = h("div", { class: "stack", role: "status" });
  const picker = h("input", { type: "file", hidden: true });
  let [isBusy, hasRestored] = [false, false];
  const save = button(t("coach-back-up"), {
    icon: "download",
    kind: "primary",
    href: backupUrl(),
    download: "kumalak-backup.sqlite",
    onclick: () => isBusy || showWhatIsLeftOut(outcome),
  });
  const choose = button(t("coach-restore"), { icon: "upload", onclick: () => isBusy || picker.click() });
  const actions = h("div", { class: "row" }, hasGames && save, choose, picker);
  const dialog = openDialog(t("coach-backup"), h("p", { class: "muted" }, t("coach-backup-text")), actions, outcome);
  dialog.addEventListener("close", () => hasRestored && refresh());

  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    isBusy = true;
    setEnabled(choose, false);
    fill(outcome, progressBar(t("coach-restoring")));
    fill(outcome, await restore(file));
    [isBusy, hasRestored, picker.value] = [false, true, ""];
    setEnabled(choose, true);
    // The outcome must be seen even if the dialog was closed during the wait.
    if (!dialog.open) openDialog(t("coach-backup"), outcome).addEventListener("close", () => refresh());
  });
}

/** @param {boolean} hasGames */
export function backupButton(hasGames) {
  return button(t(hasGames ? "coach-backup" : "coach-restore"), { icon: "save", onclick: () => openBackups(hasGames) });
}
