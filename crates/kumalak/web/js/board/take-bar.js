// The line under a take-away board, where a selection is confirmed.

/** @import { Picture } from "./board.js" */
/** @import { Selection } from "./selection.js" */
import { gameInfo } from "../games.js";
import { t } from "../i18n.js";
import { button, iconButton, notationInput } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { countTaken, describeMove } from "./describe.js";

export class TakeBar {
  #advice = h("p", { class: "board-caption" });
  #typed = notationInput({ "aria-label": t("page-type-move"), size: 12 });
  #both;
  #clear;
  #confirm = button("", { kind: "primary", type: "submit" });
  /** @type {string | undefined} */
  #move;

  /** @param {{onMove: (move: string) => unknown, onBoth: () => unknown, onClear: () => unknown}} actions */
  constructor({ onMove, onBoth, onClear }) {
    this.#both = button(t("page-from-both"), { onclick: onBoth });
    this.#clear = iconButton("close", t("page-clear-selection"), { onclick: onClear });
    this.element = h("form", { class: "take-bar" }, this.#advice, this.#typed, this.#clear, this.#both, this.#confirm);
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      const move = this.#typed.hidden ? this.#move : this.#typed.value.trim();
      if (move) onMove(move);
    });
  }

  /**
   * @param {Picture} picture
   * @param {Selection} selection
   * @param {{interactive: boolean, partial: boolean}} board `partial`: some moves cannot be tapped, only typed.
   */
  show(picture, selection, { interactive, partial }) {
    const { game, legal_moves } = picture;
    const { move, counts } = selection;
    const typing = interactive && partial;
    this.#move = move?.move;
    this.#typed.hidden = !typing;
    this.#typed.value = move?.move ?? "";
    this.#typed.placeholder = legal_moves?.[0]?.move ?? "";
    this.#both.hidden = gameInfo(game).board.kind !== "trays" || !selection.wider;
    this.#clear.hidden = counts.size === 0;
    this.#confirm.hidden = !move && !typing;
    fill(this.#confirm, move && !typing ? t("page-take", { count: countTaken(move) }) : t("page-make-move"));
    const advice = typing ? "page-type-move" : counts.size > 0 ? "page-not-a-move" : `page-how-${game}`;
    this.#advice.hidden = Boolean(move);
    const last = counts.size === 0 && !typing && describeMove(picture);
    fill(this.#advice, last && h("b", {}, last), interactive && h("span", {}, t(advice)));
  }

  /** After a selection by mouse, Enter confirms it. */
  focus() {
    if (!this.#confirm.hidden) this.#confirm.focus({ preventScroll: true });
  }
}
