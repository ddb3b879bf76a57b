// Compiles crates/worker, and asks the result for the games and the routes.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { CARGO_TARGET, REPOSITORY } from "./folders.js";
import { WASM } from "./tools.js";

/** @param {string[]} flags */
function cargo(...flags) {
  // Either would take the place of the flags in .cargo/config.toml, which turn the vector instructions on.
  const { RUSTFLAGS: _, CARGO_ENCODED_RUSTFLAGS: __, ...env } = process.env;
  const { status } = spawnSync("cargo", flags, { cwd: REPOSITORY, env, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

/** @returns {Promise<{wasm: Buffer, bindings: string, games: string[], queues: Record<string, string>}>} */
export async function buildWasm() {
  const [folder, worker] = [join(CARGO_TARGET, WASM, "browser"), ["--locked", "--package", "kumalak-worker"]];
  cargo("build", ...worker, "--target", WASM, "--profile", "browser");
  cargo("run", ...worker, "--features", "bind", "--example", "bind", join(folder, "kumalak_worker.wasm"), folder);
  const wasm = readFileSync(join(folder, "kumalak_worker_bg.wasm"));
  const bindings = readFileSync(join(folder, "kumalak_worker.js"), "utf8");

  const source = await bundle("kumalak:wasm", "esm", { "kumalak:wasm": bindings });
  const { initSync, describe } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  initSync({ module: wasm });
  return { wasm, bindings, ...JSON.parse(describe()) };
}
