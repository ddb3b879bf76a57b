// Names each file by its contents, so that no version can be given another's.

/** @import { Release, SiteFile } from "../files.js" */
/** @import { Packing } from "../packing.js" */
import { createHash } from "node:crypto";
import { parse } from "node:path";
import { gzipSync } from "node:zlib";
import { splitWeights } from "../packing.js";

/** @typedef {SiteFile & {name: string, contents: Buffer}} Built */

/** @type {Record<string, string>} */
const TYPES = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** @param {Buffer | string} contents */
export function sha256(contents) {
  return createHash("sha256").update(contents).digest("base64");
}

/** @param {Buffer | string} contents */
function mark(contents) {
  return createHash("sha256").update(contents).digest("hex").slice(0, 12);
}

/**
 * A file whose address stays the same, as an installed app's manifest and icons must.
 * @param {string} name
 * @param {Buffer | string} text
 * @returns {Built}
 */
export function fixed(name, text) {
  const [contents, type] = [Buffer.from(text), TYPES[parse(name).ext] ?? "application/octet-stream"];
  return { name, path: name, type, bytes: contents.length, sha256: sha256(contents), contents };
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {Built}
 */
export function asset(name, text) {
  return { ...fixed(name, text), path: `assets/${parse(name).name}-${mark(text)}${parse(name).ext}` };
}

/**
 * It does not end in .gz, which some hosts would have the browser unpack, and others not.
 * @param {string} name
 * @param {Buffer} bytes
 * @param {Packing} packing
 * @returns {Built}
 */
export function packed(name, bytes, packing) {
  const contents = gzipSync(packing === "weights" ? splitWeights(bytes) : bytes, { level: 9 });
  const path = `assets/${name}-${mark(bytes)}.bin`;
  return { ...fixed(name, bytes), path, bytes: contents.length, packing, contents };
}

/**
 * @param {Built[]} built
 * @param {string[]} others What else belongs to the version.
 * @returns {Release}
 */
export function describeRelease(built, others) {
  const files = Object.fromEntries(built.map(({ name, contents: _, ...file }) => [name, file]));
  return { version: mark(JSON.stringify([files, others])), files };
}
