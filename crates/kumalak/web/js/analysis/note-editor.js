// The dialog for a move's comment and mark.

/** @import { MoveNode, Notes } from "./tree.js" */
import { formDialog } from "../coach/parts.js";
import { t } from "../i18n.js";
import { choices, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { NAG_SIGNS } from "./move-list.js";

/** Well within what a record takes, in any alphabet. */
const LONGEST_COMMENT = 4000;

/**
 * @param {MoveNode} node
 * @param {(notes: Notes) => Promise<unknown>} onSave
 */
export function editNotes({ move, notes: { comment, nags = [] } }, onSave) {
  const isMark = (/** @type {number} */ nag) => Boolean(NAG_SIGNS[nag]);
  let mark = nags.find(isMark) ?? 0;
  const marks = NAG_SIGNS.map((sign, nag) => ({ value: String(nag), label: sign || t("page-no-mark") }));
  const maxlength = Math.max(LONGEST_COMMENT, comment?.length ?? 0);
  const text = h("textarea", { name: "comment", rows: 4, maxlength }, comment);
  const fields = [
    field(t("page-comment"), text),
    choices(t("page-mark"), marks, String(mark), (value) => (mark = Number(value))),
  ];
  formDialog(t("page-comment-on", { move }), t("page-keep-comment"), fields, (values) =>
    // A record keeps neither line breaks nor a closing brace, so the page shows what will be stored.
    onSave({
      comment: values.comment.replace(/\s+/g, " ").replaceAll("}", ")") || null,
      nags: [...(mark ? [mark] : []), ...nags.filter((nag) => !isMark(nag))],
    }).then(() => true),
  );
  text.focus();
}
