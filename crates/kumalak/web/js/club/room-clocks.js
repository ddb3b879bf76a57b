// Shows the server's clocks, and counts on between its updates. Only the server ends a game.

/** @import { RoomClock, Side } from "../api-types.js" */
import { clockElements, drawClock, TICK_MS } from "../play/clocks.js";

export class RoomClocks {
  elements = clockElements();
  /** @type {RoomClock | undefined} */
  #clock;
  #since = 0;
  /** @type {number | undefined} */
  #timer;

  /** @param {RoomClock} clock */
  show(clock) {
    clearInterval(this.#timer);
    this.#clock = clock;
    this.#since = performance.now();
    if (clock.running) this.#timer = setInterval(() => this.#draw(), TICK_MS);
    this.#draw();
  }

  /** With no connection there is no telling whether they run. */
  stop() {
    if (!this.#clock) return;
    this.show({ ...this.#clock, white_ms: this.#left("white"), black_ms: this.#left("black"), running: null });
  }

  /** @param {Side} side */
  #left(side) {
    const spent = this.#clock?.running === side ? performance.now() - this.#since : 0;
    return Math.max(0, (this.#clock?.[`${side}_ms`] ?? 0) - spent);
  }

  #draw() {
    for (const side of /** @type {Side[]} */ (["white", "black"])) {
      drawClock(this.elements[side], this.#left(side), this.#clock?.running === side);
    }
  }
}
