// The score sheet: the main line in two columns, with comments and variations between its rows.

/** @import { MoveNode, MoveTree } from "./tree.js" */
import { t } from "../i18n.js";
import { fill, h } from "../ui/dom.js";
import { alternatives, lineFrom } from "./tree.js";

/** @type {Record<string, string>} */
const VERDICT_SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };
export const NAG_SIGNS = ["", "!", "?", "!!", "??", "!?", "?!"];

/**
 * The keys that step through a game.
 * @param {(plies: number) => unknown} step
 */
export function stepKeys(step) {
  return {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    Home: () => step(-Infinity),
    End: () => step(Infinity),
  };
}

/**
 * A move's number where running text needs one.
 * @param {MoveTree} tree
 * @param {number} ply
 * @param {boolean} opens Whether the move begins a run of moves.
 */
export function numberPrefix(tree, ply, opens) {
  const { number, white } = tree.numbering(ply);
  return (white || opens) && h("span", { class: "prefix" }, `${number}${white ? "." : "…"}\u00a0`);
}

/** @type {WeakMap<HTMLElement, ResizeObserver>} */
const centring = new WeakMap();

/**
 * Scrolls a list to one of its moves, and again when the list is first laid out or changes its size.
 * Only the list scrolls: on a phone the page must stay at the board.
 * @param {HTMLElement} list
 * @param {HTMLElement} move
 */
export function centre(list, move) {
  centring.get(list)?.disconnect();
  const observer = new ResizeObserver(() => list.scrollTo({ top: move.offsetTop - list.clientHeight / 2 }));
  centring.set(list, observer);
  observer.observe(list);
}

export class MoveList {
  element = h("div", {
    class: "moves",
    role: "group",
    "aria-label": t("page-moves"),
    "data-empty": t("page-no-moves"),
  });
  #onChoose;

  /** @param {(node: MoveNode) => unknown} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
  }

  /**
   * @param {MoveTree} tree
   * @param {MoveNode} current
   */
  show(tree, current) {
    const hadFocus = this.element.contains(document.activeElement);
    let interrupted = true;
    const rows = lineFrom(tree.root.children[0]).flatMap((node) => {
      const { number, white } = tree.numbering(node.ply);
      const opening = (white || interrupted) && [
        h("span", { class: "number" }, number),
        !white && h("span", { class: "skipped" }, "…"),
      ];
      const asides = this.#asides(tree, node, current);
      interrupted = asides.length > 0;
      return [opening, this.#button(node, current), interrupted && h("div", { class: "asides" }, asides)];
    });
    const preface = tree.root.children[0]?.notes.before;
    fill(this.element, preface && h("div", { class: "asides comment" }, preface), rows);
    const stop = this.element.querySelector("[aria-current=true]") ?? this.element.querySelector("button");
    if (!(stop instanceof HTMLElement)) return;
    stop.tabIndex = 0;
    if (hadFocus) stop.focus({ preventScroll: true });
    centre(this.element, stop);
  }

  /**
   * @param {MoveTree} tree
   * @param {MoveNode} node
   * @param {MoveNode} current
   * @returns {HTMLElement[]}
   */
  #asides(tree, node, current) {
    const variations = alternatives(node).map((first) => {
      let opens = true;
      const moves = lineFrom(first).map((step) => {
        const move = this.#button(step, current, numberPrefix(tree, step.ply, opens));
        const asides = this.#asides(tree, step, current);
        opens = asides.length > 0;
        return [move, ...asides];
      });
      return h("div", { class: "variation" }, moves);
    });
    return node.notes.comment ? [h("span", { class: "comment" }, node.notes.comment), ...variations] : variations;
  }

  /**
   * @param {MoveNode} node
   * @param {MoveNode} current
   * @param {HTMLElement | false} [prefix]
   */
  #button(node, current, prefix) {
    const { verdict, nags = [] } = node.notes;
    const judged = VERDICT_SIGNS[verdict ?? ""];
    const attributes = {
      type: "button",
      class: "move",
      tabindex: -1,
      title: judged && t(`page-verdict-${verdict}`),
      "data-verdict": verdict,
      "aria-current": node === current,
      onclick: () => this.#onChoose(node),
    };
    return h("button", attributes, prefix, node.move, nags.map((nag) => NAG_SIGNS[nag]).join("") || judged);
  }
}
