// The box under the move list. It takes one move, or a whole score sheet in any form that a file may have.

/** @import { AnalysisBoard } from "./analysis-board.js" */
import { notationInput, note } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { enterMoves } from "../ui/move-box.js";

/**
 * @param {AnalysisBoard} analysis
 * @param {string} label
 */
export function sheetEntry(analysis, label) {
  const input = notationInput({ placeholder: label, "aria-label": label, enterkeyhint: "send" });
  const notes = h("div", { class: "problem-slot" });
  const enter = enterMoves(input, (text, leave) =>
    analysis.enter(text, (sheet) => {
      const said = sheet.notes.map((line) => h("p", {}, line));
      fill(notes, said.length > 0 && note(said, sheet.rest.length > 0 ? "warning" : "info"));
      leave(sheet.rest.join(" "));
    }),
  );
  input.addEventListener("paste", (event) => {
    // The box would join the lines, and with them a heading to its moves.
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (input.value || !text.trim().includes("\n")) return;
    event.preventDefault();
    enter(text);
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    enter();
  };
  return h("form", { class: "move-entry", onsubmit }, input, notes);
}
