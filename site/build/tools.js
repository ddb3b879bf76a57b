// Says what the build needs and the machine lacks, all at once.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { REPOSITORY } from "./folders.js";

export const WASM = "wasm32-unknown-unknown";

/**
 * What a command prints, or nothing if it fails.
 * @param {string} program
 * @param {string[]} flags
 */
function output(program, ...flags) {
  const { status, stdout } = spawnSync(program, flags, { cwd: REPOSITORY, encoding: "utf8" });
  return status === 0 ? stdout.trim() : "";
}

/** @param {string} name */
function hasPackage(name) {
  try {
    return Boolean(createRequire(import.meta.url).resolve(name));
  } catch {
    return false;
  }
}

export function requireTools() {
  const library = output("rustc", "--print", "target-libdir", "--target", WASM);
  const clang = process.env[`CC_${WASM.replaceAll("-", "_")}`] ?? "clang";
  const needs = [
    [["esbuild", "@resvg/resvg-js"].every(hasPackage), "the npm packages: run `npm ci`"],
    [library, "Rust: see https://www.rust-lang.org/tools/install"],
    [existsSync(library), `Rust's WebAssembly target: run \`rustup target add ${WASM}\``],
    [
      output(clang, "--print-targets").includes("wasm32"),
      "a clang that compiles to WebAssembly, for SQLite: run `apt-get install clang llvm`, `brew install llvm` or " +
        "`winget install LLVM.LLVM`, and put it first on PATH",
    ],
  ];
  const lacking = needs.filter(([isThere]) => !isThere).map(([, advice]) => `  - ${advice}`);
  if (lacking.length === 0) return;
  console.error(`To build the site, install\n${lacking.join("\n")}`);
  process.exit(1);
}
