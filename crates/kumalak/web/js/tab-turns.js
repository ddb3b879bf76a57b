// A browser opens six connections to a host for all its tabs together, and a long search holds one. So the tabs take
// turns. Web Locks would do this, but a guest's page is not a secure context.

import { pause } from "./ui/timing.js";

/** This leaves connections for live analysis, moves and pages. */
const AT_ONCE = 3;
/** The wait for other tabs to answer. One that was closed or has crashed gives no answer, and so holds no turn. */
const ROLL_CALL_MS = 500;

/**
 * Whether so many older jobs answer a roll call that this one must wait.
 * @param {BroadcastChannel} channel
 * @param {number} ticket
 * @param {AbortSignal} signal
 */
async function mustWait(channel, ticket, signal) {
  const older = new Set();
  const count = (/** @type {MessageEvent} */ { data }) => data.here < ticket && older.add(data.here);
  channel.addEventListener("message", count);
  channel.postMessage({ asking: ticket });
  await pause(ROLL_CALL_MS, signal);
  channel.removeEventListener("message", count);
  return older.size >= AT_ONCE;
}

/**
 * Runs a long job that is safe to begin again. It begins at once, since its answer may be known already, and is put off
 * if it turns out that the other tabs have enough such jobs.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} job
 * @param {AbortSignal} signal
 * @param {() => unknown} onWait
 * @returns {Promise<T>}
 */
export async function inTurn(job, signal, onWait) {
  const [channel, ticket] = [new BroadcastChannel("long-jobs"), Date.now() + Math.random()];
  channel.addEventListener("message", ({ data }) => data.asking > ticket && channel.postMessage({ here: ticket }));
  const firstTry = new AbortController();
  const giveUp = () => firstTry.abort();
  signal.addEventListener("abort", giveUp);
  try {
    signal.throwIfAborted();
    const answer = job(firstTry.signal);
    const isPutOff = await Promise.race([answer.then(() => false), mustWait(channel, ticket, firstTry.signal)]);
    if (!isPutOff) return await answer;
    giveUp();
    signal.throwIfAborted();
    onWait();
    while (await mustWait(channel, ticket, signal)) signal.throwIfAborted();
    signal.throwIfAborted();
    return await job(signal);
  } finally {
    giveUp();
    signal.removeEventListener("abort", giveUp);
    channel.close();
  }
}
