// Makes the site's page from the server's, and a copy of it at each address, since a file server knows no routes.

/** @import { Release } from "../files.js" */
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { transformSync } from "esbuild";
import { GAME_PAGES, PAGES, SUBPAGES } from "../../crates/kumalak/web/js/page-names.js";
import { REPOSITORY, WEB } from "./folders.js";
import { WOOD } from "./icons.js";
import { sha256 } from "./release.js";

/** @param {string[]} path */
function read(...path) {
  return readFileSync(join(...path), "utf8");
}

/**
 * A static host sends no headers of ours. The printable pages have their styles inside them, and the workers their
 * scripts and leashes in blobs.
 * @param {string[]} scripts
 */
function policy(scripts) {
  return [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${scripts.map((script) => `'sha256-${sha256(script)}'`).join(" ")}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "worker-src 'self' blob:",
    "connect-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join("; ");
}

/** @param {Release} release */
export function shellOf(release) {
  const scripts = [
    read(REPOSITORY, "site/page/locate.js"),
    read(WEB, "js/browser-check.js"),
    read(WEB, "js/early-theme.js"),
  ].map((source) => transformSync(source, { minifyWhitespace: true, charset: "utf8" }).code.trim());
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy(scripts)}">`,
    '<meta name="referrer" content="same-origin">',
    // Or a browser would ask for one at the host's root.
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(read(WEB, "icon.svg"))}">`,
    `<meta name="theme-color" content="${WOOD}">`,
    `<script type="application/json" id="release">${JSON.stringify(release)}</script>`,
    ...scripts.map((script) => `<script>${script}</script>`),
  ];
  return read(WEB, "index.html")
    .replace(/\s*<(link|script) .*/g, "")
    .replace("</head>", () => `${head.join("\n")}</head>`)
    .replace("<main ", '<main aria-busy="true" ')
    .replace("</main>", () => `${read(REPOSITORY, "site/page/loading.html")}</main>`);
}

/**
 * @param {string} shell
 * @param {string[]} games
 */
export function pageFiles(shell, games) {
  const addresses = [...PAGES, ...SUBPAGES, ...GAME_PAGES.flatMap((page) => games.map((game) => `${page}/${game}`))];
  const pages = addresses.map((address) => ({
    path: posix.join(address, "index.html"),
    contents: shell.replace("<html ", `<html data-depth="${address.split("/").filter(Boolean).length}" `),
  }));
  return [...pages, { path: "404.html", contents: shell }];
}
