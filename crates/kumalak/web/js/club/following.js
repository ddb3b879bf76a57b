// Keeps a page up with the server, through sleeping phones, dead connections and restarts.

/** @import { Room } from "../api-types.js" */
import { ApiError, isAbort, send } from "../api-http.js";
import { persist } from "../connection.js";
import { readEvents } from "../event-stream.js";
import { pause } from "../ui/timing.js";

/** The server sends something every four seconds. */
const SILENCE_MS = 10_000;
const POLL_MS = 2000;

/** @param {AbortSignal} signal */
async function whenShown(signal) {
  while (document.hidden && !signal.aborted) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true, signal }));
  }
  signal.throwIfAborted();
}

/**
 * A connection that ends when it falls silent, and when the tab is hidden: a browser has only six for all its tabs.
 * @param {string} path
 * @param {Parameters<typeof send>[2]} call
 * @param {AbortSignal} signal
 */
async function connect(path, call, signal) {
  const line = new AbortController();
  const hangUp = () => line.abort();
  signal.addEventListener("abort", hangUp, { signal: line.signal });
  document.addEventListener("visibilitychange", hangUp, { signal: line.signal });
  let timer = setTimeout(hangUp, SILENCE_MS);
  line.signal.addEventListener("abort", () => clearTimeout(timer));
  /** @type {TransformerTransformCallback<Uint8Array, Uint8Array>} */
  const transform = (bytes, onward) => {
    clearTimeout(timer);
    timer = setTimeout(hangUp, SILENCE_MS);
    onward.enqueue(bytes);
  };
  try {
    const { body } = await send("GET", path, { ...call, signal: line.signal });
    return {
      events: readEvents(/** @type {ReadableStream} */ (body).pipeThrough(new TransformStream({ transform }))),
      hangUp,
    };
  } catch (error) {
    hangUp();
    // A library that fails may well work again.
    const mayPass = isAbort(error) || (error instanceof ApiError && error.code === "club-library-failed");
    throw mayPass && !signal.aborted ? new ApiError("offline", "no answer") : error;
  }
}

/**
 * Hears of rooms until the server has no more to say. It fails if the server refuses.
 * @param {string} path
 * @param {Parameters<typeof send>[2]} call
 * @param {{signal: AbortSignal, onConnect: () => void, onRoom: (room: Room) => void, onBreak: () => void}} listener
 */
export async function follow(path, call, { signal, onConnect, onRoom, onBreak }) {
  for (;;) {
    const { events, hangUp } = await persist(() => whenShown(signal).then(() => connect(path, call, signal)), signal);
    const began = performance.now();
    onConnect();
    // However it broke, the next connection tells all again.
    const next = () => events.next().catch(() => null);
    for (let event = await next(); event && !event.done && !signal.aborted; event = await next()) {
      if (event.value.name === "done") return hangUp();
      onRoom(JSON.parse(event.value.data));
    }
    hangUp();
    signal.throwIfAborted();
    onBreak();
    if (!document.hidden) await pause(began + 1000 - performance.now(), signal);
  }
}

/**
 * Asks again and again while the tab is shown, for what changes seldom. It fails if the server refuses.
 * @param {() => Promise<unknown>} ask
 * @param {AbortSignal} signal
 * @returns {Promise<never>}
 */
export async function poll(ask, signal) {
  for (;;) {
    await pause(POLL_MS, signal);
    await whenShown(signal);
    await persist(ask, signal).catch((error) => {
      if (!(error instanceof ApiError && /library/.test(error.code))) throw error;
    });
  }
}
