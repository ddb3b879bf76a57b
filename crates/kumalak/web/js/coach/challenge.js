// A position in which the user must find a move: a puzzle, or a second try at a mistake.

/** @import { Setup, State } from "../api-types.js" */
/** @import { Child } from "../ui/dom.js" */
import { getState } from "../api.js";
import { Board } from "../board/board.js";
import { hasPits, setupOf, sideName } from "../games.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { InputQueue } from "../ui/input-queue.js";
import { showError } from "../ui/notices.js";

/**
 * @typedef {object} Task
 * @property {Setup} setup
 * @property {string} prompt
 * @property {string} solution
 * @property {string} played The move of the game.
 * @property {Child} answer What is shown once the solution is found or given.
 * @property {(move: string) => Promise<boolean>} [accepts] Whether another move will do as well.
 * @property {(solved: boolean) => unknown} [onEnd]
 * @property {AbortSignal} [keys] Until this aborts, the digit keys play pits.
 * @property {AbortSignal} signal
 */

export class Challenge {
  #task;
  #state;
  #status = h("div", { class: "challenge-status", role: "status" });
  #giveUp = button(t("coach-show-solution"), {
    icon: "hint",
    onclick: () => this.#input.add(() => this.#over || this.#reveal()),
  });
  #input;
  #over = false;
  /** The words beside the board. */
  panel = h("div", { class: "stack" }, this.#status, this.#giveUp);

  /** @param {Task} task */
  static async open(task) {
    return new Challenge(task, await getState(task.setup, task.signal));
  }

  /**
   * @private
   * @param {Task} task
   * @param {State} state
   */
  constructor(task, state) {
    this.#task = task;
    this.#state = state;
    const flipped = hasPits(state) && state.mover === "black";
    this.#input = new InputQueue(task.signal, showError);
    const onMove = (/** @type {string} */ move) => this.#input.addIfIdle(() => this.#attempt(move));
    this.board = new Board({ flipped, keys: task.keys, onMove });
    this.board.show(state);
    this.#say("asking", t("coach-to-move", { side: sideName(state.game, state.mover) }), task.prompt);
  }

  /**
   * @param {"asking" | "right" | "wrong" | "given"} mood
   * @param {string} headline
   * @param {Child} text
   */
  #say(mood, headline, text) {
    const badge = mood === "asking" ? h("span", { class: `side-dot ${this.#state.mover}` }) : icon(ICONS[mood]);
    this.#status.dataset.mood = mood;
    fill(this.#status, badge, h("div", {}, h("b", {}, headline), h("div", {}, text)));
  }

  /** @param {string} move */
  async #play(move) {
    const setup = setupOf({ ...this.#state, played: [...this.#state.played, move] });
    await this.board.show(await getState(setup, this.#task.signal), { animate: true, interactive: false });
  }

  /** @param {string} move */
  async #attempt(move) {
    const { solution, played, accepts, answer, prompt } = this.#task;
    this.board.freeze();
    try {
      const judged = move === solution || (move !== played && accepts?.(move));
      const [right] = await Promise.all([judged, this.#play(move)]);
      if (right) {
        this.#say("right", t(move === solution ? "coach-right" : "coach-also-good"), answer);
        return this.#end(true);
      }
      this.#say("wrong", t(move === played ? "coach-as-in-game" : "coach-wrong", { move }), prompt);
    } catch (error) {
      showError(error);
    }
    await this.board.show(this.#state);
    this.board.mark([{ move, kind: "played" }]);
  }

  async #reveal() {
    const { solution, played, answer } = this.#task;
    this.#say("given", t("coach-solution", { move: solution }), answer);
    this.#end(false);
    await this.board.show(this.#state, { interactive: false });
    this.board.mark([
      { move: solution, kind: "best" },
      { move: played, kind: "played" },
    ]);
  }

  /** @param {boolean} solved */
  #end(solved) {
    this.#over = true;
    this.#giveUp.hidden = true;
    this.#task.onEnd?.(solved);
  }
}

const ICONS = /** @type {const} */ ({ right: "check", wrong: "close", given: "hint" });
