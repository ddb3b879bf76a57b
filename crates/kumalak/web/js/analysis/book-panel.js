// The opening book's moves for the position on the board.

/** @import { BookMove, State } from "../api-types.js" */
import { getBook, isAbort } from "../api.js";
import { gameInfo, setupOf, sideKey } from "../games.js";
import { t } from "../i18n.js";
import { shortMove } from "../links.js";
import { fill, h } from "../ui/dom.js";
import { newestOnly } from "../ui/timing.js";
import { scoreBadge, scoreOf } from "./evaluation.js";

/**
 * @typedef {object} Host
 * @property {(moves: string[]) => unknown} play
 * @property {AbortSignal} signal
 */

export class BookPanel {
  #meaning = h("span", { class: "muted small" });
  #moves = h("div", { class: "book-moves" });
  element = h(
    "section",
    { class: "book card", hidden: true, "aria-label": t("page-book") },
    h("div", { class: "book-head" }, h("b", {}, t("page-book")), this.#meaning),
    this.#moves,
  );
  #host;
  #nextLookup;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#nextLookup = newestOnly(host.signal);
  }

  /** @param {State} state */
  async follow(state) {
    if (gameInfo(state.game).exact) return;
    const hadFocus = this.element.contains(document.activeElement);
    // Until the answer comes, the buttons are those of another position.
    this.#moves.inert = true;
    /** @type {BookMove[]} */
    let moves = [];
    try {
      ({ moves } = await getBook(setupOf(state), this.#nextLookup()));
    } catch (error) {
      // The board works without the book, and itself tells of a lost connection.
      if (isAbort(error)) return;
    }
    this.element.hidden = moves.length === 0;
    this.#moves.inert = false;
    fill(this.#meaning, t(`page-expected-for-${sideKey(state.game, "white")}`));
    fill(
      this.#moves,
      moves.map((move) => this.#button(state, move)),
    );
    if (hadFocus) this.#moves.querySelector("button")?.focus();
  }

  /**
   * @param {State} state
   * @param {BookMove} known
   */
  #button(state, { move, expected_score, pv }) {
    const attributes = { type: "button", title: pv.map(shortMove).join(" "), onclick: () => this.#host.play([move]) };
    return h(
      "button",
      attributes,
      h("b", {}, shortMove(move)),
      scoreBadge(scoreOf(state.mover, { proven: null, expected_score })),
    );
  }
}
