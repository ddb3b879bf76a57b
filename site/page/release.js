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
/** @typedef {{contents: Promise<Blob>, listeners: OnProgress[], bytes?: number}} Errand */
/** @type {Map<string, Errand>} */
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
  const errand = underWay.get(name) ?? begin(name);
  if (onProgress) errand.listeners.push(onProgress);
  if (errand.bytes !== undefined) onProgress?.(errand.bytes);
  return errand.contents;
}

/** @param {string} name */
function begin(name) {
  /** @type {OnProgress} */
  const onProgress = (bytes) => {
    errand.bytes = bytes;
    for (const listener of errand.listeners) listener(bytes);
  };
  /** @type {Errand} */
  const errand = { contents: load(name, onProgress).finally(() => underWay.delete(name)), listeners: [] };
  underWay.set(name, errand);
  return errand;
}

/**
 * @param {string} name
 * @param {OnProgress} onProgress
 */
async function load(name, onProgress) {
  const file = release.files[name];
  const known = unkept.get(name) ?? (await (await files.kept(file))?.blob());
  if (known) return known;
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
