// Joins the scripts, and the style sheets, so that a slow connection waits for few files.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { REPOSITORY, WEB } from "./folders.js";

const SOURCE = join(REPOSITORY, "site");
/** @satisfies {import("esbuild").BuildOptions} */
const COMMON = {
  absWorkingDir: SOURCE,
  bundle: true,
  minify: true,
  write: false,
  charset: "utf8",
  target: ["chrome108", "firefox113", "safari16.4"],
};

/**
 * @param {string} entry
 * @param {"esm" | "iife"} format
 * @param {Record<string, string>} [made] The text of each module that has no file.
 */
export async function bundle(entry, format, made = {}) {
  /** @type {import("esbuild").Plugin["setup"]} */
  const setup = (plugin) => {
    plugin.onResolve({ filter: /^kumalak:page$/ }, () => ({ path: join(SOURCE, "worker/page.js") }));
    plugin.onResolve({ filter: /^kumalak:/ }, ({ path }) => ({ path, namespace: "made" }));
    plugin.onLoad({ filter: /./, namespace: "made" }, ({ path }) => ({ contents: made[path] }));
  };
  const { outputFiles } = await build({ ...COMMON, entryPoints: [entry], format, plugins: [{ name: "made", setup }] });
  return outputFiles[0].text;
}

/** Those that index.html names, in its order, and the site's own. */
export async function bundleStyles() {
  const named = readFileSync(join(WEB, "index.html"), "utf8").matchAll(/rel="stylesheet" href="(.*?)"/g);
  const paths = [...[...named].map(([, path]) => `../crates/kumalak/web${path}`), "./page/site.css"];
  const stdin = { contents: paths.map((path) => `@import "${path}";`).join(""), resolveDir: SOURCE };
  const { outputFiles } = await build({ ...COMMON, stdin: { ...stdin, loader: "css" }, loader: { ".svg": "dataurl" } });
  return outputFiles[0].text;
}
