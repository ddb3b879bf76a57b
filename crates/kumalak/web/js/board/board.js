// The board of any game. It draws what the server sent, and reports the move that the user picks.

/** @import { Guides, MoveView, PitRef, State } from "../api-types.js" */
import { animates } from "../settings.js";
import { fill, h, setAttributes } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { sideways } from "../ui/sideways.js";
import { CountersView } from "./counters.js";
import { describeLastMove } from "./describe.js";
import { MoveViews } from "./move-views.js";
import { PitsView } from "./pits.js";

/**
 * @typedef {Pick<State, "game" | "board"> & Partial<State>} Picture A `State`, or as little of one as can be drawn.
 * @typedef {"best" | "played" | "guess"} MarkKind A recommended move, one shown as a mistake, or an estimate where
 *   a recommendation would pass for a proof.
 * @typedef {{move: string, kind: MarkKind}} Mark
 *
 * @typedef {Partial<Guides> & {pits?: PitRef[]}} Pointers What an explanation or a question draws attention to.
 *
 * @typedef {object} BoardOptions
 * @property {(move: string) => unknown} [onMove] Whoever takes the move calls `freeze`, and later `show`.
 *   Without this and `onPick` it is only a picture.
 * @property {(text: string) => Promise<boolean>} [onType] Takes typed moves, also while the board takes no others, and
 *   says whether they were played. Without this they go to `onMove`.
 * @property {(place: number) => unknown} [onPick] For the editor: every pit or cell is a button.
 * @property {AbortSignal} [keys] Until this aborts, the digit keys play pits from anywhere on the page.
 * @property {() => boolean} [showsLanding] Whether a pit that is pointed at shows where its move lands; by default it does.
 * @property {boolean} [flipped] Black at the bottom.
 * @property {number} [aspect] A take-away table's width over its height, where pictures should match.
 * @property {HTMLElement} [gauge] Stands beside the board at its full height.
 *
 * @typedef {object} View
 * @property {SVGSVGElement} svg
 * @property {Record<string, string>} [sizes] CSS variables that say how small the drawing may get.
 * @property {HTMLElement} bar What stands under the board while moves can be made.
 * @property {(picture: Picture, options: {interactive: boolean, flipped: boolean}) => void} draw
 * @property {(marks: {move: MoveView, kind: MarkKind}[], guides: Pointers) => void} mark
 * @property {(move: MoveView, skip: AbortSignal) => Promise<void>} animate Plays a move on the position drawn.
 */

export class Board {
  element = h("div", { class: "board" });
  /** @type {View | undefined} */
  #view;
  /** @type {Picture | undefined} */
  #picture;
  /** @type {MoveViews | undefined} */
  #moves;
  /** @type {AbortController | undefined} */
  #animation;
  #options;
  #interactive = false;
  /** @type {Mark[]} */
  #marks = [];
  /** @type {Pointers} */
  #guides = {};
  #flipped;

  /** @param {BoardOptions} [options] */
  constructor(options = {}) {
    this.#flipped = options.flipped ?? false;
    this.#options = options;
    this.element.addEventListener("pointerdown", () => this.skip());
  }

  /**
   * Shows a position and clears the marks. Resolves when it stands on the board, or another took its place.
   * @param {Picture} picture
   * @param {{animate?: boolean, interactive?: boolean}} [options]
   *   `animate` plays and announces `picture.last`, which must lead there from the position now shown.
   *   `interactive: false` takes no moves.
   */
  async show(picture, { animate = false, interactive = true } = {}) {
    const before = this.#picture;
    this.skip();
    this.#picture = picture;
    this.#moves = new MoveViews(picture, () => this.#drawMarks());
    this.#interactive = interactive && (picture.result ?? "*") === "*";
    this.#marks = [];
    this.#guides = {};
    this.#animation = undefined;
    if (animate) announce(describeLastMove(picture));
    if (animate && before && picture.last && this.#view && animates()) {
      const animation = new AbortController();
      this.#animation = animation;
      document.addEventListener("keydown", () => animation.abort(), { signal: animation.signal });
      this.#view.draw({ ...before, last: null }, { interactive: false, flipped: this.#flipped });
      await this.#view.animate(picture.last, animation.signal);
      animation.abort();
      if (this.#animation !== animation) return;
      this.#animation = undefined;
    }
    this.#draw();
  }

  /** Takes no move until the next `show`, since the position shown is on its way out. */
  freeze() {
    if (!this.#interactive) return;
    this.#interactive = false;
    this.element.dataset.ready = "false";
    if (!this.#animation) this.#draw();
  }

  /** Ends an animation now. */
  skip() {
    this.#animation?.abort();
  }

  /**
   * Marks legal moves of the position shown.
   * @param {Mark[]} marks
   */
  mark(marks) {
    this.#marks = marks;
    this.#drawMarks();
  }

  /** @param {Pointers} guides */
  guide(guides) {
    this.#guides = guides;
    this.#drawMarks();
  }

  get flipped() {
    return this.#flipped;
  }

  flip() {
    this.#flipped = !this.#flipped;
    if (this.#animation) this.skip();
    else this.#draw();
  }

  #draw() {
    const picture = this.#picture;
    if (!picture) return;
    const Kind = picture.board.kind === "pits" ? PitsView : CountersView;
    if (!(this.#view instanceof Kind)) {
      this.#view = new Kind(this.#options);
      const frame = h("div", { class: "board-frame" }, this.#options.gauge, sideways(this.#view.svg));
      fill(this.element, frame, this.#options.onMove && this.#view.bar);
    }
    const interactive = this.#interactive && Boolean(this.#options.onMove);
    this.#view.draw(picture, { interactive, flipped: this.#flipped });
    const { width, height } = this.#view.svg.viewBox.baseVal;
    setAttributes(this.element, { "--aspect": width / height, .../** @type {View} */ (this.#view).sizes });
    Object.assign(this.element.dataset, {
      kind: picture.board.kind,
      position: picture.position ?? "",
      ready: interactive,
    });
    this.#drawMarks();
  }

  #drawMarks() {
    if (this.#animation) return;
    this.#view?.mark(this.#moves?.resolve(this.#marks) ?? [], this.#guides);
  }
}

/**
 * A still picture of a position, as wide as its container.
 * @param {Picture} picture
 * @param {{marks?: Mark[], flipped?: boolean, aspect?: number}} [options]
 */
export function boardPicture(picture, { marks = [], ...options } = {}) {
  const board = new Board(options);
  board.show(picture);
  board.mark(marks);
  return board.element;
}
