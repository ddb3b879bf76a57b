// The winning moves of a solved position, as buttons and as marks on the board.

/** @import { Solution } from "../api-types.js" */
/** @import { Board, Mark } from "../board/board.js" */
import { formatNumber, t } from "../i18n.js";
import { fill, h } from "../ui/dom.js";

const SHOWN_AT_FIRST = 24;
const SHOWN_AT_A_PRESS = 100;

/**
 * @param {Solution} solution
 * @param {Board} board
 * @param {(move: string) => unknown} play
 */
export function winningMoves({ best_moves, complete, truncated, obstacle_text }, board, play) {
  const element = h("div", { class: "winning-moves" });
  /** @param {number} count */
  const list = (count) => {
    /** @type {Mark[]} */
    const marks = best_moves.slice(0, count).map((move) => ({ move, kind: "best" }));
    const buttons = marks.map((mark) => {
      const [alone, all] = [() => board.mark([mark]), () => board.mark(marks)];
      const events = { onmouseenter: alone, onfocus: alone, onmouseleave: all, onblur: all };
      return h(
        "button",
        { type: "button", class: "winning-move", onclick: () => play(mark.move), ...events },
        mark.move,
      );
    });
    const left = best_moves.length - marks.length;
    const onclick = () => list(count + SHOWN_AT_A_PRESS)[count].focus();
    const more = t("page-more-winning-moves", { count: formatNumber(left) });
    const isWhole = complete && !truncated && left === 0;
    const label =
      marks.length === 0 ? "page-no-winning-move" : isWhole ? "page-winning-moves" : "page-some-winning-moves";
    fill(
      element,
      h("span", { class: "field-label" }, t(label)),
      buttons,
      left > 0 && h("button", { type: "button", class: "winning-move more", onclick }, more),
      obstacle_text && h("p", { class: "muted small" }, `${t("page-others-unproven")} ${obstacle_text}`),
    );
    board.mark(marks);
    return buttons;
  };
  list(SHOWN_AT_FIRST);
  return element;
}
