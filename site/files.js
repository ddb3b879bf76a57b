// Downloads the site's files, checks them and keeps them. The page and the service worker share it.

import { unpack } from "./packing.js";

/**
 * @typedef {object} SiteFile
 * @property {string} path Below the site's root.
 * @property {string} type
 * @property {number} bytes What is downloaded.
 * @property {string} sha256 Of the unpacked file.
 * @property {import("./packing.js").Packing} [packing]
 *
 * @typedef {object} Release One version of the site.
 * @property {string} version
 * @property {Record<string, SiteFile>} files By name, those needed soonest first.
 *
 * @typedef {(bytes: number) => void} OnProgress
 */

/** A download that brings nothing for so long is given up, so that it can be tried again. */
const STALL_MS = 20_000;

/** The host no longer has a file, so it has another version. */
export class Gone extends Error {}
class Garbled extends Error {}

/**
 * Each version has a cache of its own. A tab holds a lock of that name for as long as it runs that version.
 * @param {string} root The site's address, with a slash at the end.
 * @param {string} version
 */
export function cacheName(root, version) {
  return `kumalak ${root} ${version}`;
}

export class Files {
  #root;
  #cache;

  /**
   * @param {string} root
   * @param {string} version
   */
  constructor(root, version) {
    this.#root = root;
    this.#cache = cacheName(root, version);
  }

  /**
   * The file, if this version's cache has it.
   * @param {SiteFile} file
   */
  async kept(file) {
    try {
      return await caches.match(this.#root + file.path, { cacheName: this.#cache });
    } catch {
      return undefined;
    }
  }

  /**
   * Takes the file from an earlier version that had the same, or else from the host.
   * @param {SiteFile} file
   * @param {OnProgress} [onProgress]
   */
  async fetch(file, onProgress) {
    const address = this.#root + file.path;
    const earlier = async () =>
      checked(await /** @type {Response} */ (await caches.match(address)).arrayBuffer(), file);
    return earlier()
      .catch(() => download(address, file, "default", onProgress))
      .catch((error) => {
        if (!(error instanceof Garbled || error instanceof Gone)) throw error;
        // The fault may be in the browser's own cache.
        return download(address, file, "reload", onProgress);
      });
  }

  /**
   * @param {SiteFile} file
   * @param {Blob} contents
   */
  async keep(file, contents) {
    const response = new Response(contents, { headers: { "Content-Type": file.type } });
    await (await caches.open(this.#cache)).put(this.#root + file.path, response);
  }
}

/**
 * @param {string} address
 * @param {SiteFile} file
 * @param {RequestCache} cache
 * @param {OnProgress} [onProgress]
 */
async function download(address, file, cache, onProgress) {
  const stalled = new AbortController();
  const wait = () => setTimeout(() => stalled.abort(new TypeError(`${file.path} has stalled`)), STALL_MS);
  let timer = wait();
  const parts = [];
  onProgress?.(0);
  try {
    const response = await fetch(address, { cache, signal: stalled.signal });
    if (response.status === 404) throw new Gone(file.path);
    if (!response.ok || !response.body) throw new TypeError(`${file.path}: status ${response.status}`);
    const reader = response.body.getReader();
    for (let done = 0, part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = wait();
      parts.push(part.value);
      done += part.value.length;
      onProgress?.(done);
    }
  } finally {
    clearTimeout(timer);
  }
  const contents = await unpack(new Blob(parts), file.packing).catch(() => Promise.reject(new Garbled(file.path)));
  return checked(contents, file);
}

/**
 * @param {BufferSource} contents
 * @param {SiteFile} file
 */
async function checked(contents, file) {
  // Without https there is no digest, but no cache either, and gzip has a checksum of its own.
  const digest = await crypto.subtle?.digest("SHA-256", contents);
  if (digest && btoa(String.fromCharCode(...new Uint8Array(digest))) !== file.sha256) throw new Garbled(file.path);
  return new Blob([contents], { type: file.type });
}
