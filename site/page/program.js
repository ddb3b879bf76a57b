// Fetches and compiles the program, which the page needs even for its words.

/** @import { Setting } from "../messages.js" */
import { ROOT } from "../../crates/kumalak/web/js/platform.js";
import { Gone } from "../files.js";
import { obtain, release } from "./release.js";

const RETRY_MS = 2000;

/** @type {{script: string, setting: Setting}} What a worker is made from. */
export let program;

/** The working memory of one search. A tab that asks for more than the device has is ended without a word. */
function memoryMib() {
  // Only Chrome tells, and any phone may be a small one.
  const guess = matchMedia("(pointer: coarse)").matches ? 2 : 4;
  const gibibytes = /** @type {{deviceMemory?: number}} */ (navigator).deviceMemory ?? guess;
  return gibibytes >= 4 ? 640 : gibibytes >= 2 ? 192 : 64;
}

async function hasStorage() {
  try {
    return Boolean((await navigator.storage.getDirectory()) && navigator.locks);
  } catch {
    return false;
  }
}

/** Tries until the files have come. */
async function download() {
  const [html, bar] = [document.documentElement, document.querySelector(".loading progress")];
  /** @param {number} bytes */
  const onProgress = (bytes) => {
    if (bytes > 0) html.removeAttribute("data-stalled");
    bar?.setAttribute("value", String(bytes / release.files["kumalak.wasm"].bytes));
  };
  for (;;) {
    try {
      return await Promise.all([obtain("kumalak.wasm", onProgress), obtain("worker.js")]);
    } catch (error) {
      const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
      if (error instanceof Gone && visit?.type !== "reload") location.reload();
      html.setAttribute("data-stalled", "");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export async function loadProgram() {
  const [[wasm, script], storage] = await Promise.all([download(), hasStorage()]);
  try {
    const module = await WebAssembly.compile(await wasm.arrayBuffer());
    program = {
      // From a blob, so that a worker starts even if the connection is lost before the service worker is there.
      script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
      setting: { module, origin: location.origin, root: ROOT, memoryMib: memoryMib(), hasStorage: storage },
    };
  } catch (error) {
    document.documentElement.setAttribute("data-unable", "");
    throw error;
  }
}
