// Requests, errors and event streams: what every route of /api/v1 has in common.

import { readEvents } from "./event-stream.js";
import { platform } from "./platform.js";

export const API = "/api/v1";

let language = "en";

/**
 * Chooses the language of the server's messages.
 * @param {string} lang
 */
export function setApiLanguage(lang) {
  language = lang;
}

/** A refusal by the server, in the user's language, or a lost connection (code `offline`). */
export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {number | null} [ply] the index in `moves` of the move at fault
   */
  constructor(code, message, ply = null) {
    super(message);
    this.code = code;
    this.ply = ply;
  }
}

/**
 * Whether a request ended only because its caller aborted it.
 * @param {unknown} error
 */
export function isAbort(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** @param {{code: string, message: string, ply?: number}} error */
function refusal({ code, message, ply }) {
  return new ApiError(code, message, ply);
}

/**
 * Awaits a step of a request, and turns a network failure into the error `offline`.
 * @template T
 * @param {Promise<T>} step
 */
async function online(step) {
  try {
    return await step;
  } catch (error) {
    throw isAbort(error) ? error : new ApiError("offline", String(error));
  }
}

/**
 * The address of a route, in the current language. Empty parameters are left out.
 * @param {string} path
 * @param {Record<string, string | number | boolean | null | undefined>} [query]
 */
export function url(path, query = {}) {
  const given = Object.entries({ lang: language, ...query }).filter(([, value]) => (value ?? "") !== "");
  return `${API}${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * @typedef {object} Call
 * @property {Parameters<typeof url>[1]} [query]
 * @property {unknown} [body] a Blob goes as it is, anything else as JSON
 * @property {AbortSignal} [signal]
 */

/**
 * @param {string} method
 * @param {string} path
 * @param {Call} [call]
 */
export async function send(method, path, { query, body, signal } = {}) {
  const isFile = body instanceof Blob;
  const response = await online(
    platform.request(url(path, query), {
      method,
      signal,
      headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
      body: isFile ? body : JSON.stringify(body),
    }),
  );
  if (!response.ok) throw refusal((await online(response.json())).error);
  return response;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Call} [call]
 * @returns {Promise<any>}
 */
export async function json(method, path, call) {
  return online((await send(method, path, call)).json());
}

/**
 * @template Update
 * @typedef {object} Watch
 * @property {AbortSignal} [signal] stops the search
 * @property {(update: Update) => void} [onUpdate]
 * @property {(progress: import("./api-types.js").Progress) => void} [onProgress]
 * @property {() => void} [onDownload] the site must fetch a network or a table first
 */

/**
 * Runs a search and resolves to its last word.
 * @template Update
 * @param {string} path
 * @param {Call} call
 * @param {Watch<Update>} [watch]
 * @returns {Promise<any>}
 */
export async function search(path, call, { signal, onUpdate, onProgress, onDownload } = {}) {
  const events = readEvents(/** @type {ReadableStream} */ ((await send("POST", path, { ...call, signal })).body));
  for (let next = await online(events.next()); !next.done; next = await online(events.next())) {
    signal?.throwIfAborted();
    const [name, data] = [next.value.name, JSON.parse(next.value.data)];
    if (name === "done") return data;
    if (name === "error") throw refusal(data);
    if (name === "update") onUpdate?.(data);
    if (name === "progress") onProgress?.(data);
    if (name === "download") onDownload?.();
  }
  throw new ApiError("offline", "the answer broke off");
}
