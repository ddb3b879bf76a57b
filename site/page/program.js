// Fetches and compiles the program, which the page needs even for its words.

/** @import { Setting } from "../messages.js" */
import { ROOT } from "../../crates/kumalak/web/js/platform.js";
import { Gone } from "../files.js";
import { obtain, release } from "./release.js";

const RETRY_MS = 2000;

/** @type {Setting} */
let setting;
/** A blob's address, so that a worker starts even if the connection is lost before the service worker is there. */
let script = "";
/** @type {Worker[]} One is started while the program is compiled. */
const early = [];

/** Whether the browser lets the site keep a library. */
export function grantsStorage() {
  return setting.hasStorage;
}

export function startWorker() {
  const worker = early.pop() ?? new Worker(script);
  worker.postMessage(setting);
  return worker;
}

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

/**
 * Tries until the file has come.
 * @param {string} name
 * @param {Element | null} [bar]
 */
async function download(name, bar) {
  const html = document.documentElement;
  /** @param {number} bytes */
  const onProgress = (bytes) => {
    if (bytes > 0) html.removeAttribute("data-stalled");
    bar?.setAttribute("value", String(bytes / release.files[name].bytes));
  };
  for (;;) {
    try {
      return await obtain(name, onProgress);
    } catch (error) {
      const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
      // The browser may have kept the page of a version that the host no longer has.
      if (error instanceof Gone && visit?.type !== "reload") location.reload();
      html.setAttribute("data-stalled", "");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

async function compile() {
  const wasm = await download("kumalak.wasm", document.querySelector(".loading progress"));
  return WebAssembly.compileStreaming(new Response(wasm));
}

async function startEarly() {
  script = URL.createObjectURL(await download("worker.js"));
  early.push(new Worker(script));
}

export async function loadProgram() {
  try {
    const [module, storage] = await Promise.all([compile(), hasStorage(), startEarly()]);
    setting = { module, origin: location.origin, root: ROOT, memoryMib: memoryMib(), hasStorage: storage };
  } catch (error) {
    document.documentElement.setAttribute("data-unable", "");
    throw error;
  }
}
