// The line under a take-away board, where a selection is confirmed.

/** @import { Picture } from "./board.js" */
/** @import { Selection } from "./selection.js" */
import { gameInfo } from "../games.js";
import { t } from "../i18n.js";
import { button, iconButton, notationInput } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { enterMoves } from "../ui/move-box.js";
import { countTaken, describeMove } from "./describe.js";

export class TakeBar {
  #advice = h("p", { class: "board-caption" });
  #typed = notationInput({ "aria-label": t("page-type-move"), size: 12 });
  #both;
  #clear;
  #confirm = button("", { kind: "primary", type: "submit" });
  /** @type {string | undefined} */
  #move;
  #interactive = false;
  /** Whether the focus was sent here after a click, and did not come by the keyboard. */
  #afterPointer = false;
  #onLeave;

  /**
   * @param {object} actions
   * @param {(move: string) => unknown} actions.onMove
   * @param {(text: string) => Promise<boolean>} [actions.onType]
   * @param {() => unknown} actions.onBoth
   * @param {() => unknown} actions.onClear
   * @param {() => unknown} actions.onLeave Gives the focus to the board.
   */
  constructor({ onMove, onType, onBoth, onClear, onLeave }) {
    this.#onLeave = onLeave;
    this.#both = button(t("page-from-both"), {
      onclick: () => {
        this.#confirm.focus({ preventScroll: true });
        onBoth();
      },
    });
    this.#clear = iconButton("close", t("page-clear-selection"), { onclick: onClear });
    const controls = [this.#advice, this.#typed, this.#clear, this.#both, this.#confirm];
    this.element = h("form", { class: "take-bar", tabindex: -1 }, controls);
    const enter = enterMoves(this.#typed, async (text) => {
      if (onType) return onType(text);
      if (!this.#interactive) return false;
      onMove(text);
      return true;
    });
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      // What was selected on the board is meant for this position alone, and does not wait like typing.
      if (this.#move && (this.#typed.hidden || this.#typed.value === this.#move)) onMove(this.#move);
      else if (!this.#typed.hidden) enter();
    });
    this.element.addEventListener("keyup", (event) => {
      if (event.key === "Tab") this.#afterPointer = false;
    });
  }

  /**
   * @param {Picture} picture
   * @param {Pick<Selection, "move" | "counts" | "wider">} selection
   * @param {{interactive: boolean, partial: boolean}} board `partial`: some moves cannot be tapped, only typed.
   */
  show(picture, selection, { interactive, partial }) {
    const { game, legal_moves, result } = picture;
    const { move, counts } = selection;
    const focused = [...this.element.children].find((control) => control === document.activeElement);
    // The box stays between moves, with whatever was typed ahead.
    const typing = partial && result === "*";
    if (move || this.#typed.value === this.#move) this.#typed.value = move?.move ?? "";
    this.#move = move?.move;
    this.#interactive = interactive;
    this.#typed.hidden = !typing;
    this.#typed.placeholder = legal_moves?.[0]?.move ?? "";
    this.#both.hidden = gameInfo(game).board.kind !== "trays" || !selection.wider;
    this.#clear.hidden = counts.size === 0;
    this.#confirm.hidden = !move && !typing;
    fill(this.#confirm, move && !typing ? t("page-take", { count: countTaken(move) }) : t("page-make-move"));
    const advice = typing ? "page-type-move" : counts.size > 0 ? "page-not-a-move" : `page-how-${game}`;
    this.#advice.hidden = Boolean(move);
    const last = counts.size === 0 && !typing && describeMove(picture);
    fill(this.#advice, last && h("b", {}, last), interactive && h("span", {}, t(advice)));
    if (focused?.hasAttribute("hidden")) this.#keepFocus();
  }

  /** After a selection by mouse, Enter confirms it. */
  focus() {
    this.#afterPointer = true;
    if (!this.#confirm.hidden) this.#confirm.focus({ preventScroll: true });
  }

  /** The keyboard goes back to the board. After a click it stays here, where the arrows step through the game. */
  #keepFocus() {
    this.element.focus({ preventScroll: true });
    if (!this.#afterPointer) this.#onLeave();
  }
}
