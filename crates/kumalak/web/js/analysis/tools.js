// The buttons and fields around the analysis board.

/** @import { State } from "../api-types.js" */
/** @import { AnalysisBoard } from "./analysis-board.js" */
import { getState } from "../api.js";
import { downloadGame, reviewGame } from "../coach/actions.js";
import { saveGame } from "../coach/saving.js";
import { hasPits, setupOf } from "../games.js";
import { t } from "../i18n.js";
import { gameLink } from "../links.js";
import { navigate } from "../router.js";
import { serverInfo } from "../sharing.js";
import { copyText } from "../ui/clipboard.js";
import { button, field, iconButton, note, setEnabled } from "../ui/controls.js";
import { confirmAction } from "../ui/dialog.js";
import { fill, h, setAttributes } from "../ui/dom.js";
import { errorText, showError } from "../ui/notices.js";
import { positionInput } from "../ui/position-input.js";
import { DiagramLink } from "./diagram.js";
import { sheetEntry } from "./sheet-entry.js";
import { isMainLine } from "./tree.js";

/**
 * Whether the position alone would be read with the other side to move.
 * @param {State} state
 */
function losesMover({ board, mover, first }) {
  return !("mover" in board) && mover !== first;
}

export class AnalysisTools {
  #analysis;
  #back = [this.#stepper("first", -Infinity), this.#stepper("previous", -1)];
  #forward = [this.#stepper("next", 1), this.#stepper("last", Infinity)];
  #comment = iconButton("comment", t("page-comment"), { onclick: () => this.#analysis.comment() });
  #promote = iconButton("promote", t("page-promote"), { onclick: () => this.#analysis.promote() });
  #delete = iconButton("trash", t("page-delete-move"), { onclick: () => this.#askToDelete() });
  #position = positionInput(() => this.#openPosition());
  #problem = h("div", { class: "problem-slot" });
  #edit = button(t("page-edit-position"), { icon: "edit", href: "/editor" });
  #playOn = button(t("page-play-from-here"), { icon: "play", href: "/new" });
  #diagram = new DiagramLink();
  #review = button(t("page-review"), { icon: "chart", onclick: () => this.#send(reviewGame) });
  #pgn = button("PGN", { icon: "download", onclick: () => this.#send(downloadGame) });
  #save = button(t("page-save"), { icon: "save", onclick: () => this.#send(saveGame) });

  /** @param {AnalysisBoard} analysis */
  constructor(analysis) {
    this.#analysis = analysis;
    const pits = hasPits(analysis.tree.start);
    const flip = pits && iconButton("flip", t("page-flip"), { onclick: () => analysis.flip() });
    this.steps = h(
      "div",
      { class: "steps card" },
      this.#back,
      this.#forward,
      flip,
      this.#comment,
      this.#promote,
      this.#delete,
    );
    this.entry = sheetEntry(analysis, t(pits ? "page-key-in-pits" : "page-key-in-moves"));
    const copy = iconButton("copy", t("page-copy-position"), {
      onclick: () => {
        const { state } = analysis.current;
        if (state) copyText(state.position, losesMover(state) ? t("page-copied-without-mover") : undefined);
      },
    });
    const form = h("form", { class: "position-form" }, field(t("page-position-paste"), this.#position), copy);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#openPosition();
    });
    const actions = h(
      "div",
      { class: "row actions" },
      this.#edit,
      this.#playOn,
      this.#diagram.element,
      this.#pgn,
      pits && this.#review,
      serverInfo().owner && this.#save,
    );
    this.element = h("div", { class: "stack" }, actions, form, this.#problem);
  }

  update() {
    const { current, tree, board } = this.#analysis;
    if (!current.state) return;
    const { position, result } = current.state;
    const fromHere = setupOf({ ...current.state, start: position, played: [] });
    for (const control of [...this.#back, this.#comment, this.#delete]) setEnabled(control, current.ply > 0);
    for (const control of this.#forward) setEnabled(control, current.children.length > 0);
    for (const control of [this.#pgn, this.#review, this.#save]) setEnabled(control, tree.root.children.length > 0);
    setEnabled(this.#promote, !isMainLine(current));
    this.#position.value = position;
    fill(this.#problem, losesMover(current.state) && h("p", { class: "muted small" }, t("page-sides-swap")));
    setAttributes(this.#edit, { href: gameLink("editor", fromHere) });
    setAttributes(this.#playOn, { href: gameLink("new", fromHere), hidden: result !== "*" });
    this.#diagram.follow(current.state, board.flipped);
  }

  /**
   * @param {"first" | "previous" | "next" | "last"} name
   * @param {number} plies
   */
  #stepper(name, plies) {
    return iconButton(name, t(`page-step-${name}`), { onclick: () => this.#analysis.step(plies) });
  }

  async #askToDelete() {
    const losesMore = this.#analysis.current.children.length > 0 && this.#analysis.current.ply > 0;
    if (!losesMore || (await confirmAction(t("page-delete-question"), t("page-delete")))) this.#analysis.remove();
  }

  async #openPosition() {
    // The position shown would come back without its moves, and perhaps with the sides swapped.
    if (this.#position.value.trim() === this.#analysis.current.state?.position) return this.update();
    try {
      const state = await getState({ ...setupOf(this.#analysis.tree.start), start: this.#position.value });
      await navigate(gameLink("analysis", setupOf(state)));
    } catch (error) {
      fill(this.#problem, note(errorText(error), "warning"));
    }
  }

  /** @param {typeof saveGame} action */
  async #send(action) {
    if (!(await this.#analysis.settled())) return;
    const { setup, details, line } = this.#analysis;
    if (line.length > 0) action(setup, { ...details, line }, (saved) => this.#analysis.saved(saved)).catch(showError);
  }
}
