// A finished review beside the board: the graph, the players' figures and the word on each move.

/** @import { AnalysisBoard } from "../analysis/analysis-board.js" */
/** @import { JudgedMove, RecordView, ReviewView, Side } from "../api-types.js" */
/** @import { Fault } from "./retry.js" */
import { pathTo } from "../analysis/tree.js";
import { setupOf } from "../games.js";
import { t } from "../i18n.js";
import { reasonNote } from "../reasons/reason.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { showError } from "../ui/notices.js";
import { isFault, ScoreGraph } from "./graph.js";
import { playerName } from "./parts.js";
import { retry } from "./retry.js";

/** How much of a better line becomes a variation. */
const SHOWN_PLIES = 6;
const FAULTS = ["inaccuracy", "mistake", "blunder"];

export class Verdicts {
  #analysis;
  #record;
  #review;
  #graph;
  #ply = 0;
  /** The word on the move shown. */
  #comment = h("section", { class: "card move-comment" });

  /**
   * @param {AnalysisBoard} analysis
   * @param {RecordView} record
   * @param {ReviewView} review Of at least one move.
   */
  constructor(analysis, record, review) {
    this.#analysis = analysis;
    this.#record = record;
    this.#review = review;
    this.#graph = new ScoreGraph(review.moves, review.turning_point, (ply) => analysis.goTo(ply));
    const players = h("div", { class: "accuracies" }, this.#player("white"), this.#player("black"));
    // On a phone the overview is a screen below the board, too far for a tap on the graph to be seen to work.
    const narrow = matchMedia("(max-width: 899px)").matches;
    this.beside = [narrow && h("div", { class: "card overview" }, this.#graph.element), this.#comment];
    this.below = h("section", { class: "card overview" }, !narrow && this.#graph.element, players);
    analysis.annotate(review.moves.map(({ verdict }) => ({ verdict })));
  }

  /** Follows the board. */
  update() {
    const { current } = this.#analysis;
    const { moves } = this.#review;
    // The user may have changed the main line, so the moves themselves are compared.
    const path = pathTo(current);
    const departure = path.findIndex(({ move }, index) => move !== moves[index]?.move);
    this.#ply = departure < 0 ? path.length : departure;
    this.#graph.show(this.#ply);
    const hadFocus = this.#comment.contains(document.activeElement);
    const move = departure < 0 ? moves[this.#ply - 1] : undefined;
    if (move) fill(this.#comment, this.#aboutMove(move));
    else fill(this.#comment, departure < 0 ? this.#aboutGame() : this.#aboutVariation());
    const scene = move?.reasons?.[0]?.scene;
    if (scene?.line === "played" && scene.plies === 1) this.#analysis.board.guide({ pits: scene.pits });
    if (hadFocus) this.#comment.querySelector("button")?.focus({ preventScroll: true });
  }

  #aboutGame() {
    const { summary, turning_point, moves } = this.#review;
    const first = turning_point ?? moves.find(isFault)?.ply;
    const label = t(turning_point ? "review-turning-point" : "coach-first-mistake");
    return [
      h("p", {}, summary.join(" ")),
      first &&
        h(
          "div",
          { class: "row" },
          button(label, { kind: "primary", icon: "next", onclick: () => this.#analysis.goTo(first) }),
        ),
    ];
  }

  #aboutVariation() {
    const back = () => this.#analysis.goTo(Math.min(this.#ply + 1, this.#review.moves.length));
    return [
      h("p", { class: "muted" }, t("coach-in-variation")),
      h("div", { class: "row" }, button(t("coach-back-to-game"), { icon: "undo", onclick: back })),
    ];
  }

  /** @param {JudgedMove} move */
  #aboutMove(move) {
    const { verdict, label, swing, remarks, side, ply } = move;
    const heading = h("b", { "data-verdict": verdict }, `${label} · ${t(`verdict-${verdict}`)}`);
    const next = this.#review.moves.find((later) => later.ply > ply && isFault(later));
    const faults = this.#faultsOf(side).filter((fault) => fault.ply >= ply);
    const actions = [
      isFault(move) &&
        button(t("coach-try-again"), { kind: "primary", icon: "rematch", onclick: () => this.#retry(faults) }),
      isFault(move) && button(t("coach-show-better"), { onclick: () => this.#showBetter(move) }),
      next &&
        !isFault(move) &&
        button(t("coach-next-mistake"), { icon: "next", onclick: () => this.#analysis.goTo(next.ply) }),
    ];
    return [
      h("div", { class: "comment-head" }, heading, h("span", { class: "muted small" }, swing)),
      remarks.length > 0 &&
        h(
          "div",
          { class: "row" },
          remarks.map((remark) => h("span", { class: "highlight" }, remark)),
        ),
      isFault(move) && this.#reason(move),
      h("div", { class: "row" }, actions),
    ];
  }

  /** @param {JudgedMove} move */
  #reason(move) {
    const { setup, why } = this.#fault(move);
    return reasonNote(setup, why, { flipped: this.#analysis.board.flipped });
  }

  /**
   * @param {JudgedMove} move
   * @returns {Fault}
   */
  #fault({ ply, label, line, best_line, best_line_text, reasons = [], why = "" }) {
    const setup = setupOf({ ...this.#record, played: this.#record.moves.slice(0, ply - 1) });
    return { setup, label, why: { line, best_line, reasons, why }, answer: best_line_text };
  }

  /** @param {JudgedMove} move */
  async #showBetter({ ply, best_line }) {
    const analysis = this.#analysis;
    await analysis.goTo(ply - 1);
    if (await analysis.play(best_line.slice(0, SHOWN_PLIES))) await analysis.visit(pathTo(analysis.current)[ply - 1]);
  }

  /** @param {Side} side */
  #faultsOf(side) {
    return this.#review.moves.filter((move) => move.side === side && isFault(move));
  }

  /** @param {JudgedMove[]} faults */
  #retry(faults) {
    const onShow = (/** @type {number} */ index) => this.#analysis.goTo(faults[index].ply);
    retry(
      faults.map((move) => this.#fault(move)),
      onShow,
    ).catch(showError);
  }

  /** @param {Side} side */
  #player(side) {
    const faults = this.#faultsOf(side);
    const accuracy = this.#review.accuracy[side];
    const counts = FAULTS.map((verdict) => {
      const plies = faults.filter((move) => move.verdict === verdict).map(({ ply }) => ply);
      const visitNext = () => this.#analysis.goTo(plies.find((ply) => ply > this.#ply) ?? plies[0]);
      const attributes = { type: "button", class: "count", "data-verdict": verdict, disabled: plies.length === 0 };
      const name = t(`verdicts-counted-${verdict}`, { count: plies.length });
      return h("button", { ...attributes, onclick: visitNext }, h("b", {}, plies.length), name);
    });
    return h(
      "div",
      { class: "accuracy" },
      h("h2", {}, h("span", { class: `side-dot ${side}` }), h("span", {}, playerName(this.#record, side))),
      h(
        "p",
        {},
        h("b", {}, accuracy === null ? "–" : `${Math.round(accuracy)}%`),
        h("span", { class: "muted small" }, t("review-accuracy")),
      ),
      h("div", { class: "counts" }, counts),
      faults.length > 0 && button(t("coach-learn"), { icon: "rematch", onclick: () => this.#retry(faults) }),
    );
  }
}
