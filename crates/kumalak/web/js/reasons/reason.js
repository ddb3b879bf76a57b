// Why a move is a fault, in the same words and on the same board wherever that is told.

/** @import { Setup, Why } from "../api-types.js" */
import { isAbort } from "../api.js";
import { findFault } from "../api-training.js";
import { t } from "../i18n.js";
import { button, note } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { errorText } from "../ui/notices.js";
import { Replay } from "./replay.js";

/**
 * @param {Setup} setup The game before the move.
 * @param {string} move
 * @param {boolean} flipped
 * @param {(signal: AbortSignal) => Promise<Why | null>} find
 */
async function openReason(setup, move, flipped, find) {
  const body = h("div", {}, h("p", { class: "muted", role: "status" }, t("page-working")));
  const [dialog, closed] = [openDialog(t("reason-why-not", { move }), body), new AbortController()];
  dialog.classList.add("retry");
  dialog.addEventListener("close", () => closed.abort());
  try {
    const fault = await find(closed.signal);
    if (!fault) return void fill(body, h("p", { class: "reason-text" }, t("reason-deep")));
    const replay = new Replay(setup, fault, { flipped, signal: closed.signal });
    fill(body, replay.element);
    dialog.addEventListener("keydown", ({ key }) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (by) replay.step(by);
    });
    await replay.point(fault.reasons[0]);
  } catch (error) {
    if (!isAbort(error)) fill(body, note(errorText(error), "warning"));
  }
}

/**
 * The weightiest reason, and a button that shows it.
 * @param {Setup} setup The game before the fault.
 * @param {Why} fault
 * @param {{flipped: boolean, title?: string}} options `title` is a message that names the move, where the page does not.
 */
export function reasonNote(setup, fault, { flipped, title }) {
  const [move] = fault.line;
  const show = () => openReason(setup, move, flipped, async () => fault);
  return h(
    "div",
    { class: "reason" },
    h("p", { class: "reason-text" }, title && h("b", {}, t(title, { move }), " "), fault.why),
    button(t("reason-show"), { icon: "analyse", onclick: show }),
  );
}

/**
 * A button that searches for the reason against a move. It gives the better move away, so it waits to be asked.
 * @param {Setup} setup The game before the move.
 * @param {{move: string, best?: string}} moves
 * @param {boolean} flipped
 */
export function whyNotButton(setup, moves, flipped) {
  const find = (/** @type {AbortSignal} */ signal) => findFault({ ...setup, ...moves }, signal);
  const onclick = () => openReason(setup, moves.move, flipped, find);
  return button(t("reason-why-not", { move: moves.move }), { icon: "info", onclick });
}
