// `npm run site`: builds the site into target/site/.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { requireTools } from "./tools.js";

requireTools();
// These need the packages that were just looked for.
const { bundle, bundleStyles } = await import("./bundle.js");
const { iconFiles } = await import("./icons.js");
const { asset, describeRelease, packed } = await import("./release.js");
const { pageFiles, shellOf } = await import("./pages.js");
const { buildWasm } = await import("./wasm.js");
const { REPOSITORY, TARGET } = await import("./folders.js");

const SITE = join(TARGET, "site");

/** The networks, the book, the drills and the tables: first what the computer's first move needs. */
function shippedFiles() {
  const folders = ["togyz/networks", "togyz/books", "app/drills", "takeaway/src/tactix/tables"];
  const paths = folders.flatMap((name) => {
    const folder = join(REPOSITORY, "crates", name);
    return readdirSync(folder).map((file) => join(folder, file));
  });
  const isFirst = (/** @type {string} */ path) => Number(basename(path).startsWith("togyz."));
  return paths
    .filter((path) => /\.(net|book|drills|table)$/.test(path))
    .sort((one, other) => isFirst(other) - isFirst(one))
    .map((path) => packed(basename(path), readFileSync(path), path.endsWith(".net") ? "weights" : "gzip"));
}

const { wasm, bindings, games, queues } = await buildWasm();
const modules = { "kumalak:wasm": bindings, "kumalak:queues": `export default ${JSON.stringify(queues)}` };
const files = [
  asset("app.js", await bundle("page/main.js", "esm", modules)),
  asset("app.css", await bundleStyles()),
  asset("worker.js", await bundle("worker/main.js", "iife", modules)),
  packed("kumalak.wasm", wasm, "gzip"),
  ...iconFiles(),
  ...shippedFiles(),
];
const serviceWorker = await bundle("service-worker.js", "iife");
const release = describeRelease(files, [serviceWorker, shellOf({ version: "", files: {} })]);
const shell = shellOf(release);

rmSync(SITE, { recursive: true, force: true });
for (const { path, contents } of [
  ...files,
  ...pageFiles(shell, games),
  { path: "service-worker.js", contents: `self.KUMALAK = ${JSON.stringify({ release, shell })};\n${serviceWorker}` },
]) {
  mkdirSync(dirname(join(SITE, path)), { recursive: true });
  writeFileSync(join(SITE, path), contents);
}
console.log(`The site is in ${SITE}. Any file server can show it, under any path.`);
