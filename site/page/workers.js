// The tab's workers. Each kind of work has places of its own, so that no search delays a move or the library.

/** @import { Order, Outcome, Report } from "../messages.js" */
import { startWorker } from "./program.js";

/** A worker never gives memory back, so one that has taken much is ended: soon, or at once. */
const LARGE_BYTES = 64 << 20;
const HUGE_BYTES = 320 << 20;
const LARGE_IDLE_MS = 30_000;
const MOST_IDLE = 2;
/** A search that has not heeded its leash by then is ended with its worker. */
const GRACE_MS = 500;

/** Workers that wait for work. */
class Pool {
  /** @type {{worker: Worker, timer?: number}[]} */
  #idle = [];

  take() {
    const { worker, timer } = this.#idle.pop() ?? { worker: startWorker() };
    clearTimeout(timer);
    return worker;
  }

  /**
   * @param {Worker} worker
   * @param {number} memoryBytes
   */
  giveBack(worker, memoryBytes) {
    if (memoryBytes > HUGE_BYTES || this.#idle.length === MOST_IDLE) return worker.terminate();
    const retire = () => {
      this.#idle = this.#idle.filter((other) => other.worker !== worker);
      worker.terminate();
    };
    this.#idle.push({ worker, timer: memoryBytes > LARGE_BYTES ? setTimeout(retire, LARGE_IDLE_MS) : undefined });
  }
}

/** So many orders at once, and the others in their turn. */
class Lane {
  #free;
  #pool;
  #isSearch;
  /** @type {(() => void)[]} */
  #waiting = [];
  /** @type {Set<{isEnding: () => boolean, ended: Promise<unknown>}>} */
  #running = new Set();

  /**
   * @param {number} places
   * @param {Pool} pool
   * @param {{isSearch?: boolean}} [kind]
   */
  constructor(places, pool, { isSearch = false } = {}) {
    this.#free = places;
    this.#pool = pool;
    this.#isSearch = isSearch;
  }

  /**
   * @param {() => Omit<Order, "leash">} order It is made when its turn has come.
   * @param {AbortSignal} signal
   * @param {(report: Report) => void} onReport
   * @returns {Promise<Outcome>}
   */
  async run(order, signal, onReport) {
    if (this.#free > 0) this.#free--;
    else await new Promise((resolve) => this.#waiting.push(() => resolve(undefined)));
    try {
      // A search that has answered or been stopped leaves its worker in a moment, which spares the memory of another.
      await [...this.#running].find((job) => job.isEnding())?.ended;
      signal.throwIfAborted();
      const worker = this.#pool.take();
      let hasAnswered = false;
      /** @param {Report} report */
      const hear = (report) => {
        hasAnswered ||= report.kind === "event" && report.name === "done";
        onReport(report);
      };
      const ended = this.#follow(worker, order(), signal, hear).then((outcome) => {
        if (outcome.kind === "done") this.#pool.giveBack(worker, outcome.memoryBytes);
        else worker.terminate();
        return outcome;
      });
      const job = { isEnding: () => hasAnswered || signal.aborted, ended };
      this.#running.add(job);
      return await ended.finally(() => this.#running.delete(job));
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#free++;
    }
  }

  /**
   * @param {Worker} worker
   * @param {Omit<Order, "leash">} order
   * @param {AbortSignal} signal
   * @param {(report: Report) => void} onReport
   */
  async #follow(worker, order, signal, onReport) {
    const [leash, ended] = [URL.createObjectURL(new Blob()), new AbortController()];
    /** @type {Promise<Outcome>} */
    const outcome = new Promise((resolve) => {
      worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) =>
        data.kind === "done" || data.kind === "missing" || data.kind === "failed" ? resolve(data) : onReport(data);
      worker.onerror = ({ message }) => resolve({ kind: "failed", reason: message });
      const stop = () => {
        URL.revokeObjectURL(leash);
        if (this.#isSearch) setTimeout(() => resolve({ kind: "failed", reason: "stopped" }), GRACE_MS);
      };
      signal.addEventListener("abort", stop, { signal: ended.signal });
    });
    worker.postMessage({ ...order, leash });
    return outcome.finally(() => {
      ended.abort();
      URL.revokeObjectURL(leash);
    });
  }
}

const others = new Pool();
const [quick, records, library] = [new Lane(1, new Pool()), new Lane(1, others), new Lane(1, others)];
const search = () => new Lane(2, others, { isSearch: true });

/** @type {Record<string, Lane>} By the queues of the table of routes. */
export const LANES = {
  Instant: quick,
  Quick: quick,
  Live: quick,
  Record: records,
  Reading: new Lane(1, others),
  Library: library,
  Write: library,
  Move: search(),
  Long: search(),
  Review: search(),
};
