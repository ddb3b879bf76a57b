// Turns taps into a move by matching them against the server's list of legal moves.

/** @import { MoveView } from "../api-types.js" */

/**
 * @typedef {Map<number, number> & {kept?: number}} Counts How many counters go from each place. In a split, `kept` of
 *   them at the end are not taken, and become a new heap.
 */

/**
 * @param {MoveView} move
 * @returns {Counts}
 */
export function countsOf(move) {
  const kept = Number(move.parted ?? 0);
  return Object.assign(new Map(move.takes.map(({ place, count }) => [place, Number(count) + kept])), { kept });
}

/**
 * Whether a counter goes. It is the `count`-th from the end of its place.
 * @param {Counts} counts
 * @param {{place: number, count: number}} counter
 */
export function isTaken(counts, { place, count }) {
  return count > (counts.kept ?? 0) && count <= (counts.get(place) ?? 0);
}

export class Selection {
  /** @type {Counts} */
  #picked = new Map();
  #moves;

  /** @param {MoveView[]} moves */
  constructor(moves) {
    this.#moves = moves;
  }

  /** The move that the picks make. Two picks stand for the shortest run that holds both. */
  get move() {
    const [smallest] = this.#covering(this.#picked);
    return this.#picked.size > 1 || smallest?.takes.length === 1 ? smallest : undefined;
  }

  /** The counters that will go. */
  get counts() {
    const { move } = this;
    return move ? countsOf(move) : this.#picked;
  }

  /** A legal move that takes the same from one more place. */
  get wider() {
    return this.#picked.size === 1 ? this.#covering(this.#picked).find(({ takes }) => takes.length === 2) : undefined;
  }

  /**
   * Whether a counter will go, or anything of a stack.
   * @param {{place: number, count: number, height?: number}} spot
   */
  holds({ place, count, height }) {
    return (height ? 1 : count) <= (this.counts.get(place) ?? 0);
  }

  /** @param {Counts} [counts] */
  set(counts = new Map()) {
    this.#picked = counts;
  }

  /**
   * Adds to the selection if some move takes it all, and starts a new one if none does. A second tap takes it back.
   * @param {number} place
   * @param {number} count
   */
  tap(place, count) {
    const picked = new Map(this.#picked);
    if (picked.get(place) === count) {
      picked.delete(place);
      this.#picked = picked;
    } else if (this.counts.get(place) === count) {
      this.#picked = new Map([[place, count]]);
    } else {
      picked.set(place, count);
      this.#picked = this.#covering(picked).length > 0 ? picked : new Map([[place, count]]);
    }
  }

  /**
   * Each tap on a stack takes one more of it, and then none.
   * @param {number} place
   * @param {number} height
   */
  tapStack(place, height) {
    const count = this.#picked.get(place) ?? 0;
    const deeper = count > 0 && count < height && this.#picked.size === 1;
    this.tap(place, deeper ? count + 1 : Math.max(count, 1));
  }

  /**
   * Selects from one counter to another, if some move takes both.
   * @param {{place: number, count: number}} from
   * @param {{place: number, count: number}} to
   */
  drag(from, to) {
    const picked = new Map([[from.place, from.count]]);
    picked.set(to.place, Math.max(to.count, picked.get(to.place) ?? 0));
    if (picked.size === 1 || this.#covering(picked).length > 0) this.#picked = picked;
  }

  /**
   * The moves that take all of `picked`, smallest first.
   * @param {Counts} picked
   */
  #covering(picked) {
    if (picked.size === 0) return [];
    const matches = (/** @type {MoveView} */ { takes }) =>
      takes.filter(({ place, count }) => picked.get(place) === Number(count));
    return this.#moves
      .filter((move) => matches(move).length === picked.size)
      .sort((a, b) => a.takes.length - b.takes.length);
  }
}
