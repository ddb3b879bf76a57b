// What the WebAssembly asks of the page, and tells it. crates/worker/src/page.rs has the other side.

/** @import { Order, Report } from "../messages.js" */

/** A look at the leash costs about a millisecond. */
const LOOK_EVERY_MS = 50;

/** Ends a job for want of the file that its message names. */
export class Missing extends Error {}

/** @type {Order} */
let order;
let nextLook = 0;
let panic = "";

/** @param {Order} next */
export function begin(next) {
  order = next;
  nextLook = performance.now() + LOOK_EVERY_MS;
}

/**
 * @param {Report} report
 * @param {Transferable[]} [transfer]
 */
export function tell(report, transfer = []) {
  postMessage(report, transfer);
}

/**
 * @param {number} status
 * @param {string} headers
 * @param {Uint8Array} [view] It lies in the WebAssembly's own memory.
 */
export function answer(status, headers, view) {
  const body = view?.slice();
  tell({ kind: "answer", status, headers: JSON.parse(headers), body }, body && [body.buffer]);
}

/**
 * @param {string} name
 * @param {string} data
 */
export function event(name, data) {
  tell({ kind: "event", name, data });
}

/**
 * A static host allows no shared memory, and Chrome lets a terminated worker run on for two seconds. But even a busy
 * worker can see that a blob's address was revoked.
 */
export function hasLeft() {
  if (performance.now() < nextLook) return false;
  try {
    const look = new XMLHttpRequest();
    look.open("GET", order.leash, false);
    look.send();
    nextLook = performance.now() + LOOK_EVERY_MS;
    return false;
  } catch {
    // The job has its stop signal now.
    nextLook = Infinity;
    return true;
  }
}

/** @param {string} message */
export function reportPanic(message) {
  panic = message;
}

/** @param {unknown} error */
export function whyFailed(error) {
  return panic || String(error);
}

/** @param {string} name */
function file(name) {
  const known = order.files.get(name);
  if (known === undefined) throw new Missing(name);
  return known;
}

/** @param {string} name */
export function hasFile(name) {
  return file(name) !== null;
}

/** @param {string} name */
export function readFile(name) {
  const contents = file(name);
  return contents && new Uint8Array(new FileReaderSync().readAsArrayBuffer(contents));
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function writeFile(name, bytes) {
  tell({ kind: "file", name, contents: new Blob([bytes]) });
}

/** @param {string} line */
export function findReview(line) {
  return /** @type {Map<string, string>} */ (new Map(JSON.parse(order.reviews))).get(line);
}

/**
 * @param {string} line
 * @param {string} review
 */
export function keepReview(line, review) {
  tell({ kind: "review", line, review });
}
