// The API's second transport: it takes what `fetch` takes, and has a worker answer.

/** @import { Order, Report } from "../messages.js" */
import QUEUES from "kumalak:queues";
import { API } from "../../crates/kumalak/web/js/api-http.js";
import { t } from "../../crates/kumalak/web/js/i18n.js";
import { showDownload } from "./notices.js";
import { keepReview, recentReviews } from "./recent-reviews.js";
import { builtTable, keepTable, obtain, release } from "./release.js";
import { LANES } from "./workers.js";

/** @type {Order["files"]} What workers have asked for so far. */
const files = new Map();

/**
 * The queue of a route, such as "Write". A wrong address is refused in the quickest.
 * @param {string} method
 * @param {string} address
 */
export function queueOf(method, address) {
  const route = `${method} ${split(address).path}`;
  return QUEUES[route] ?? QUEUES[route.replace(/\/\d+(?=\/|$)/, "/{id}")] ?? "Instant";
}

/** @param {string} address */
function split(address) {
  const { pathname, search } = new URL(address, location.origin);
  return { path: pathname.slice(API.length), query: search.slice(1) };
}

/**
 * @param {string} address
 * @param {RequestInit & {asPage?: boolean}} [init]
 */
export function request(address, { method = "GET", body, signal, asPage = false } = {}) {
  const sent = new Blob(body ? [/** @type {Blob | string} */ (body)] : []);
  return exchange({ method, ...split(address), body: sent, asPage }, queueOf(method, address), signal ?? undefined);
}

/** @returns {Promise<{nodes: number, seconds: number, instructions: string}>} */
export async function bench() {
  return (await exchange("bench", "Long")).json();
}

/**
 * @param {Order["request"]} request
 * @param {string} queue
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
function exchange(request, queue, signal = new AbortController().signal) {
  return new Promise((resolve, reject) => {
    const answer = new Answer(resolve, reject);
    const leave = () => answer.breakOff(signal.reason);
    signal.addEventListener("abort", leave);
    work(request, queue, signal, answer)
      .catch((error) => answer.breakOff(error))
      .finally(() => signal.removeEventListener("abort", leave));
  });
}

/**
 * @param {Order["request"]} request
 * @param {string} queue
 * @param {AbortSignal} signal
 * @param {Answer} answer
 */
async function work(request, queue, signal, answer) {
  const mayRecall = ["Record", "Review", "Write"].includes(queue);
  const order = () => ({ request, files, reviews: mayRecall ? recentReviews() : "[]" });
  /** @param {Report} report */
  const onReport = (report) => {
    if (report.kind === "answer") answer.begin(report);
    if (report.kind === "event") answer.add(report.name, report.data);
    if (report.kind === "review") keepReview(report.line, report.review);
    if (report.kind === "file") {
      files.set(report.name, report.contents);
      keepTable(report.name, report.contents);
    }
  };
  for (;;) {
    const outcome = await LANES[queue].run(order, signal, onReport);
    // A file is fetched even for a job that was stopped, or the next one would lose its worker over it too.
    if (outcome.kind !== "missing") signal.throwIfAborted();
    if (outcome.kind === "done") return answer.end();
    if (outcome.kind === "failed") {
      console.error(outcome.reason);
      return answer.fail({ code: "worker-failed", message: t("site-worker-failed") });
    }
    files.set(outcome.name, await find(outcome.name, () => answer.add("download", "{}")));
  }
}

/**
 * @param {string} name
 * @param {() => void} onDownload
 */
async function find(name, onDownload) {
  if (!Object.hasOwn(release.files, name)) return builtTable(name);
  const shown = showDownload(release.files[name].bytes, onDownload);
  return obtain(name, shown.update).finally(shown.remove);
}

/** A response that is filled as a worker reports. A job that was begun again goes on in the same one. */
class Answer {
  #resolve;
  #reject;
  /** @type {ReadableStreamDefaultController<Uint8Array> | undefined} */
  #events;

  /**
   * @param {(response: Response) => void} resolve
   * @param {(error: unknown) => void} reject
   */
  constructor(resolve, reject) {
    this.#resolve = resolve;
    this.#reject = reject;
  }

  /** @param {Extract<Report, {kind: "answer"}>} report */
  begin({ status, headers, body }) {
    if (this.#events) return;
    /** @param {ReadableStreamDefaultController<Uint8Array>} events */
    const start = (events) => {
      this.#events = events;
    };
    this.#resolve(new Response(body ?? new ReadableStream({ start }), { status, headers }));
  }

  /**
   * @param {string} name
   * @param {string} data
   */
  add(name, data) {
    this.#events?.enqueue(new TextEncoder().encode(`event: ${name}\ndata: ${data}\n\n`));
  }

  end() {
    this.#events?.close();
    this.#events = undefined;
  }

  /** @param {{code: string, message: string}} error */
  fail(error) {
    this.#resolve(new Response(JSON.stringify({ error }), { status: 500 }));
    this.add("error", JSON.stringify(error));
    this.end();
  }

  /** @param {unknown} reason */
  breakOff(reason) {
    this.#reject(reason);
    this.#events?.error(reason);
    this.#events = undefined;
  }
}
