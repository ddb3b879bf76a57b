// What the browser tests share: a server with a scratch data folder or the site, a watch on the console, and ways to move.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { startFileServer } from "./file-server.js";
import { holdWorkers, siteRequest } from "./site-api.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const BINARY = process.env.KUMALAK_BINARY ?? join(import.meta.dirname, "../target/debug/kumalak");

const SHARING = ["--share-host", "127.0.0.2"];
const API = "**/api/v1/**";
/** Uneven, so that answers overtake each other, and the same in every run. */
const DELAYS_MS = [700, 250, 550, 300, 650, 400, 250];

/** Starts `kumalak serve`. Sharing opens only a second loopback address. */
export async function startServer({ port = 0, host = "", home = mkdtempSync(join(tmpdir(), "kumalak-e2e-")) } = {}) {
  const flags = ["--port", String(port), "--no-open", "--json", ...(host ? ["--host", host] : SHARING)];
  const child = spawn(BINARY, ["serve", ...flags], {
    env: { ...process.env, KUMALAK_HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const failed = exited.then(([code]) => Promise.reject(new Error(`${BINARY} ended with status ${code}`)));
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
  const stop = async () => {
    child.kill();
    await exited;
    rmSync(home, { recursive: true, force: true });
  };
  /** With no chance to save anything. Its data stays. */
  const kill = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  return { ...JSON.parse(line), home, stop, kill };
}

export function delayRequests(context) {
  let count = 0;
  return context.route(API, async (route) => {
    await setTimeout(DELAYS_MS[count++ % DELAYS_MS.length]);
    await route.fallback();
  });
}

/** Gives a function that fails unless each error in the context's consoles matches one of `expected`. */
export function watchErrors(context, expected) {
  const errors = [];
  context.on(
    "console",
    (message) => message.type() === "error" && errors.push(`${message.text()} ${message.location().url}`),
  );
  context.on("weberror", (error) => errors.push(String(error.error().stack)));
  return () => expect(errors.filter((text) => !expected.some((pattern) => pattern.test(text)))).toEqual([]);
}

export const test = base.extend({
  /** Whether the app is the site, from a file server. */
  onSite: [false, { option: true, scope: "worker" }],
  server: [
    async ({ onSite }, use) => {
      const server = await (onSite ? startFileServer({ hasNotFoundPage: true }) : startServer());
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  request: async ({ request, onSite, context }, use) => {
    let opened;
    const tab = () => {
      opened ??= openBehind(context, "/import");
      return opened;
    };
    await use(onSite ? siteRequest(tab) : request);
  },
  /** Whether every request to the API takes 250 to 700 ms longer. */
  delayed: [false, { option: true }],
  context: async ({ context, delayed }, use) => {
    if (delayed) await delayRequests(context);
    await use(context);
  },
  /** Any console error fails the test, unless it matches a pattern that the test pushed here. */
  expectedErrors: [
    async ({ context }, use) => {
      const expected = [];
      const check = watchErrors(context, expected);
      await use(expected);
      check();
    },
    { auto: true },
  ],
});

/** For tests that each need a library of their own, and so a server. On the site every test has one. */
export const testWithLibrary = test.extend({
  own: async ({ onSite }, use) => {
    const server = await (onSite ? startFileServer() : startServer());
    await use(server);
    await server.stop();
  },
  baseURL: ({ own }, use) => use(own.url),
});

/** The browser's own log line for a request that the server refused. */
export const REFUSAL = /Failed to load resource: the server responded with a status of [45]/;

/** Goes to one of the app's paths, under whatever path the app lies, or to a whole address. */
export const visit = (page, address) => page.goto(address.replace(/^\//, "./"));

/** Opens an address and waits until its page is drawn. */
export async function open(page, address) {
  await visit(page, address);
  await expect(page.locator("main:not([aria-busy]) > :not(noscript)")).toBeVisible();
}

/** A tab that leaves the test's own in front, where it is drawn at full speed. */
async function openBehind(context, address) {
  const [front, page] = [context.pages()[0], await context.newPage()];
  await open(page, address);
  await front?.bringToFront();
  return page;
}

/** Does `act` while the API answers nothing: the slowest connection, with no race against a timer. */
export async function whileWaiting(page, act) {
  const release = await (test.info().project.use.onSite ? holdWorkers(page) : holdRequests(page));
  await act();
  await release();
}

async function holdRequests(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(API, (route) => released.then(() => route.fallback()));
  return release;
}

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** The last word of a route that answers in events. */
export async function answerOf(request, path, data) {
  const events = await (await request.post(`/api/v1${path}`, { data })).text();
  return JSON.parse(events.trim().split("data: ").pop());
}

/** The board, once it takes a move. `scope` is a page or a locator. */
export const readyBoard = (scope) => scope.locator(".board[data-ready=true]");

export const pit = (scope, side, number) => scope.locator(`.pit[data-side=${side}][data-pit="${number}"]`);

/** The counter whose choice takes `count` from `place`: a heap, cell or stack, counted from 0. */
export const counter = (scope, place, count = 1) =>
  scope.locator(`.spot[data-place="${place}"][data-count="${count}"]`);

/** Clicks a pit, once the board takes a move. */
export const sow = (scope, side, number) => pit(readyBoard(scope), side, number).click();

/** Selects counters, each `[place, count]`, and confirms. */
export async function take(scope, ...picks) {
  for (const [place, count] of picks) await counter(readyBoard(scope), place, count).click();
  await scope.locator(".take-bar [type=submit]").click();
}

export async function expectPosition(scope, position) {
  await expect(scope.locator(".board")).toHaveAttribute("data-position", position);
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120)).join(" | ")}`)).toEqual(
    [],
  );
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

/** Drops a text file on the page. */
export async function drop(page, text) {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "games.txt"));
    return transfer;
  }, text);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}
