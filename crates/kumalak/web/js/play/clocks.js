// A pair of game clocks with an increment.

/** @import { Clock, Side } from "../api-types.js" */
import { h } from "../ui/dom.js";

export const TICK_MS = 100;
const LOW_MS = 20_000;
/** Undo never ends a game on time. */
const LEAST_AFTER_UNDO_MS = 3000;

/** @param {number} ms */
function clockFace(ms) {
  const tenths = Math.ceil(ms / 100);
  const seconds = Math.floor(tenths / 10);
  const face = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return seconds < 10 ? `${face}.${tenths % 10}` : face;
}

export function clockElements() {
  const clock = () => h("span", { class: "clock", role: "timer" });
  return { white: clock(), black: clock() };
}

/**
 * @param {HTMLElement} element
 * @param {number} ms
 * @param {boolean} isRunning
 */
export function drawClock(element, ms, isRunning) {
  const face = clockFace(ms);
  if (element.textContent !== face) element.textContent = face;
  element.classList.toggle("running", isRunning);
  element.classList.toggle("low", ms < LOW_MS);
}

export class Clocks {
  elements = clockElements();
  #left;
  #increment;
  #onFlag;
  /** @type {{side: Side, since: number, timer: number} | undefined} */
  #running;
  /** @type {Record<Side, number>[]} The times at each move made on this page. */
  #earlier = [];

  /**
   * @param {string} control Minutes and increment, as in `5-3`.
   * @param {string | null} left What `toString` gave.
   * @param {(side: Side) => unknown} onFlag
   */
  constructor(control, left, onFlag) {
    const [minutes, increment] = control.split("-").map(Number);
    const [white, black] = left?.split("-").map(Number) ?? [minutes * 60_000, minutes * 60_000];
    this.#left = { white, black };
    this.#increment = increment * 1000;
    this.#onFlag = onFlag;
    this.#draw();
  }

  /** @param {Side} side */
  start(side) {
    this.stop();
    this.#running = { side, since: performance.now(), timer: setInterval(() => this.#tick(side), TICK_MS) };
    this.#draw();
  }

  stop() {
    if (!this.#running) return;
    clearInterval(this.#running.timer);
    this.#left[this.#running.side] = this.#remaining(this.#running.side);
    this.#running = undefined;
    this.#draw();
  }

  /**
   * Notes a move, while the clocks are stopped.
   * @param {Side} side
   * @param {number} ply Counted from 1. The clocks start after the first move, which earns no increment.
   */
  press(side, ply) {
    this.#earlier.push({ ...this.#left });
    if (ply > 1) this.#left[side] += this.#increment;
    this.#draw();
  }

  /**
   * Puts the stopped clocks back to where they stood at a move. After a reload only its increment is known.
   * @param {Side} side
   * @param {number} ply
   */
  takeBack(side, ply) {
    const left = this.#left[side];
    const unearned = ply > 1 ? Math.max(left - this.#increment, Math.min(left, LEAST_AFTER_UNDO_MS)) : left;
    this.#left = this.#earlier.pop() ?? { ...this.#left, [side]: unearned };
    this.#draw();
  }

  /**
   * A side's clock, from which the engine plans its time.
   * @param {Side} side
   * @returns {Clock}
   */
  read(side) {
    return { left_ms: Math.round(this.#remaining(side)), increment_ms: this.#increment };
  }

  toString() {
    return `${Math.round(this.#remaining("white"))}-${Math.round(this.#remaining("black"))}`;
  }

  /** @param {Side} side */
  #remaining(side) {
    const spent = this.#running?.side === side ? performance.now() - this.#running.since : 0;
    return Math.max(0, this.#left[side] - spent);
  }

  /** @param {Side} side */
  #tick(side) {
    this.#draw();
    if (this.#remaining(side) > 0) return;
    this.stop();
    this.#onFlag(side);
  }

  #draw() {
    for (const side of /** @type {Side[]} */ (["white", "black"])) {
      drawClock(this.elements[side], this.#remaining(side), this.#running?.side === side);
    }
  }
}
