// The files of the version that this tab runs: from the cache, or else downloaded once and kept.

/** @import { OnProgress, Release } from "../files.js" */
import { ROOT } from "../../crates/kumalak/web/js/platform.js";
import { cacheName, Files, Gone } from "../files.js";

/** Tables that were built on this device. They name their own format, so every version shares them. */
const BUILT_TABLES = "kumalak tables";

/** @type {Release} */
export const release = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("release")).textContent);
export const HOME = `${location.origin}${ROOT}/`;

const files = new Files(HOME, release.version);
/** @type {Map<string, {contents: Promise<Blob>, listeners: Set<OnProgress>}>} */
const underWay = new Map();
/** @type {Map<string, Blob>} What the cache has refused. */
const unkept = new Map();

// The service worker keeps this version's files for as long as the lock is held.
navigator.locks
  ?.request(cacheName(HOME, release.version), { mode: "shared" }, () => new Promise(() => {}))
  .catch(() => {});

/** @param {string} name */
export async function isKept(name) {
  return Boolean(await files.kept(release.files[name]));
}

/** Whether the cache has refused a file. */
export function lacksRoom() {
  return unkept.size > 0;
}

/** Resolves when no file is on its way. */
export async function whenQuiet() {
  while (underWay.size > 0) await Promise.allSettled([...underWay.values()].map(({ contents }) => contents));
}

/**
 * One of the release's files.
 * @param {string} name
 * @param {OnProgress} [onProgress] Called only if it must be downloaded.
 */
export function obtain(name, onProgress) {
  const listeners = underWay.get(name)?.listeners ?? new Set();
  const contents = underWay.get(name)?.contents ?? load(name, listeners).finally(() => underWay.delete(name));
  underWay.set(name, { contents, listeners });
  if (onProgress) listeners.add(onProgress);
  return contents;
}

/**
 * @param {string} name
 * @param {Set<OnProgress>} listeners
 */
async function load(name, listeners) {
  const file = release.files[name];
  const known = unkept.get(name) ?? (await (await files.kept(file))?.blob());
  if (known) return known;
  /** @type {OnProgress} */
  const onProgress = (bytes) => {
    for (const listener of listeners) listener(bytes);
  };
  try {
    const contents = await files.fetch(file, onProgress);
    await files.keep(file, contents).catch(() => unkept.set(name, contents));
    return contents;
  } catch (error) {
    if (error instanceof Gone) dispatchEvent(new Event("newversion"));
    throw error;
  }
}

/**
 * A table that a worker has built before, or null.
 * @param {string} name
 */
export async function builtTable(name) {
  try {
    return (await (await caches.match(`/${name}`, { cacheName: BUILT_TABLES }))?.blob()) ?? null;
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {Blob} contents
 */
export async function keepTable(name, contents) {
  try {
    await (await caches.open(BUILT_TABLES)).put(`/${name}`, new Response(contents));
  } catch {
    // It lasts as long as the tab, and is built again after that.
  }
}
