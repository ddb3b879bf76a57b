import { join, resolve } from "node:path";

export const REPOSITORY = join(import.meta.dirname, "../..");
export const WEB = join(REPOSITORY, "crates/kumalak/web");
export const TARGET = join(REPOSITORY, "target");
/** Where Cargo builds. */
export const CARGO_TARGET = resolve(REPOSITORY, process.env.CARGO_TARGET_DIR ?? TARGET);
