// The workers of all tabs take turns at the library. No tab owns it, so one that is closed or asleep holds up no other.

import { closeStorage, missStorage, openStorage, refuseStorage } from "kumalak:wasm";

/** Tabs of every version must agree on it. */
const LOCK = "kumalak library";
/** As long as the installed program waits for another's write. */
const PATIENCE_MS = 60_000;
/** A worker that was ended gives up its lock some time before its files. */
const STILL_OPEN = ["NoModificationAllowedError", "InvalidStateError"];
const RETRY_MS = 100;
const RETRIES = 100;

/** If this fails, the step gets the reason when it asks for the library. */
async function open() {
  for (let tries = 0; tries < RETRIES; tries++) {
    const error = await openStorage().catch((error) => error);
    if (!STILL_OPEN.includes(error?.name)) return;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * @param {() => unknown} prepare
 * @param {() => void} step
 */
async function run(prepare, step) {
  await prepare();
  step();
  closeStorage();
}

/**
 * @param {boolean} hasStorage
 * @param {() => void} step
 */
export async function withLibrary(hasStorage, step) {
  if (!hasStorage) return run(refuseStorage, step);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    await navigator.locks.request(LOCK, { signal }, () => run(open, step));
  } catch (error) {
    if (error !== signal.reason) throw error;
    await run(missStorage, step);
  }
}
