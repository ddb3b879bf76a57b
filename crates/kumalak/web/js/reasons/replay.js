// A fault's two lines on a board of their own, with the pits that a reason speaks of.

/** @import { Reason, Setup, Why } from "../api-types.js" */
import { columns } from "../analysis/why.js";
import { getState } from "../api.js";
import { Board } from "../board/board.js";
import { t } from "../i18n.js";
import { button, iconButton, setEnabled } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { showError } from "../ui/notices.js";
import { newestOnly } from "../ui/timing.js";

/** @typedef {"played" | "best"} Branch */

export class Replay {
  #setup;
  #fault;
  #board;
  #nextVisit;
  /** @type {Branch} */
  #branch = "played";
  #plies = 0;
  /** @type {string | undefined} The moves that lead to the position on the board. */
  #shown;
  /** @type {Reason | undefined} */
  #reason;
  #previous = iconButton("previous", t("page-step-previous"), { onclick: () => this.step(-1) });
  #next = iconButton("next", t("page-step-next"), { onclick: () => this.step(1) });
  /** @type {Record<Branch, HTMLElement[]>} */
  #moves;

  /**
   * @param {Setup} setup The game before the fault.
   * @param {Why} fault
   * @param {{flipped: boolean, signal: AbortSignal}} options
   */
  constructor(setup, fault, { flipped, signal }) {
    this.#setup = setup;
    this.#fault = fault;
    this.#board = new Board({ flipped });
    this.#nextVisit = newestOnly(signal);
    const moves = (/** @type {Branch} */ branch) =>
      this.#line(branch).map((move, index) => {
        const attributes = { type: "button", class: "move", tabindex: index === 0 ? 0 : -1 };
        return h("button", { ...attributes, onclick: () => this.#visit(branch, index + 1) }, move);
      });
    this.#moves = { played: moves("played"), best: moves("best") };
    const row = (/** @type {Branch} */ branch) =>
      h(
        "div",
        { class: "replay-line", "data-branch": branch },
        h("b", {}, t(`reason-line-${branch}`)),
        this.#moves[branch],
      );
    const [first, ...others] = fault.reasons;
    const again = (/** @type {Reason} */ reason) =>
      reason.scene && button(t("reason-show"), { kind: "quiet", icon: "analyse", onclick: () => this.point(reason) });
    const more = others.map((reason) => h("div", {}, h("p", {}, reason.text), again(reason)));
    this.element = h(
      "div",
      { class: "replay stack" },
      h("p", { class: "reason-text" }, fault.why),
      this.#board.element,
      h("div", { class: "steps" }, this.#previous, this.#next),
      row("played"),
      row("best"),
      first?.table && h("div", { class: "why" }, columns(first.table)),
      more.length > 0 && h("details", {}, h("summary", {}, t("reason-more")), h("div", { class: "stack" }, more)),
    );
  }

  /**
   * Shows the moment that a reason is about, or else the position before the fault.
   * @param {Reason | undefined} reason
   */
  point(reason) {
    this.#reason = reason;
    return this.#visit(reason?.scene?.line ?? "played", reason?.scene?.plies ?? 0);
  }

  /** @param {number} by */
  step(by) {
    const plies = this.#plies + by;
    if (plies >= 0 && plies <= this.#line(this.#branch).length) this.#visit(this.#branch, plies);
  }

  /** @param {Branch} branch */
  #line(branch) {
    return branch === "played" ? this.#fault.line : this.#fault.best_line;
  }

  /**
   * @param {Branch} branch
   * @param {number} plies
   */
  async #visit(branch, plies) {
    const [signal, line] = [this.#nextVisit(), this.#line(branch)];
    const moves = [...(this.#setup.moves ?? []), ...line.slice(0, plies)];
    const from = moves.slice(0, -1).join();
    [this.#branch, this.#plies] = [branch, plies];
    this.element.dataset.branch = branch;
    for (const [name, buttons] of Object.entries(this.#moves)) {
      for (const [index, move] of buttons.entries())
        move.setAttribute("aria-current", String(name === branch && index + 1 === plies));
    }
    setEnabled(this.#previous, plies > 0);
    setEnabled(this.#next, plies < line.length);
    const state = await getState({ ...this.#setup, moves }, signal).catch(showError);
    if (!state || signal.aborted) return;
    this.#board.show(state, { animate: this.#shown === from && plies > 0 });
    this.#shown = moves.join();
    const scene = this.#reason?.scene;
    if (scene?.plies === plies && (scene.line === branch || plies === 0)) this.#board.guide({ pits: scene.pits });
    if (plies > 0) return;
    this.#board.mark([
      { move: this.#fault.line[0], kind: "played" },
      { move: this.#fault.best_line[0], kind: "best" },
    ]);
  }
}
