// The box for pasted games, and the dialog in which a file's text is mended.

/** @import { Batch } from "./intake.js" */
import { t } from "../i18n.js";
import { refresh } from "../router.js";
import { button, field, note } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { replaceText, takeText } from "./intake.js";
import { formDialog } from "./parts.js";

const DRAFT = "kumalak.pasted";
/** Where storage is refused, the text still outlasts the page's redrawing. */
let draft = "";

/** @param {string} [text] What to remember, if anything. */
function remembered(text) {
  draft = text ?? draft;
  try {
    if (text !== undefined) sessionStorage.setItem(DRAFT, text);
    return draft || (sessionStorage.getItem(DRAFT) ?? "");
  } catch {
    return draft;
  }
}

export function pasteForm() {
  const placeholder = "1. 76(10) 76(10) 2. 99 89(12) …";
  const text = h("textarea", { rows: 5, required: true, spellcheck: "false", placeholder }, remembered());
  text.addEventListener("input", () => remembered(text.value));
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    takeText(text.value, () => remembered(""));
  };
  const keyIn = button(t("coach-key-in"), { icon: "edit", kind: "quiet", href: "/analysis" });
  const buttons = h("div", { class: "row" }, button(t("coach-read"), { type: "submit" }), keyIn);
  return h("form", { class: "stack card padded", onsubmit }, field(t("coach-paste"), text), buttons);
}

/**
 * Opens a file's text with the line of a fault selected. It is for faults that no board can show.
 * @param {Batch} batch
 * @param {Batch["refusals"][number]} refusal
 */
export function mendText(batch, { message, line }) {
  const text = h("textarea", { rows: 10, required: true, spellcheck: "false", wrap: "off" }, batch.text);
  formDialog(t("coach-mend-text"), t("coach-read"), [note(message), field(batch.file.name, text)], async () => {
    if (remembered() === batch.text) remembered(text.value);
    await replaceText(batch, text.value);
    await refresh();
  });
  const lines = text.value.split("\n");
  const above = Math.min((line ?? 1) - 1, lines.length - 1);
  const start = lines.slice(0, above).reduce((sum, { length }) => sum + length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start + lines[above].length);
  text.scrollTop = (text.scrollHeight * above) / lines.length - text.clientHeight / 2;
}
