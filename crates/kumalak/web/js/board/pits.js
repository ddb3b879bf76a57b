// The board of a sowing game.

/** @import { MoveView, Side } from "../api-types.js" */
/** @import { BoardOptions, Picture, View } from "./board.js" */
/** @import { Parts, PitsBoard } from "./sowing.js" */
import { opponent } from "../games.js";
import { t } from "../i18n.js";
import { setting } from "../settings.js";
import { fill, h, setAttributes, svg, times } from "../ui/dom.js";
import { digitKeys, onKeys } from "../ui/keys.js";
import { describeBoard, describeMove, describeScore, describeSowing, prizeOf } from "./describe.js";
import { focusNeighbour } from "./focus.js";
import { boardWidth, HEIGHT, Kazan, Pit } from "./pit-parts.js";
import { animateSowing } from "./sowing.js";
import { box, caption, woodenSlab } from "./wood.js";

/** @type {[Side, Side]} */
const SIDES = ["white", "black"];

/** @implements {View} */
export class PitsView {
  svg = svg("svg", { class: "pits" });
  bar = h("p", { class: "board-caption" });
  #badge = svg("g", { class: "prize", "aria-hidden": true });
  #options;
  #shape = "";
  /** The caption while no move is previewed. */
  #idleCaption = "";
  /** @type {Parts | undefined} */
  #parts;
  /** @type {PitsBoard | undefined} */
  #board;
  /** @type {Map<Pit, MoveView>} */
  #moves = new Map();
  /** @type {Pit | undefined} The pit whose move is previewed. */
  #previewed;
  /** @type {Pit | undefined} The pit that a second tap will play. */
  #armed;
  #byTouch = false;

  /** @param {BoardOptions} options */
  constructor(options) {
    this.#options = options;
    this.svg.addEventListener("mousedown", (event) => event.preventDefault());
    if (!options.keys) return;
    const playNumber = (/** @type {number} */ number) =>
      options.onType
        ? options.onType(String(number))
        : this.#play([...this.#moves.keys()].find((pit) => pit.number === number));
    onKeys(digitKeys(playNumber), options.keys);
  }

  /** @type {View["draw"]} */
  draw(picture, { interactive, flipped }) {
    const board = /** @type {PitsBoard} */ (picture.board);
    const { pits, kazans } = this.#build(board.pits[0].length, flipped);
    const hadFocus = this.#allPits().some(({ element }) => element === document.activeElement);
    const playable = interactive ? (picture.legal_moves ?? []) : [];
    this.#board = board;
    this.#moves = new Map(playable.map((move) => [pits[board.mover][(move.pit ?? 1) - 1], move]));
    this.#armed = undefined;
    this.#idleCaption = describeMove(picture) || (interactive ? t("page-how-pits") : "");
    SIDES.forEach((side, index) => {
      kazans[side].show(board.kazans[index]);
      kazans[side].element.classList.toggle("to-move", board.mover === side && picture.result === "*");
      for (const pit of pits[side])
        this.#drawPit(pit, picture, board.pits[index][pit.number - 1], board.tuzdyks[1 - index]);
    });
    const label = `${describeBoard(picture)}. ${describeScore(board.kazans)}`;
    setAttributes(this.svg, { role: this.#takesInput() ? "group" : "img", "aria-label": label });
    this.#placeTabStop(hadFocus);
    this.#preview(this.#allPits().find(({ element }) => element.matches(":focus-visible")));
  }

  /** @type {View["mark"]} */
  mark(marks, { pits = [] }) {
    for (const pit of this.#allPits()) {
      const mark = marks.find(({ move }) => pit.side === this.#board?.mover && move.pit === pit.number);
      const isNoted = pits.some((noted) => noted.side === pit.side && noted.pit === pit.number);
      setAttributes(pit.element, { "data-mark": mark?.kind ?? (isNoted && "noted") });
    }
  }

  /** @type {View["animate"]} */
  async animate(move, skip) {
    this.mark([], {});
    if (this.#parts && this.#board) await animateSowing(this.#parts, this.#board, move.events, skip);
  }

  #takesInput() {
    return Boolean(this.#options.onMove ?? this.#options.onPick);
  }

  /** @param {MoveView | undefined} move */
  #foreseen(move) {
    return (this.#options.showsLanding?.() ?? true) ? move : undefined;
  }

  #allPits() {
    return this.#parts ? [...this.#parts.pits.white, ...this.#parts.pits.black] : [];
  }

  /**
   * @param {number} count
   * @param {boolean} flipped
   */
  #build(count, flipped) {
    if (this.#parts && this.#shape === `${count} ${flipped}`) return this.#parts;
    this.#shape = `${count} ${flipped}`;
    const row = (/** @type {Side} */ side) =>
      times(count, (index) => new Pit(side, index + 1, count, flipped === (side === "black")));
    const kazans = { white: new Kazan("white", count, !flipped), black: new Kazan("black", count, flipped) };
    this.#parts = { pits: { white: row("white"), black: row("black") }, kazans };
    const pits = this.#allPits();
    if (this.#takesInput()) for (const [place, pit] of pits.entries()) this.#listen(pit, place);
    this.svg.setAttribute("viewBox", `0 0 ${boardWidth(count)} ${HEIGHT}`);
    const slab = woodenSlab(boardWidth(count), HEIGHT, 30);
    fill(
      this.svg,
      slab,
      kazans.white.element,
      kazans.black.element,
      pits.map(({ element }) => element),
      this.#badge,
    );
    return this.#parts;
  }

  /**
   * @param {Pit} pit
   * @param {Picture} picture
   * @param {number} count
   * @param {number | null} tuzdyk The number of the opponent's tuzdyk in this row.
   */
  #drawPit(pit, { last }, count, tuzdyk) {
    const owner = tuzdyk === pit.number ? opponent(pit.side) : null;
    pit.show(count, owner);
    pit.element.classList.toggle("last-from", last?.pit === pit.number && pit.side !== this.#board?.mover);
    pit.element.classList.toggle("last-to", last?.landing?.pit === pit.number && last.landing.side === pit.side);
    if (!this.#takesInput()) return;
    const move = this.#moves.get(pit);
    const content = owner ? t("page-tuzdyk-of", { side: owner }) : t("page-stones", { count });
    const hint = this.#foreseen(move);
    const label = `${t("page-pit-of", { side: pit.side, pit: pit.number })}: ${content}. ${hint ? describeSowing(hint) : ""}`;
    setAttributes(pit.element, {
      role: "button",
      "aria-label": label.trim(),
      "aria-disabled": !move && !this.#options.onPick,
    });
  }

  /**
   * The board is one stop for Tab, and the focus follows the side to move.
   * @param {boolean} hadFocus
   */
  #placeTabStop(hadFocus) {
    if (!this.#takesInput()) return;
    const pits = this.#allPits();
    const old = pits.find(({ element }) => element.getAttribute("tabindex") === "0");
    const playable = [...this.#moves.keys()];
    const stop = old && (playable.length === 0 || this.#moves.has(old)) ? old : (playable[0] ?? pits[0]);
    for (const pit of pits) pit.element.setAttribute("tabindex", pit === stop ? "0" : "-1");
    if (hadFocus) stop.element.focus();
  }

  /**
   * @param {Pit} pit
   * @param {number} place
   */
  #listen(pit, place) {
    const { onPick } = this.#options;
    setAttributes(pit.element, {
      onpointermove: (event) => event.pointerType === "mouse" && this.#previewed !== pit && this.#preview(pit),
      onpointerleave: (event) => event.pointerType === "mouse" && this.#preview(undefined),
      onpointerdown: (event) => {
        this.#byTouch = event.pointerType !== "mouse";
      },
      onfocus: () => this.#preview(pit),
      onblur: () => this.#preview(undefined),
      onclick: () => (onPick ? onPick(place) : this.#tap(pit)),
      onkeydown: (event) => {
        if (event.key !== "Enter" && event.key !== " ") return focusNeighbour(event, pit, this.#allPits());
        event.preventDefault();
        return onPick ? onPick(place) : this.#play(pit);
      },
    });
  }

  /**
   * A finger cannot hover, so its first tap shows where the move lands and its second plays it.
   * @param {Pit} pit
   */
  #tap(pit) {
    if (!this.#byTouch || this.#armed === pit || setting("second-tap") === "off") return this.#play(pit);
    this.#armed = pit;
    this.#preview(pit);
  }

  /** @param {Pit | undefined} pit */
  #play(pit) {
    const move = pit && this.#moves.get(pit);
    if (move) this.#options.onMove?.(move.move);
  }

  /** @param {Pit | undefined} pit */
  #preview(pit) {
    const move = pit && this.#moves.get(pit);
    const hint = this.#foreseen(move);
    const landing = hint?.landing && this.#parts?.pits[hint.landing.side][hint.landing.pit - 1];
    const prize = hint && prizeOf(hint);
    this.#previewed = move && pit;
    for (const each of this.#allPits()) {
      each.element.classList.toggle("lifting", each === this.#previewed);
      each.element.classList.toggle("landing", each === landing);
    }
    const text = prize?.kind === "tuzdyk" ? "×" : `+${prize?.stones}`;
    fill(this.#badge, landing && prize && [box("", landing.centre, 76, 46, 23), caption("", landing.centre, text)]);
    if (!move) return void fill(this.bar, this.#idleCaption);
    const name = `${t("page-pit", { pit: pit.number })}${pit.name && ` · ${pit.name}`}. `;
    fill(this.bar, h("b", {}, name), hint && describeSowing(hint), this.#armed === pit && ` ${t("page-tap-again")}`);
  }
}
