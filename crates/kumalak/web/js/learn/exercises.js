// Positions to solve on the board. The server's solver judges each try, so no answer is stored here.

import { explanationView } from "../analysis/why.js";
import { getState, solve } from "../api.js";
import { Board } from "../board/board.js";
import { gameInfo, setupOf } from "../games.js";
import { t } from "../i18n.js";
import { address, gameLink } from "../links.js";
/** @import { Scene, Setup, Solution, State } from "../api-types.js" */
/** @import { Child } from "../ui/dom.js" */
import { pathOf } from "../platform.js";
import { whyNotButton } from "../reasons/reason.js";
import { replaceAddress } from "../router.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { InputQueue } from "../ui/input-queue.js";
import { showError } from "../ui/notices.js";
import { markSolved, solvedProblems } from "./progress.js";

const FULL_STRENGTH = 8;

export class Exercises {
  #board = new Board({ onMove: (move) => this.#attempt(() => this.#judge(move)), showsLanding: () => false });
  #tabs = h("div", { class: "row" });
  #terms = h("p", { class: "muted" });
  #verdict = h("p", { class: "learn-verdict", role: "status", tabindex: -1 });
  #actions = h("div", { class: "row" });
  #details = h("div", { class: "stack" });
  #index = 0;
  /** @type {State | undefined} */
  #start;
  #task = new AbortController();
  #input;
  #game;
  #problems;

  /**
   * @param {string} game
   * @param {Scene[]} problems
   * @param {AbortSignal} signal
   */
  constructor(game, problems, signal) {
    this.#game = game;
    this.#problems = problems;
    this.#input = new InputQueue(signal, showError);
    signal.addEventListener("abort", () => this.#task.abort());
    this.element = h(
      "div",
      { class: "card padded learn-exercises" },
      h("div", { class: "stack learn-task" }, this.#tabs, this.#terms),
      this.#board.element,
      h("div", { class: "stack learn-outcome" }, this.#verdict, this.#actions, this.#details),
    );
  }

  /** @param {number} index */
  async open(index) {
    this.#start = await getState({ game: this.#game, ...this.#problems[index] }, this.#task.signal);
    this.#index = index;
    fill(this.#terms, this.#start.ending && t(`learn-ending-${this.#start.ending}`));
    this.#drawTabs();
    this.#ask();
  }

  /** @returns {Setup} */
  get #setup() {
    return { game: this.#game, ...this.#problems[this.#index] };
  }

  /**
   * Acts on the problem shown, in its turn, unless another has been opened by then.
   * @param {() => Promise<void> | void} work
   */
  #attempt(work) {
    const index = this.#index;
    this.#board.skip();
    return this.#input.add(() => index !== this.#index || this.#run(work));
  }

  /**
   * If the work fails, the position can be tried again.
   * @param {() => Promise<void> | void} work
   */
  async #run(work) {
    this.#board.freeze();
    const task = new AbortController();
    this.#task = task;
    try {
      await work();
    } catch (error) {
      if (task.signal.aborted) return;
      this.#ask();
      showError(error);
    }
  }

  /** @param {number} index */
  #goTo(index) {
    this.#task.abort();
    this.#board.skip();
    const open = async () => {
      await this.open(index);
      replaceAddress(address(pathOf(), { problem: index + 1 }));
    };
    return this.#input.add(() => this.#run(open));
  }

  #drawTabs() {
    const hadFocus = this.#tabs.contains(document.activeElement);
    const tabs = this.#problems.map((_, index) => {
      const solved = solvedProblems(this.#game).includes(index);
      return button(String(index + 1), {
        icon: solved ? "check" : undefined,
        "aria-label": t(solved ? "learn-problem-solved" : "learn-problem", { number: index + 1 }),
        "aria-pressed": index === this.#index,
        onclick: () => this.#goTo(index),
      });
    });
    fill(this.#tabs, tabs);
    if (hadFocus) tabs[this.#index].focus();
  }

  /**
   * @param {"task" | "right" | "wrong"} kind
   * @param {string} text
   * @param {(HTMLElement | false)[]} actions
   * @param {Child} [details]
   */
  #say(kind, text, actions, details) {
    // The button that was pressed is about to go, and must not take the keyboard's place with it.
    if (this.#actions.contains(document.activeElement)) this.#verdict.focus({ preventScroll: true });
    this.#verdict.dataset.kind = kind;
    fill(this.#verdict, text);
    fill(this.#actions, actions);
    fill(this.#details, details);
  }

  #ask() {
    if (this.#start) this.#board.show(this.#start);
    const reveal = button(t("learn-show-answer"), { onclick: () => this.#attempt(() => this.#reveal()) });
    const hint = () => this.#say("task", t(`learn-${this.#game}-hint-${this.#index + 1}`), [reveal]);
    this.#say("task", t("learn-task"), [
      button(t("learn-hint"), { icon: "hint", onclick: () => this.#input.addIfIdle(hint) }),
    ]);
  }

  /** @param {string} typed */
  async #judge(typed) {
    const { signal } = this.#task;
    const tried = { ...this.#setup, moves: [...(this.#setup.moves ?? []), typed] };
    const after = await getState(tried, signal);
    const [reply] = await Promise.all([
      solve(tried, { signal }),
      this.#board.show(after, { animate: true, interactive: false }),
    ]);
    signal.throwIfAborted();
    const [move] = after.played.slice(-1);
    if (reply.outcome !== "loss") return this.#refute(after, move, reply);
    const solution = await solve(this.#setup, { signal });
    markSolved(this.#game, this.#index);
    this.#drawTabs();
    this.#conclude("right", t("learn-right", { move }), solution, after);
  }

  /**
   * Says why a try fails, and marks the opponent's winning reply, which can then be played on the board.
   * @param {State} after
   * @param {string} move
   * @param {Solution} solution Of the position after it.
   */
  #refute(after, move, solution) {
    const text = refutation(move, solution);
    const again = button(t("learn-try-again"), { icon: "undo", onclick: () => this.#attempt(() => this.#ask()) });
    const whyNot = whyNotButton(this.#setup, { move }, false);
    const [reply] = solution.outcome === "win" ? solution.best_moves : [];
    const playReply = async () => {
      const answered = await getState({ ...setupOf(after), moves: [...after.played, reply] }, this.#task.signal);
      this.#say("wrong", text, [again, whyNot]);
      await this.#board.show(answered, { animate: true, interactive: false });
    };
    if (reply) this.#board.mark([{ move: reply, kind: "best" }]);
    const show = button(t("learn-show-reply"), { icon: "play", onclick: () => this.#attempt(playReply) });
    this.#say("wrong", text, [again, Boolean(reply) && show, whyNot]);
  }

  async #reveal() {
    const solution = await solve(this.#setup, { signal: this.#task.signal });
    if (!this.#start) return;
    await this.#board.show(this.#start);
    this.#board.mark(solution.best_moves.map((move) => ({ move, kind: "best" })));
    this.#conclude("task", t("learn-answer", { moves: solution.best_moves.join(", ") }), solution, this.#start);
  }

  /**
   * @param {"task" | "right"} kind
   * @param {string} text
   * @param {Solution} solution
   * @param {State} shown
   */
  #conclude(kind, text, solution, shown) {
    const next = this.#index + 1;
    const actions = [
      next < this.#problems.length && button(t("learn-next"), { kind: "primary", onclick: () => this.#goTo(next) }),
      shown.result === "*" &&
        button(t("learn-play-on"), { href: gameLink("play", setupOf(shown), { level: FULL_STRENGTH }) }),
    ];
    // Where answers are not exact as a rule, the explanation is only "found by search".
    const why = gameInfo(this.#game).exact && explanationView(this.#game, solution);
    this.#board.guide(solution.guides);
    this.#say(kind, text, actions, why);
  }
}

/**
 * Why `move` is not the answer.
 * @param {string} move
 * @param {Solution} solution Of the position after it, for the opponent.
 */
function refutation(move, { outcome, best_moves: [reply] }) {
  if (outcome === "unknown") return t("learn-unchecked", { move });
  if (outcome === "draw") return t("learn-wrong-draws", { move });
  return reply ? t("learn-wrong-loses", { move, reply }) : t("learn-wrong-over", { move });
}
