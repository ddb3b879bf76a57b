// Live analysis of the position on the board.

/** @import { Analysis, Line, Outcome, Progress, Solution, State } from "../api-types.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Score } from "./evaluation.js" */
/** @import { MoveTree } from "./tree.js" */
import { analyse, isAbort, solve } from "../api.js";
import { persist } from "../connection.js";
import { gameInfo, resultText, setupOf, sideKey, winnerOf } from "../games.js";
import { formatNumber, t } from "../i18n.js";
import { shortMove } from "../links.js";
import { saveSetting, setting } from "../settings.js";
import { TableOffer } from "../table-offer.js";
import { button, note, toggle } from "../ui/controls.js";
import { fill, h, setAttributes } from "../ui/dom.js";
import { errorText, programAdvice, tableProgress } from "../ui/notices.js";
import { newestOnly, pause } from "../ui/timing.js";
import { provenText, scoreBadge, scoreOf } from "./evaluation.js";
import { numberPrefix } from "./move-list.js";
import { explanationView } from "./why.js";
import { winningMoves } from "./winning-moves.js";

const LINES = 3;
const SHOWN_PLIES = 12;
/** Stepping quickly through a game starts no searches. */
const SETTLE_MS = 120;

/**
 * @typedef {object} Host
 * @property {MoveTree} tree
 * @property {Board} board
 * @property {(moves: string[]) => unknown} play
 * @property {(score: Score | undefined) => void} showScore
 * @property {AbortSignal} signal
 */

export class EnginePanel {
  #verdict = h("div", { class: "verdict" });
  #body = h("div", { class: "engine-body" });
  #switch = toggle(t("page-engine"), false, () => this.toggle());
  element = h(
    "section",
    { class: "engine card" },
    h("div", { class: "engine-head" }, this.#verdict, this.#switch),
    this.#body,
  );
  #host;
  #nextSearch;
  #offer;
  #on = false;
  #finished = false;
  /** @type {State | undefined} */
  #state;

  /**
   * @param {Host} host
   * @param {boolean} [on] By default, as the user left it.
   */
  constructor(host, on = setting("engine") !== "off") {
    this.#host = host;
    this.#nextSearch = newestOnly(host.signal);
    this.#offer = new TableOffer(host.signal, () => this.#search());
    this.element.append(this.#offer.element);

    this.#setOn(on);
    // A hidden tab gives its search back to the server.
    document.addEventListener("visibilitychange", () => this.#finished || this.#search(), { signal: host.signal });
  }

  toggle() {
    this.#setOn(!this.#on);
    saveSetting("engine", this.#on ? "on" : "off");
    this.#host.board.mark([]);
    this.#host.board.guide({});
    this.#search();
  }

  /** @param {State} state */
  follow(state) {
    this.#state = state;
    this.#search();
  }

  /** @param {boolean} on */
  #setOn(on) {
    this.#on = on;
    for (const input of this.#switch.querySelectorAll("input")) input.checked = on;
  }

  async #search() {
    const signal = this.#nextSearch();
    const state = this.#state;
    const height = this.#body.offsetHeight;
    this.#finished = false;
    this.element.dataset.state = "idle";
    if (!state) return;
    if (state.result !== "*") return this.#showResult(state);
    if (!this.#on || document.hidden) return this.#show(undefined, t("page-engine-off"), "");
    this.element.dataset.state = "thinking";
    fill(this.#verdict, h("span", { class: "muted" }, t("page-working")));
    // The panel keeps its height until the answer comes, so that nothing below it jumps.
    setAttributes(this.#body, { "--kept-height": `${height}px` });
    fill(this.#body);
    this.#host.showScore(undefined);
    try {
      await pause(SETTLE_MS, signal);
      await persist(() => this.#ask(state, signal), signal);
      this.#finished = true;
    } catch (error) {
      if (isAbort(error)) return;
      const again = button(t("page-try-again"), { onclick: () => this.#search() });
      this.#show(undefined, t("page-no-evaluation"), "", note([h("p", {}, errorText(error)), again], "warning"));
    }
    this.element.dataset.state = "done";
  }

  /**
   * A game with exact answers is solved, and only estimated if that fails.
   * @param {State} state
   * @param {AbortSignal} signal
   */
  async #ask(state, signal) {
    signal.throwIfAborted();
    const setup = setupOf(state);
    const onProgress = (/** @type {Progress} */ progress) => fill(this.#body, tableProgress(progress));
    const solution = gameInfo(state.game).exact && (await solve({ ...setup, time_ms: 10_000 }, { signal, onProgress }));
    if (solution && solution.outcome !== "unknown") return this.#showSolution(state, solution.outcome, solution);
    const onUpdate = (/** @type {Analysis} */ analysis) =>
      signal.aborted || this.#showAnalysis(state, analysis, solution || undefined);
    onUpdate(await analyse({ ...setup, lines: LINES, score: true }, { signal, onUpdate, onProgress }));
  }

  /**
   * @param {Score | undefined} score
   * @param {string} title
   * @param {string} detail
   * @param {Child[]} body
   */
  #show(score, title, detail, ...body) {
    const focused = [...this.#body.querySelectorAll("[tabindex='0']")].indexOf(
      /** @type {Element} */ (document.activeElement),
    );
    this.#host.showScore(score);
    fill(
      this.#verdict,
      score && scoreBadge(score),
      h("div", {}, h("b", {}, title), h("span", { class: "muted small" }, detail)),
    );
    fill(this.#body, ...body);
    /** @type {HTMLElement | undefined} */ (this.#body.querySelectorAll("[tabindex='0']")[focused])?.focus();
  }

  /** @param {State} state */
  #showResult({ game, result, end }) {
    const winner = winnerOf(result);
    const score = scoreOf(winner ?? "white", { proven: winner ? "win" : "draw" });
    this.#show(score, resultText(game, result), t(end === "repetition" ? "page-end-repetition" : "page-game-over"));
  }

  /**
   * @param {State} state
   * @param {Analysis} analysis
   * @param {Solution} [unsolved] The proof that failed, in a game where marked moves are usually proven.
   */
  #showAnalysis(state, { lines, depth, nodes, time_ms }, unsolved) {
    const [best] = lines;
    if (!best) return;
    const score = scoreOf(state.mover, best);
    if (!score.proven) this.#offer.make(state.game);
    const speed = formatNumber((1000 * nodes) / Math.max(time_ms, 1), {
      notation: "compact",
      maximumSignificantDigits: 2,
    });
    const estimate = t(`page-expected-for-${sideKey(state.game, "white")}`);
    const title = score.proven ? provenText(state.game, score) : estimate;
    const proof = best.plies_to_end ? t("page-proven-within", { count: best.plies_to_end }) : t("page-proven");
    const legend =
      lines.some((line) => line.final_count) &&
      h("p", { class: "count-legend muted small" }, t("page-final-count-legend"));
    const cause =
      unsolved &&
      !score.proven &&
      [t("page-unproven"), unsolved.obstacle_text, programAdvice()].filter(Boolean).join(" ");
    this.#show(
      score,
      title,
      score.proven ? proof : t("page-depth", { depth, speed }),
      cause && h("p", { class: "unproven small" }, cause),
      lines.map((line) => this.#line(state, line)),
      legend,
    );
    this.#host.board.mark([{ move: best.move, kind: unsolved && best.proven !== "win" ? "guess" : "best" }]);
  }

  /**
   * @param {State} state
   * @param {Line} line
   */
  #line(state, line) {
    const moves = line.pv.slice(0, SHOWN_PLIES).map((move, index) => {
      const prefix = numberPrefix(this.#host.tree, state.played.length + index + 1, index === 0);
      const play = () => this.#host.play(line.pv.slice(0, index + 1));
      // A press acts at once, because an update may replace the button before a click ends.
      const events = {
        onmousedown: (/** @type {MouseEvent} */ event) => event.button === 0 && play(),
        onclick: (/** @type {MouseEvent} */ event) => event.detail === 0 && play(),
      };
      return h(
        "button",
        { type: "button", class: "move", tabindex: index === 0 ? 0 : -1, ...events },
        prefix,
        shortMove(move),
      );
    });
    const count = line.final_count && h("b", { class: "final-count" }, line.final_count.join("–"));
    return h("div", { class: "line" }, scoreBadge(scoreOf(state.mover, line)), count, h("div", { class: "pv" }, moves));
  }

  /**
   * @param {State} state
   * @param {Outcome} outcome
   * @param {Solution} solution
   */
  #showSolution(state, outcome, solution) {
    const { board, play } = this.#host;
    const score = scoreOf(state.mover, { proven: outcome });
    const wins = winningMoves(solution, board, (move) => play([move]));
    const detail = `${t("page-proven")} · ${t("status-to-move", { side: sideKey(state.game, state.mover) })}`;
    this.#show(score, provenText(state.game, score), detail, wins, explanationView(state.game, solution));
    board.guide(solution.guides);
  }
}
