// The page that takes files and lists the games in them.

/** @import { RecordSummary } from "../api-types.js" */
/** @import { Render } from "../router.js" */
/** @import { Batch } from "./intake.js" */
import { t } from "../i18n.js";
import { refresh } from "../router.js";
import { serverInfo } from "../sharing.js";
import { button, iconButton, note, toggle } from "../ui/controls.js";
import { confirmAction } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce, showError, toast } from "../ui/notices.js";
import {
  acceptPaste,
  importAll,
  intake,
  keepIncomplete,
  mendLink,
  openingOf,
  replaceNotes,
  resume,
  takeFiles,
  unmend,
} from "./intake.js";
import { gameDetails, pairing, progressBar, RESULTS } from "./parts.js";
import { gamesOf, linkTo } from "./sources.js";
import { mendText, pasteForm } from "./text-forms.js";

function dropZone() {
  const picker = h("input", { type: "file", multiple: true, hidden: true });
  picker.addEventListener("change", () => takeFiles([...(picker.files ?? [])]));
  const used = intake.batches.length > 0;
  return h(
    "div",
    { class: used ? "drop-zone used" : "drop-zone" },
    icon("upload"),
    h("div", {}, h("b", {}, t("coach-drop")), h("p", { class: "muted small" }, t("coach-drop-forms"))),
    button(t("coach-choose-files"), { kind: used ? undefined : "primary", onclick: () => picker.click() }),
    picker,
  );
}

/**
 * @param {RecordSummary} record
 * @param {(() => unknown) | false} undo Takes back the mending, if it was mended.
 */
function gameRow(record, undo) {
  const { result, moves, warnings } = record;
  const details = gameDetails({ ...record, plies: moves.length });
  return h(
    "li",
    { class: "game-row" },
    h(
      "a",
      { href: linkTo(record), onclick: () => openingOf(record) },
      h("b", {}, pairing(record)),
      h("span", { class: "muted small" }, details),
      warnings.map((warning) => h("span", { class: "caution small" }, warning)),
    ),
    h("span", { class: "result" }, RESULTS[result]),
    undo && iconButton("undo", t("coach-undo-mending"), { onclick: undo }),
  );
}

/**
 * @param {Batch} batch
 * @param {number} index
 */
function incompleteSwitch(batch, index) {
  if (!batch.partial && !batch.refusals.some((refusal) => refusal.can_be_cut)) return null;
  const id = `incomplete-${index}`;
  const control = toggle(t("record-keep-incomplete"), batch.partial, async (on) => {
    await keepIncomplete(batch, on).catch(showError);
    if (!control.isConnected) return;
    await refresh();
    document.getElementById(id)?.querySelector("input")?.focus();
  });
  return h("div", { class: "padded", id }, control);
}

/**
 * @param {Batch} batch
 * @param {number} index
 */
function batchCard(batch, index) {
  const { file, mended, refusals, truncated, failure } = batch;
  const all = gamesOf(batch);
  const rows = all.map((record, at) => gameRow(record, at < mended.length && (() => unmend(batch, at).then(refresh))));
  // A new text would undo what has been mended on the board.
  const hasText = batch.text !== undefined && !batch.edited;
  const troubles = refusals.map((refusal) =>
    h(
      "li",
      { class: "game-row refused" },
      h("div", {}, refusal.typo && h("b", {}, pairing(refusal.typo)), h("span", { class: "small" }, refusal.message)),
      refusal.typo && button(t("coach-mend"), { icon: "edit", href: mendLink(index, refusal) }),
      !refusal.typo && hasText && button(t("coach-mend"), { icon: "edit", onclick: () => mendText(batch, refusal) }),
    ),
  );
  return h(
    "section",
    { class: "card batch" },
    h(
      "header",
      {},
      h("h2", {}, file.name),
      !truncated && h("span", { class: "muted" }, t("coach-games", { count: all.length })),
    ),
    failure && note(failure, "warning"),
    truncated && note(t("coach-list-cut", { count: all.length })),
    incompleteSwitch(batch, index),
    h("ul", { class: "game-list" }, troubles, rows),
  );
}

async function takeNotes() {
  if (!(await confirmAction(t("coach-take-notes-question"), t("coach-save-over")))) return;
  await replaceNotes().then((count) => toast(t("library-replaced", { count })), showError);
}

function libraryBar() {
  const { imported, batches } = intake;
  if (imported) {
    const open = button(t("coach-open-library"), {
      kind: "primary",
      icon: "book",
      href: "/library",
      id: "after-import",
    });
    const replace = imported.duplicates > 0 && button(t("coach-take-notes"), { icon: "comment", onclick: takeNotes });
    return h("div", { class: "card padded offer" }, h("p", {}, t("library-imported", imported)), replace, open);
  }
  if (!serverInfo().owner || batches.every(({ games, mended }) => games.length + mended.length === 0)) return null;
  const add = async () => {
    fill(bar, progressBar(t("coach-importing")));
    await importAll().catch(showError);
    if (!bar.isConnected) return;
    await refresh();
    if (intake.imported) announce(t("library-imported", intake.imported));
    document.getElementById("after-import")?.focus();
  };
  const action = button(t("coach-import-all"), { kind: "primary", icon: "save", onclick: add });
  const bar = h("div", { class: "card padded offer" }, h("p", {}, t("coach-import-offer")), action);
  return bar;
}

/** @type {Render} */
export const renderImport = async ({ signal }) => {
  await resume();
  acceptPaste(signal);
  const title = t("coach-import-title");
  const heading = h("div", {}, h("h1", {}, title), h("p", { class: "muted" }, t("coach-import-text")));
  const content = intake.reading
    ? [h("div", { class: "card padded" }, progressBar(t("coach-reading")))]
    : [dropZone(), libraryBar(), intake.batches.map(batchCard), pasteForm()];
  return { title, element: h("div", { class: "page narrow stack" }, heading, content) };
};
