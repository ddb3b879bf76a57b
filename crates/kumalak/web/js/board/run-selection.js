// Turns taps anywhere in a heap into a move that takes a run of its counters.

/** @import { MoveView } from "../api-types.js" */
/** @import { Counts } from "./selection.js" */
import { times } from "../ui/dom.js";
import { LONGEST_HEAP } from "./heap-layouts.js";
import { countsOf, isTaken } from "./selection.js";

/** @typedef {{place: number, count: number}} Pick A counter, counted from the end of its heap. */

export class RunSelection {
  /** @type {Pick[]} */
  #picks = [];
  /** @type {{move: MoveView, place: number, counts: Counts}[]} The fewest counters first. */
  #runs;
  /** @type {MoveView | undefined} */
  wider;

  /**
   * @param {MoveView[]} moves
   * @param {string[]} heaps
   */
  constructor(moves, heaps) {
    const splits = moves.some((move) => move.parted);
    const runs = moves.flatMap((move) => {
      const [{ place, count }] = move.takes;
      const rest = Number(heaps[place]) - Number(count);
      // A move that leaves one heap is the same from either end, and from anywhere if no move splits.
      const others = splits ? [rest] : times(Math.min(rest, LONGEST_HEAP - Number(count)), (index) => index + 1);
      const shown = move.parted ? [move] : [move, ...others.map((kept) => ({ ...move, parted: String(kept) }))];
      return shown.map((each) => ({ move, place, counts: countsOf(each) }));
    });
    this.#runs = runs.sort((a, b) => Number(a.move.takes[0].count) - Number(b.move.takes[0].count));
  }

  get move() {
    return this.#covering(this.#picks)?.move;
  }

  /** @returns {Counts} */
  get counts() {
    const [pick] = this.#picks;
    const alone = pick ? Object.assign(new Map([[pick.place, pick.count]]), { kept: pick.count - 1 }) : new Map();
    return this.#covering(this.#picks)?.counts ?? alone;
  }

  /** @param {Pick} pick */
  holds(pick) {
    return isTaken(this.counts, pick);
  }

  set() {
    this.#picks = [];
  }

  /**
   * Adds to the selection if some move takes it all, and starts a new one if none does. A second tap takes it back.
   * @param {number} place
   * @param {number} count
   */
  tap(place, count) {
    const others = this.#picks.filter((pick) => pick.place !== place || pick.count !== count);
    const wider = [...others, { place, count }];
    if (others.length < this.#picks.length) this.#picks = others;
    else this.#picks = this.#covering(wider) ? wider : wider.slice(-1);
  }

  tapStack = this.tap;

  /**
   * @param {Pick} from
   * @param {Pick} to
   */
  drag(from, to) {
    if (this.#covering([from, to])) this.#picks = [from, to];
  }

  /**
   * The shortest run that holds all the picks. Of equals it is the one that begins at them.
   * @param {Pick[]} picks
   */
  #covering(picks) {
    if (picks.length === 0) return undefined;
    const runs = this.#runs.filter(({ counts }) => picks.every((pick) => isTaken(counts, pick)));
    const first = Math.max(...picks.map(({ count }) => count));
    const isShortest = (/** @type {MoveView} */ move) => move.takes[0].count === runs[0].move.takes[0].count;
    return runs.find(({ move, place, counts }) => isShortest(move) && counts.get(place) === first) ?? runs.at(0);
  }
}
