// Puts the input to a board in order, so that none of it acts on a position that has moved on.

/** @typedef {() => unknown} Action It refuses by giving false or by throwing. */

export class InputQueue {
  /** @type {{action: Action, settle: (accepted: boolean) => void}[]} The first is under way. */
  #waiting = [];
  #signal;
  #onError;

  /**
   * @param {AbortSignal} signal Once this aborts, no input is taken.
   * @param {(error: unknown) => void} onError
   */
  constructor(signal, onError) {
    this.#signal = signal;
    this.#onError = onError;
  }

  /**
   * For input that holds in whatever position it finds: a typed move, a step, Undo. It waits for all before it, and is
   * dropped if any of that is refused. An action must not wait for one that it adds.
   * @param {Action} action
   * @returns {Promise<boolean>} Whether it was done.
   */
  add(action) {
    return new Promise((settle) => {
      if (this.#waiting.push({ action, settle }) === 1) this.#work();
    });
  }

  /**
   * For a choice among what is on the screen. It is dropped if other input is about to change that.
   * @param {Action} action
   */
  addIfIdle(action) {
    return this.#waiting.length > 0 ? Promise.resolve(false) : this.add(action);
  }

  async #work() {
    while (this.#waiting.length > 0) {
      let accepted = false;
      try {
        accepted = !this.#signal.aborted && (await this.#waiting[0].action()) !== false;
      } catch (error) {
        // Reported apart, since a report that throws must not block the queue.
        queueMicrotask(() => this.#onError(error));
      }
      for (const { settle } of this.#waiting.splice(0, accepted ? 1 : Infinity)) settle(accepted);
    }
  }
}
