// The program in workers: its answers against the installed one's, stopping, and the device's memory.

import { execFileSync } from "node:child_process";
import { callSite } from "../site-api.js";
import { BINARY, expect, open, sow, startServer } from "../support.js";
import { gamesOf, moves, test } from "./support.js";

const HUGE = "1000000000000000000";
const STARTS = {
  nim: [`${HUGE},4294967297,5`],
  wythoff: [`${HUGE},4294967296`],
  kayles: [`4294967301+${HUGE}+7`],
  tactix: ["6x6", "5x5", "triangle:6"],
  togyz: ["3,t,3S,4/1S,2S,2S,t,4,7S 68 79 S 71"],
};

const lastEvent = (text) => JSON.parse(text.trim().split("data: ").pop());

test("the bench counts the program's nodes, with vector instructions", { tag: "@firefox" }, async ({ page }) => {
  await open(page, "/import");
  const { nodes } = JSON.parse(execFileSync(BINARY, ["lab", "bench", "--json"]));
  expect(await callSite(page, "bench"), "a 32-bit build must search as a 64-bit one").toMatchObject({
    nodes,
    instructions: "SIMD128",
  });
});

test("the site answers as the server does", async ({ request, playwright }) => {
  const server = await startServer();
  const overHttp = await playwright.request.newContext({ baseURL: server.url });
  const compare = async (method, path, data) => {
    const answer = async (api) => {
      const response = await api[method](`/api/v1${path}`, { data });
      const text = (await response.text()).replace(/"time_ms":[\d.]+/g, "");
      return [response.status(), response.headers()["content-type"], text.trim().split("event: ").pop()];
    };
    expect(await answer(request), `${path} ${JSON.stringify(data)}`).toEqual(await answer(overHttp));
  };
  try {
    for (const { name: game, exact } of (await (await request.get("/api/v1/games")).json()).games) {
      await compare("get", `/diagram?game=${game}&lang=kk`);
      await compare("post", "/book", { game });
      for (const start of [null, ...(STARTS[game] ?? [])]) {
        await compare("post", "/state", { game, start });
        if (exact || start) await compare("post", "/solve?lang=ru", { game, start, time_ms: 300_000 });
        for (const level of [1, 4, 7])
          await compare("post", "/choose", { game, start, level, seed: 2 ** 40 + level, time_ms: 30_000 });
      }
    }
    for (const { kind, game, themes, levels: level } of (await (await request.get("/api/v1/drills")).json()).drills)
      await compare("post", "/drills/task", { kind, game, theme: themes.at(-1), level, n: 2 ** 31 });
    await compare("post", "/state", { game: "nim", moves: ["4294967297:1"] });
    await compare("post", "/records/read", `${gamesOf("Әсел")}\n\n1. 76 99 *\n\n4294967297. 76 *`);
    await compare("post", "/library/import", gamesOf("Әсел", "Aida", "Aida"));
    for (const path of [
      "/library/games?name=әсе",
      "/library/explore?game=togyz",
      "/library/export",
      "/nowhere",
      "/state",
    ])
      await compare("get", path);
    await compare("post", "/state", "x".repeat(300_000));
  } finally {
    await server.stop();
  }
  expect((await (await request.put("/api/v1/share", { data: { shared: false } })).json()).error.message).toContain(
    "installed",
  );
});

test("a search stops when it is told, and holds up neither a move nor the library", async ({ page }) => {
  await open(page, "/import");
  const started = [];
  page.on("worker", (worker) => started.push(worker));
  const answers = await page.evaluate(async () => {
    const { request } = await import(document.querySelector("script[type=module]").src);
    const post = (path, body, signal) =>
      request(`/api/v1${path}`, { method: "POST", body: JSON.stringify(body), signal });
    const analyse = async () => {
      const stop = new AbortController();
      const events = (await post("/analyse", { game: "togyz" }, stop.signal)).body
        .pipeThrough(new TextDecoderStream())
        .getReader();
      while (!(await events.read()).value.includes('"depth":10'));
      return stop;
    };
    // Only two run at once, and each would take five minutes.
    for (let count = 0; count < 10; count++) (await analyse()).abort();
    await Promise.all([analyse(), analyse()]);
    const others = [
      post("/choose", { game: "togyz", level: 6 }),
      post("/state", { game: "togyz" }),
      post("/library/games", { game: "togyz" }),
    ];
    return Promise.all(others.map(async (answer) => (await answer).text()));
  });
  expect(answers).toEqual([
    expect.stringContaining("event: done"),
    expect.stringContaining("legal_moves"),
    expect.stringContaining('"id":1'),
  ]);
  expect(started.length, "a stopped search leaves its worker for the next").toBeLessThan(10);
});

test("the table for 7x7 is built once, and kept", async ({ page, request }) => {
  await open(page, "/analysis/tactix?start=7x7");
  await expect(page.getByText("Building a table")).toBeVisible();
  await expect(page.locator(".engine")).toContainText("Proven", { timeout: 200_000 });
  await expect
    .poll(() => page.evaluate(async () => (await (await caches.open("kumalak tables")).keys()).length))
    .toBe(1);
  const events = await (await request.post("/api/v1/solve", { data: { game: "tactix", start: "7x7" } })).text();
  expect(events).not.toContain("event: progress");
  expect(lastEvent(events).outcome).toBe("win");
});

test("what a small device cannot do names the installed program", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 1 }));
  await open(page, "/play/tactix?start=7x7&level=8&side=black&clock=1-0");
  await expect(page.locator(".remark")).toContainText(/best guess.*installed Kumalak program/);
  await open(page, "/library");
  await page.getByRole("button", { name: "Restore a backup" }).click();
  await page
    .locator("dialog [type=file]")
    .setInputFiles({ name: "backup", mimeType: "", buffer: Buffer.alloc(17 << 20) });
  await expect(page.getByRole("alert")).toContainText(/up to 16 MiB; the installed Kumalak program/);
});

test("a worker is refused more memory than the device has", async ({ page, expectedErrors }) => {
  expectedErrors.push(/unreachable|memory/i);
  await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 1 }));
  await open(page, "/import");
  const start = Array(2048).fill(9).join("+");
  const ask = async (plies) => {
    const moves = Array.from({ length: plies }, (_, row) => String(9 * row + 5));
    const body = JSON.stringify({ game: "kayles", start, moves });
    return JSON.parse((await callSite(page, "request", "/api/v1/records/open", { method: "POST", body })).text);
  };
  expect((await ask(1200)).error.code).toBe("worker-failed");
  expect((await ask(2)).moves).toHaveLength(2);
});

test("a worker that runs out of memory is explained, and replaced", async ({ page, expectedErrors }) => {
  expectedErrors.push(/out of memory/);
  await open(page, "/play/togyz?level=3");
  await sow(page, "white", 7);
  await expect(moves(page)).toHaveCount(2);
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      const { readAsArrayBuffer } = FileReaderSync.prototype;
      FileReaderSync.prototype.readAsArrayBuffer = function (blob) {
        const bytes = readAsArrayBuffer.call(this, blob);
        if (new TextDecoder().decode(bytes).includes("level")) throw new RangeError("out of memory");
        return bytes;
      };
    });
  }
  await sow(page, "white", 1);
  await expect(page.getByRole("alert")).toContainText("lack of memory. The installed Kumalak program");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(moves(page)).toHaveCount(4);
});
