// The board of the take-away games: select counters by tap, drag or key, see what will go, and confirm.

/** @import { BoardOptions, Picture, View } from "./board.js" */
/** @import { Layout } from "./layouts.js" */
/** @import { Piece } from "./table.js" */
import { gameInfo } from "../games.js";
import { fill, setAttributes, svg } from "../ui/dom.js";
import { pause } from "../ui/timing.js";
import { markBundle } from "./bundle.js";
import { describeBoard } from "./describe.js";
import { focusNeighbour, nearest } from "./focus.js";
import { layOut } from "./layouts.js";
import { RunSelection } from "./run-selection.js";
import { countsOf, isTaken, Selection } from "./selection.js";
import { frames, mirrorLine, piece, table, tint, valueBracket } from "./table.js";
import { TakeBar } from "./take-bar.js";

const LEAVING_MS = 520;
const PHONE = "(max-width: 519px)";

/** @implements {View} */
export class CountersView {
  svg = svg("svg", { class: "counters" });
  sizes = {};
  #under = svg("g");
  #over = svg("g");
  #takeBar;
  #options;
  /** @type {{picture: Picture, layout: Layout, interactive: boolean} | undefined} */
  #shown;
  /** @type {Piece[]} */
  #pieces = [];
  /** @type {Piece[]} The pieces that take input. */
  #stops = [];
  /** @type {Selection | RunSelection} */
  #selection = new Selection([]);
  /** @type {Piece | undefined} Where a drag began. */
  #anchor;
  #dragged = false;
  /** Where the keyboard's focus was last. */
  #focusPoint = { x: 0, y: 0 };

  /** @param {BoardOptions} options */
  constructor(options) {
    this.#options = options;
    this.#takeBar = new TakeBar({
      onMove: (move) => options.onMove?.(move),
      onType: options.onType,
      onBoth: () => this.#select(() => this.#selection.set(this.#selection.wider && countsOf(this.#selection.wider))),
      onClear: () => this.#select(() => this.#selection.set()),
      onLeave: () => this.#stops.find(({ element }) => element.tabIndex === 0)?.element.focus(),
    });
    this.bar = this.#takeBar.element;
    setAttributes(this.svg, {
      // The arrow keys keep stepping through the game after a click.
      onmousedown: (event) => event.preventDefault(),
      onpointermove: (event) => this.#drag(event),
      onpointerup: () => this.#release(),
      onpointercancel: () => this.#release(),
    });
    // A drag from a counter selects, and one from the felt scrolls. Browsers ignore `touch-action` inside an SVG.
    this.svg.addEventListener("touchmove", (event) => this.#anchor && event.preventDefault(), { passive: false });
  }

  /** @type {View["draw"]} */
  draw(picture, { interactive }) {
    const { onMove, onPick, aspect } = this.#options;
    const hadFocus = this.svg.contains(document.activeElement);
    const narrow = !aspect && matchMedia(PHONE).matches;
    const layout = layOut(picture, narrow);
    const taken = picture.last ? countsOf(picture.last) : new Map();
    this.#shown = { picture, layout, interactive };
    const { board, legal_moves = [] } = picture;
    const moves = interactive ? legal_moves : [];
    const takesRuns = board.kind === "heaps" && gameInfo(picture.game).board.kind === "sticks";
    this.#selection = takesRuns ? new RunSelection(moves, board.heaps) : new Selection(moves);
    this.#anchor = undefined;
    this.#dragged = false;
    this.#pieces = layout.spots.map((spot) =>
      piece(spot, -(spot.height === undefined ? spot.count : 0) < (taken.get(spot.place) ?? 0)),
    );
    this.#stops = this.#pieces.filter(({ count }) => onPick || (onMove && count > 0));
    for (const stop of this.#stops) this.#listen(stop, interactive || Boolean(onPick));
    const layers = [this.#under, ...this.#pieces.map(({ element }) => element), this.#over];
    const { viewBox, content, sizes } = table(layout, layers, { aspect, narrow });
    this.sizes = sizes;
    setAttributes(this.svg, {
      viewBox,
      role: this.#stops.length > 0 ? "group" : "img",
      "aria-label": describeBoard(picture),
    });

    fill(this.svg, content);
    const { x, y } = this.#focusPoint;
    const tabStop = nearest(this.#stops, ({ centre }) => Math.hypot(centre.x - x, centre.y - y));
    tabStop?.element.setAttribute("tabindex", "0");
    if (hadFocus) (tabStop?.element ?? this.bar).focus();
    this.#select(() => {});
  }

  /** @type {View["mark"]} */
  mark(marks, { mirror, values = [] }) {
    if (!this.#shown) return;
    const { picture, layout } = this.#shown;
    const stacked = picture.board.kind === "stacks";
    for (const kind of ["best", "played", "guess"]) {
      tint(this.#pieces, kind, ...marks.filter((mark) => mark.kind === kind).map(({ move }) => countsOf(move)));
    }
    const shares = (layout.bundles ?? []).flatMap((bundle) => {
      const within = marks.filter(({ move }) => countsOf(move).has(bundle.place));
      return within.flatMap(({ move, kind }, index) => markBundle(bundle, move, kind, index === 0));
    });
    fill(this.#under, !stacked && marks.map(({ move, kind }) => frames(this.#pieces, countsOf(move), kind)));
    fill(
      this.#over,
      mirror && mirrorLine(mirror, layout),
      shares,
      values.map((row) => valueBracket(this.#pieces, row, layout)),
    );
  }

  /** @type {View["animate"]} */
  async animate(move, skip) {
    this.mark([], {});
    tint(this.#pieces, "leaving", countsOf(move));
    await pause(LEAVING_MS, skip);
  }

  /**
   * @param {Piece} stop
   * @param {boolean} enabled
   */
  #listen(stop, enabled) {
    setAttributes(stop.element, {
      role: "button",
      tabindex: -1,
      "aria-label": stop.label,
      "aria-disabled": !enabled,
      "aria-pressed": stop.count > 0,
      onfocus: () => {
        this.#focusPoint = stop.centre;
      },
      onkeydown: (event) => this.#key(event, stop, enabled),
    });
    if (!enabled) return;
    setAttributes(stop.element, {
      onpointerdown: (event) => {
        const scrolls = event.pointerType === "touch" && this.#outgrowsScreen();
        this.#anchor = this.#options.onPick || scrolls ? undefined : stop;
        this.#dragged = false;
      },
      onclick: () => !this.#dragged && this.#tap(stop, true),
    });
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Piece} stop
   * @param {boolean} enabled
   */
  #key(event, stop, enabled) {
    if (event.key === "Escape") return this.#select(() => this.#selection.set());
    if (event.key !== "Enter" && event.key !== " ") return focusNeighbour(event, stop, this.#stops);
    event.preventDefault();
    const { move } = this.#selection;
    // Enter on a counter outside the selection chooses it, as the other end of a run.
    if (event.key === "Enter" && move && this.#selection.holds(stop)) this.#options.onMove?.(move.move);
    else if (enabled && !event.repeat) this.#tap(stop, false);
  }

  /**
   * @param {Piece} stop
   * @param {boolean} byPointer
   */
  #tap({ place, count, height }, byPointer) {
    if (this.#options.onPick) return this.#options.onPick(place);
    this.#select(
      () => (height ? this.#selection.tapStack(place, height) : this.#selection.tap(place, count)),
      byPointer,
    );
  }

  /** On such a board a finger must be able to scroll from anywhere, and so selects by taps alone. */
  #outgrowsScreen() {
    const { width, height } = this.svg.getBoundingClientRect();
    return width > (this.svg.parentElement?.clientWidth ?? width) + 1 || height > innerHeight;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const anchor = this.#anchor;
    if (!anchor || event.buttons !== 1) return;
    // A finger's events stay with the element that it touched first.
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const reached = this.#stops.find(({ element }) => element.contains(under));
    if (!reached || (reached === anchor && !this.#dragged)) return;
    this.#dragged = true;
    this.#select(() => this.#selection.drag(anchor, reached));
  }

  #release() {
    if (this.#anchor && this.#dragged) this.#takeBar.focus();
    this.#anchor = undefined;
  }

  /**
   * Changes the selection and shows it.
   * @param {() => void} change
   */
  #select(change, focusBar = false) {
    if (!this.#shown || !this.#options.onMove) return;
    const { picture, layout, interactive } = this.#shown;
    change();
    const { counts } = this.#selection;
    tint(this.#pieces, "selected", counts);
    for (const stop of this.#stops) setAttributes(stop.element, { "aria-pressed": isTaken(counts, stop) });
    this.#takeBar.show(picture, this.#selection, {
      interactive,
      partial: Boolean(layout.partial || picture.truncated),
    });
    if (focusBar) this.#takeBar.focus();
  }
}
