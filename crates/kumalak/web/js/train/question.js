// A question about a position, answered with a pit or a number.

/** @import { DrillTask, Question, State } from "../api-types.js" */
import { getState } from "../api.js";
import { Board } from "../board/board.js";
import { TaskStatus } from "../coach/task-status.js";
import { sideName } from "../games.js";
import { t } from "../i18n.js";
import { button, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { showError } from "../ui/notices.js";

/** @typedef {{onWrong: () => unknown, onEnd: (solved: boolean, clean: boolean) => unknown, signal: AbortSignal}} Host */

export class Quiz {
  #task;
  #question;
  #host;
  #status;
  #controls;
  #over = false;
  #clean = true;

  /**
   * @param {DrillTask} task
   * @param {Question} question
   * @param {Host} host
   */
  static async open(task, question, host) {
    return new Quiz(task, question, await getState(task.setup, host.signal), host);
  }

  /**
   * @private
   * @param {DrillTask} task
   * @param {Question} question
   * @param {State} state
   * @param {Host} host
   */
  constructor(task, question, state, host) {
    this.#task = task;
    this.#question = question;
    this.#host = host;
    const pits = state.board.kind === "pits" ? state.board.pits[0].length : 0;
    const { pit } = question;
    const onPick = pit
      ? (/** @type {number} */ place) => this.#hear(place === (pit.side === "white" ? 0 : pits) + pit.pit - 1)
      : undefined;
    this.board = new Board({ flipped: state.mover === "black", onPick });
    this.board.show(state);
    this.board.guide({ pits: question.pits });
    this.#status = new TaskStatus(state.mover);
    this.#status.say("asking", t("coach-to-move", { side: sideName(state.game, state.mover) }), task.prompt);
    const giveUp = button(t("coach-show-solution"), { icon: "hint", onclick: () => this.#end(false) });
    this.#controls = h("div", { class: "stack" }, !pit && this.#numberForm(), giveUp);
    this.panel = h("div", { class: "stack" }, this.#status.element, this.#controls);
  }

  #numberForm() {
    const input = h("input", { type: "number", inputmode: "numeric", min: 0, max: 200, required: true });
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      input.select();
      this.#hear(input.valueAsNumber === this.#question.number);
    };
    const check = button(t("drill-check"), { kind: "primary", type: "submit" });
    return h("form", { class: "position-form answer-form", onsubmit }, field(t("drill-your-answer"), input), check);
  }

  /** @param {boolean} right */
  #hear(right) {
    if (this.#over) return;
    if (right) return void this.#end(true);
    this.#clean = false;
    this.#status.say("wrong", t("drill-count-again"), this.#task.prompt);
    this.#host.onWrong();
  }

  /**
   * Tells the answer, and plays the move stone by stone.
   * @param {boolean} solved
   */
  async #end(solved) {
    this.#over = this.#controls.hidden = true;
    this.#status.say(solved ? "right" : "given", t(solved ? "coach-right" : "drill-answer"), this.#task.answer);
    this.#host.onEnd(solved, solved && this.#clean);
    const { move } = this.#question;
    const after = move && (await getState({ ...this.#task.setup, moves: [move] }, this.#host.signal).catch(showError));
    if (after) await this.board.show(after, { animate: true });
  }
}
