// `npm run bench`: measures the site beside the installed program. It needs Linux, `npm run site` and a release build.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromium as settings } from "../playwright.config.js";
import { SITE, startFileServer } from "./file-server.js";
import { callSite } from "./site-api.js";

const PROGRAM = process.env.KUMALAK_BINARY ?? join(import.meta.dirname, "../target/release/kumalak");
const ROUNDS = 5;
const BYTES_A_MS = 10e6 / 8 / 1000;
const ROUND_TRIP_MS = 40;
const READY = ".board[data-ready=true]";

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
const spread = (values, digits = 0) =>
  `${median(values).toFixed(digits)} (${Math.min(...values).toFixed(digits)} to ${Math.max(...values).toFixed(digits)})`;
const gzipped = (bodies) =>
  (bodies.reduce((sum, body) => sum + Math.min(body.length, gzipSync(body).length), 0) / 1e6).toFixed(2);

/** Runs `work` in a browser of its own, with the profile in `folder`. */
async function inBrowser(folder, work) {
  const context = await chromium.launchPersistentContext(folder, {
    ...settings.launchOptions,
    reducedMotion: "reduce",
  });
  const session = await context.browser().newBrowserCDPSession();
  const processes = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo;
  const [page] = context.pages();
  page.setDefaultTimeout(120_000);
  try {
    return await work(page, processes);
  } finally {
    await context.close();
  }
}

async function withProfile(work) {
  const folder = mkdtempSync(join(tmpdir(), "kumalak-bench-"));
  return work(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

const onFirstVisit = (work) => withProfile((folder) => inBrowser(folder, work));

/** All answers share one line of 10 Mbit/s. Nothing is compressed on the way. */
function slowLine(host) {
  let freeAt = 0;
  host.deliver = async (response, body) => {
    await pause(ROUND_TRIP_MS);
    for (let at = 0; at < body.length; at += 16_384) {
      const part = body.subarray(at, at + 16_384);
      freeAt = Math.max(freeAt, performance.now() - 5) + part.length / BYTES_A_MS;
      await pause(freeAt - performance.now());
      response.write(part);
    }
    response.end();
  };
}

/** DevTools slows only the page's own thread. This stops the whole browser for three quarters of the time. */
async function slowed(processes, work) {
  const group = -(await processes()).find(({ type }) => type === "browser").id;
  let isWorking = true;
  const brake = (async () => {
    while (isWorking) {
      const began = performance.now();
      await pause(4);
      process.kill(group, "SIGSTOP");
      await pause(3 * (performance.now() - began));
      process.kill(group, "SIGCONT");
    }
  })();
  try {
    return await work();
  } finally {
    isWorking = false;
    await brake;
  }
}

/** The milliseconds from asking for the address until the board takes a move. */
async function timeToFirstMove(page, address) {
  await page.addInitScript((ready) => {
    window.readyAt = new Promise((resolve) =>
      new MutationObserver(() => document.querySelector(ready) && resolve(performance.now())).observe(document, {
        subtree: true,
        childList: true,
        attributes: true,
      }),
    );
  }, READY);
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate(() => window.readyAt);
}

async function speed(host) {
  await onFirstVisit(async (page) => {
    await timeToFirstMove(page, `${host.url}play/togyz`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const [native, site] = [[], []];
    for (let round = 0; round < 2 * ROUNDS; round++) {
      native.push(JSON.parse(execFileSync(PROGRAM, ["lab", "bench", "--json"])));
      site.push(await callSite(page, "bench"));
    }
    const speeds = [native.map((run) => run.nodes_per_second), site.map((run) => run.nodes / run.seconds)];
    console.log(
      `Nodes: ${[...new Set(native.map((run) => run.nodes))]} native, ${[...new Set(site.map((run) => run.nodes))]} in the browser`,
    );
    console.log(`Nodes a second: ${spread(speeds[0])} native, ${spread(speeds[1])} in the browser`);
    console.log(`The browser's share: ${((100 * median(speeds[1])) / median(speeds[0])).toFixed(1)}%`);
  });
}

async function downloads(host) {
  for (const game of [
    "togyz?level=3",
    "togyz?level=8",
    "togyz?level=8&moves=1+1+3+3+5+5+2+2",
    "bestemshe?level=8",
    "nim?level=8",
  ]) {
    await onFirstVisit(async (page) => {
      // The rest would come in the background, and is not waited for.
      await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
      host.sent.length = 0;
      await page.goto(`${host.url}play/${game}&side=black`);
      await page.locator(READY).waitFor();
      console.log(`Before the computer's first move in ${game}: ${gzipped(host.sent.map(({ body }) => body))} MB`);
    });
  }
  const files = readdirSync(SITE, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  console.log(`The whole site: ${gzipped(files.map((file) => readFileSync(join(file.parentPath, file.name))))} MB`);
}

/** What DevTools calls a fourfold slowdown. */
async function slowedByDevTools(page, work) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return work();
}

async function visits(host) {
  await visitSlowly(host, "The page slowed fourfold", (page, _, work) => slowedByDevTools(page, work));
  await visitSlowly(host, "The whole browser slowed fourfold", (_, processes, work) => slowed(processes, work));
}

async function visitSlowly(host, title, slowly) {
  const [first, reply, later, address] = [[], [], [], `${host.url}play/togyz?level=3`];
  slowLine(host);
  for (let round = 0; round < ROUNDS; round++) {
    await withProfile(async (folder) => {
      await inBrowser(folder, async (page, processes) => {
        await slowly(page, processes, async () => {
          first.push(await timeToFirstMove(page, address));
          await page.keyboard.press("7");
          const began = performance.now();
          await page.locator(".moves .move").nth(1).waitFor();
          reply.push(performance.now() - began);
        });
        await page.evaluate(async () => void (await navigator.serviceWorker.ready));
      });
      await inBrowser(folder, async (page, processes) => {
        // A browser is busy with its own start for a while.
        await pause(2000);
        later.push(await slowly(page, processes, () => timeToFirstMove(page, address)));
      });
    });
  }
  console.log(`${title}, at 10 Mbit/s. First visit: ${spread(first)} ms; the first reply: ${spread(reply)} ms`);
  console.log(`A later visit, in a restarted browser: ${spread(later)} ms`);
}

/** Level 8 against its own hints, for a whole game. */
async function memory(host) {
  await onFirstVisit(async (page, processes) => {
    await timeToFirstMove(page, `${host.url}play/togyz?level=8`);
    // From within the page, since Playwright's own searching of it would add tens of megabytes.
    const game = page.evaluate(async (ready) => {
      const find = (selector) => document.querySelector(selector);
      const until = async (isThere) => {
        while (!isThere()) await new Promise((resolve) => setTimeout(resolve, 100));
      };
      const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
      const plies = () => document.querySelectorAll(".moves .move").length;
      const isOver = () => find(".stage:not([data-result='*'])");
      for (let next = 0; ; next += 2) {
        await until(() => isOver() || (plies() === next && find(ready)));
        if (isOver()) return;
        press("h");
        await until(() => find(".remark a"));
        press(find(".remark").textContent.match(/\d/)[0]);
      }
    }, READY);
    // Chrome resets the kernel's record of the peak now and then, so it is read all along.
    const peaks = { VmHWM: 0, RssAnon: 0 };
    for (let isOver = false; !isOver; isOver = await Promise.race([game.then(() => true), pause(250)])) {
      for (const { id } of (await processes()).filter(({ type }) => type === "renderer")) {
        const status = await readFile(`/proc/${id}/status`, "utf8").catch(() => "");
        for (const name of Object.keys(peaks))
          peaks[name] = Math.max(peaks[name], (status.match(`${name}:\\s*(\\d+)`)?.[1] ?? 0) >> 10);
      }
    }
    console.log(`A game of ${await page.locator(".moves .move").count()} plies at level 8, on a first visit:`);
    console.log(`the tab's process peaks at ${peaks.VmHWM} MiB, and its own data at ${peaks.RssAnon} MiB`);
  });
}

async function delays(host) {
  await onFirstVisit(async (page) => {
    await timeToFirstMove(page, `${host.url}play/togyz`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const times = await page.evaluate(async () => {
      const { request } = await import(document.querySelector("script[type=module]").src);
      const post = (path, body, signal) =>
        request(`/api/v1${path}`, { method: "POST", body: JSON.stringify(body), signal });
      const times = {};
      const time = async (name, work) => {
        const began = performance.now();
        await work();
        times[name] = [...(times[name] ?? []), performance.now() - began];
      };
      let stop;
      for (let round = 0; round < 15; round++) {
        stop?.abort();
        stop = new AbortController();
        await time("The next analysis's first line", async () => {
          await (await post("/analyse", { game: "togyz" }, stop.signal)).body.getReader().read();
        });
        await time("A move", () => post("/state", { game: "togyz", moves: ["7"] }));
        await time("Saving a game", () =>
          post("/library/games", { game: "togyz", moves: ["7"], tags: { White: `${round}` } }),
        );
        await time("Listing the library", () => request("/api/v1/library/games"));
      }
      return times;
    });
    for (const [name, all] of Object.entries(times)) console.log(`${name}, while an analysis runs: ${spread(all)} ms`);
  });
}

const PARTS = { speed, downloads, visits, delays, memory };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  const host = await startFileServer();
  await PARTS[name](host).finally(host.stop);
}
