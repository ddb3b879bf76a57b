// A position in which the user must find one move or several: a puzzle, a drill, or a second try at a mistake.

/** @import { Ruling, Setup, State, Why } from "../api-types.js" */
/** @import { Child } from "../ui/dom.js" */
import { getState } from "../api.js";
import { Board } from "../board/board.js";
import { gameName, hasPits, ruleName, setupOf, sideName } from "../games.js";
import { t } from "../i18n.js";
import { reasonNote, whyNotButton } from "../reasons/reason.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { InputQueue } from "../ui/input-queue.js";
import { showError } from "../ui/notices.js";
import { dotted } from "./parts.js";
import { TaskStatus } from "./task-status.js";

/**
 * @typedef {(setup: Setup, plies: number, move?: string) => Ruling | Promise<Ruling>} Referee
 *   Judges a move, or without one the best, `plies` into the task.
 *
 * @typedef {object} Task
 * @property {Setup} setup
 * @property {string} prompt
 * @property {Referee} referee
 * @property {string} [played] The move of the game.
 * @property {Child} [answer] What is shown once the solution is found or given.
 * @property {Why | null} [point] The reason to give with it.
 * @property {boolean} [strict] Whether reasons, which give the solution away, wait for the end.
 * @property {(plies: number, move: string) => unknown} [onWrong]
 * @property {() => unknown} [onShown] A move has been given away.
 * @property {(solved: boolean, clean: boolean) => unknown} [onEnd] `clean` is solved with no wrong try.
 * @property {AbortSignal} [keys] Until this aborts, the digit keys play pits.
 * @property {AbortSignal} signal
 */

/**
 * The referee of a task with one solution.
 * @param {string[]} solution The user's moves, with the replies between them.
 * @returns {Referee}
 */
export function following(solution) {
  return (_, plies, move = solution[plies]) => {
    const [best, reply = null] = solution.slice(plies);
    return { right: move === best, text: null, best, reply, done: !reply };
  };
}

/**
 * A take-away board does not show what it is played for.
 * @param {State} state
 */
function terms({ game, rule, ending }) {
  const parts = ending && [gameName(game), rule && ruleName(rule), t(`learn-ending-${ending}`)];
  return parts && h("p", { class: "muted small terms" }, dotted(...parts));
}

export class Challenge {
  #task;
  #start;
  #state;
  #status;
  #reasons = h("div", { class: "stack reasons" });
  #giveUp = button(t("coach-show-solution"), {
    icon: "hint",
    onclick: () => {
      // It is for the position on the screen, and not for the next.
      const asked = this.#state;
      this.#input.add(() => this.#over || asked !== this.#state || this.#try());
    },
  });
  #input;
  #over = false;
  #wasShown = false;
  /** @type {HTMLElement | undefined} Explains the last wrong try. */
  #whyNot;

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
    this.#start = this.#state = state;
    this.#status = new TaskStatus(state.mover);
    /** The words beside the board. */
    this.panel = h("div", { class: "stack" }, this.#status.element, terms(state), this.#reasons, this.#giveUp);
    const flipped = hasPits(state) && state.mover === "black";
    this.#input = new InputQueue(task.signal, showError);
    const onMove = (/** @type {string} */ move) => this.#input.addIfIdle(() => this.#try(move));
    this.board = new Board({ flipped, keys: task.keys, onMove, showsLanding: () => false });
    this.board.show(state);
    this.#status.say("asking", t("coach-to-move", { side: sideName(state.game, state.mover) }), task.prompt);
  }

  /** @param {string[]} moves From the position that is asked about. */
  async #play(moves) {
    const state = await getState(
      setupOf({ ...this.#state, played: [...this.#state.played, ...moves] }),
      this.#task.signal,
    );
    await this.board.show(state, { animate: true, interactive: false });
    return state;
  }

  /** @param {string} [typed] Without a move, the user is shown the best. */
  async #try(typed) {
    const plies = this.#state.played.length - this.#start.played.length;
    this.board.freeze();
    /** @type {string | undefined} */
    let wrong;
    try {
      // A take-away move may have been typed in another spelling.
      const tried = typed && (await this.#play([typed])).played.at(-1);
      const ruling = await this.#task.referee(setupOf(this.#state), plies, tried);
      if (tried && !ruling.right) {
        wrong = tried;
        this.#refuse(plies, tried, ruling);
      } else if (await this.#accept(tried, ruling)) return;
    } catch (error) {
      showError(error);
    }
    // The board takes a move again only when this input is done with.
    this.board.show(this.#state);
    if (wrong) this.board.mark([{ move: wrong, kind: "played" }]);
  }

  /**
   * @param {number} plies
   * @param {string} move
   * @param {Ruling} ruling
   */
  #refuse(plies, move, { text, best }) {
    const { played, prompt, strict, onWrong } = this.#task;
    const key = plies === 0 && move === played ? "coach-as-in-game" : "coach-wrong";
    this.#status.say("wrong", t(key, { move }), text ?? prompt);
    this.#whyNot = whyNotButton(setupOf(this.#state), { move, best }, this.board.flipped);
    fill(this.#reasons, !strict && this.#whyNot);
    onWrong?.(plies, move);
  }

  /**
   * Plays the reply, and resolves to whether the task is over.
   * @param {string | undefined} move Unless it is to be shown.
   * @param {Ruling} ruling
   */
  async #accept(move, { text, best, reply, done }) {
    const { answer, played, onShown } = this.#task;
    if (!move) {
      this.#wasShown = true;
      onShown?.();
    }
    const praise = t(move === best || !done ? "coach-right" : "coach-also-good");
    const headline = move ? praise : t("coach-solution", { move: best });
    if (!move && done && !reply) {
      await this.board.show(this.#state, { interactive: false });
      const mistake =
        played && this.#state === this.#start ? [{ move: played, kind: /** @type {const} */ ("played") }] : [];
      this.board.mark([{ move: best, kind: "best" }, ...mistake]);
    } else if (!move) await this.#play([best]);
    if (reply) this.#state = await this.#play([move ?? best, reply]);
    const onward = done ? answer : h("p", {}, t("coach-go-on"));
    this.#status.say(move ? "right" : "given", headline, [text && h("p", {}, text), [onward].flat()].flat());
    fill(this.#reasons);
    if (done) this.#end();
    return done;
  }

  #end() {
    const { point, onEnd } = this.#task;
    const title = this.#state === this.#start ? "reason-why-not" : "reason-why-not-first";
    const reason = point && reasonNote(setupOf(this.#start), point, { flipped: this.board.flipped, title });
    fill(this.#reasons, reason, this.#whyNot);
    this.#over = this.#giveUp.hidden = true;
    onEnd?.(!this.#wasShown, !this.#wasShown && !this.#whyNot);
  }
}
