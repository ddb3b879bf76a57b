// Where a move may split a heap, counters are picked from its middle too.

/** @import { MoveView } from "../api-types.js" */
/** @import { Counts } from "./selection.js" */
import { countsOf, isTaken } from "./selection.js";

/** @typedef {{place: number, count: number}} Pick A counter, counted from the end of its heap. */

export class SplitSelection {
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
    const runs = moves.flatMap((move) => {
      const [{ place, count }] = move.takes;
      // Taking from the other end is the same move.
      const mirrored = { ...move, parted: String(Number(heaps[place]) - Number(count)) };
      return (move.parted ? [move] : [move, mirrored]).map((shown) => ({ move, place, counts: countsOf(shown) }));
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
   * A counter outside the selection widens it, if some move takes it all, and one inside takes it back.
   * @param {number} place
   * @param {number} count
   */
  tap(place, count) {
    const wider = [...this.#picks, { place, count }];
    if (this.holds({ place, count })) this.set();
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
