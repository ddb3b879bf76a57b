// A worker: answers one request of the API at a time.

/** @import { ApiRequest, Order, Setting } from "../messages.js" */
import start, { bench, Door, Job } from "kumalak:wasm";
import { withLibrary } from "./library-turn.js";
import { answer, begin, Missing, tell, whyFailed } from "./page.js";

/** @param {Setting} setting */
async function open({ module, origin, root, memoryMib, hasStorage }) {
  const { memory } = await start({ module_or_path: module });
  return { door: new Door(origin, root, memoryMib), memory, hasStorage };
}

/**
 * @param {ApiRequest} request
 * @param {Awaited<ReturnType<typeof open>>} opened
 */
async function run({ method, path, query, body, asPage }, { door, hasStorage }) {
  const job = new Job(door, method, path, query, body.size, asPage);
  if (job.wantsBody()) job.setBody(new Uint8Array(new FileReaderSync().readAsArrayBuffer(body)));
  while (!job.isDone()) {
    if (job.usesLibrary()) await withLibrary(hasStorage, () => job.step());
    else job.step();
  }
  job.free();
}

self.onmessage = (/** @type {MessageEvent<Setting>} */ { data: setting }) => {
  const opening = open(setting);
  self.onmessage = async (/** @type {MessageEvent<Order>} */ { data: order }) => {
    try {
      const opened = await opening;
      begin(order);
      if (order.request === "bench") answer(200, "[]", new TextEncoder().encode(bench()));
      else await run(order.request, opened);
      tell({ kind: "done", memoryBytes: opened.memory.buffer.byteLength });
    } catch (error) {
      // Either leaves the WebAssembly in the middle of its work, so the page ends this worker.
      if (error instanceof Missing) tell({ kind: "missing", name: error.message });
      else tell({ kind: "failed", reason: whyFailed(error) });
    }
  };
};
