// The library in the browser's storage.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { siteRequest } from "../site-api.js";
import { BINARY, expect, expectAccessible, expectNoSidewaysScroll, open, PHONE, press, sow } from "../support.js";
import { gamesOf, moves, rows, test } from "./support.js";

const IMPORT = "/api/v1/library/import";
const RELEASED = join(import.meta.dirname, "../../crates/kumalak/tests/data/formats/library-1.sqlite");

const numbered = (name, count) => gamesOf(...Array.from({ length: count }, (_, index) => `${name} ${index}`));
const total = async (api) => (await (await api.get("/api/v1/library/games")).json()).total;
const troubles = async (api) => (await (await api.get("/api/v1/library/check")).json()).troubles;

async function newTab(context) {
  const page = await context.newPage();
  await open(page, "/library");
  return Object.assign(
    siteRequest(() => page),
    { page },
  );
}

async function download(page, name) {
  const started = page.waitForEvent("download");
  await page.getByRole("link", { name }).click();
  return readFileSync(await (await started).path());
}

async function restore(page, buffer) {
  await page.getByRole("button", { name: /^(Backup|Restore a backup)$/ }).click();
  await page.getByRole("dialog").locator("[type=file]").setInputFiles({ name: "backup", mimeType: "", buffer });
  await expect(page.getByRole("dialog")).toContainText("Brought back");
  const said = await page.getByRole("dialog").textContent();
  await page.keyboard.press("Escape");
  return said;
}

test("two tabs write at once, and either goes on when the other is closed", { tag: "@firefox" }, async ({
  context,
}) => {
  const tabs = [await newTab(context), await newTab(context)];
  const write = async (tab, name) => {
    for (let round = 0; round < 8; round++) {
      expect(await (await tab.post(IMPORT, { data: numbered(`${name} ${round}`, 25) })).json()).toMatchObject({
        added: 25,
      });
    }
  };
  await Promise.all([write(tabs[0], "Aida"), write(tabs[1], "Timur")]);
  for (const tab of tabs) expect([await total(tab), await troubles(tab)]).toEqual([400, []]);
  await tabs[0].page.close();
  await tabs[1].post(IMPORT, { data: gamesOf("Әсел") });
  await open(tabs[1].page, "/library");
  await expect(rows(tabs[1].page).first()).toContainText("Әсел");
});

test("a tab that dies in the middle of a write damages nothing", async ({ context }) => {
  const [dying, other] = [await newTab(context), await newTab(context)];
  await dying.post(IMPORT, { data: numbered("Aida", 300) });
  // The worker stops for good, with the library's file half written.
  for (const worker of dying.page.workers()) {
    await worker.evaluate(() => {
      const { write } = FileSystemSyncAccessHandle.prototype;
      let pages = 0;
      FileSystemSyncAccessHandle.prototype.write = function (bytes, options) {
        if (new TextDecoder().decode(bytes.slice()).includes("Timur") && ++pages === 5) {
          console.log("stuck");
          for (;;);
        }
        return write.call(this, bytes, options);
      };
    });
  }
  const stuck = dying.page.waitForEvent("console", (message) => message.text() === "stuck");
  dying.post(IMPORT, { data: numbered("Timur", 300) }).catch(() => {});
  await stuck;
  await dying.page.close();
  expect([await total(other), await troubles(other)]).toEqual([300, []]);
});

test("a backup goes from the site to the program, and back", async ({ page, request }, { outputDir }) => {
  const program = (home, ...words) =>
    String(
      execFileSync(BINARY, ["library", ...words], {
        env: { ...process.env, KUMALAK_HOME: join(outputDir, home) },
        stdio: "pipe",
      }),
    );
  await open(page, "/library");
  await restore(page, readFileSync(RELEASED));
  await request.post(IMPORT, { data: gamesOf("Әсел") });
  await request.post("/api/v1/review", { data: { id: await total(request) } });
  const listed = async () => (await (await request.get("/api/v1/library/games")).json()).games;
  const [games, exported] = [await listed(), await (await request.get("/api/v1/library/export")).text()];
  expect(games[0]).toMatchObject({ tags: { White: "Әсел" }, reviewed: true });

  await open(page, "/library");
  const file = join(outputDir, "renamed", "library.sqlite");
  mkdirSync(join(file, ".."), { recursive: true });
  writeFileSync(file, await download(page, "Back up now"));
  program("restored", "restore", file);
  for (const home of ["renamed", "restored"]) expect(program(home, "export")).toBe(exported);
  const explored = await (await request.get("/api/v1/library/explore?game=togyz")).json();
  expect(JSON.parse(program("renamed", "explore", "--json")).moves).toEqual(explored.moves);

  writeFileSync(join(outputDir, "more.pgn"), gamesOf("Timur"));
  program("restored", "import", join(outputDir, "more.pgn"));
  program("restored", "backup", join(outputDir, "backup"));
  await request.post("/api/v1/library/remove", { data: { ids: games.map(({ id }) => id) } });
  await open(page, "/library");
  expect(await restore(page, readFileSync(join(outputDir, "backup")))).toContain(`Brought back: ${games.length + 1}.`);
  const essence = ({ tags, result, reviewed }) => [tags.White, result, reviewed];
  expect((await listed()).slice(1).map(essence)).toEqual(games.map(essence));
});

for (const [part, text] of [
  ["a page of games", '[White "Lost"]'],
  ["the first page", "SQLite format 3"],
]) {
  test(`damage to ${part} is named, and a backup repairs it`, async ({ page, request }) => {
    const long = (name) => `[White "${name}"] 1. 76 {${"word ".repeat(500)}} 98 1-0`;
    await request.post(IMPORT, { data: ["Aida", "Lost", "Timur"].map(long).join("\n\n") });
    await open(page, "/library");
    const backup = await download(page, "Back up now");
    await page.evaluate(
      (text) =>
        navigator.locks.request("kumalak library", async () => {
          const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("kumalak");
          for await (const file of (await folder.getDirectoryHandle(".opaque")).values()) {
            const at = new TextDecoder("latin1").decode(await (await file.getFile()).arrayBuffer()).indexOf(text);
            if (at < 0) continue;
            const writer = await file.createWritable({ keepExistingData: true });
            await writer.write({ type: "write", position: at & -4096, data: new Uint8Array(4096) });
            await writer.close();
          }
        }),
      text,
    );
    await open(page, "/library");
    await expect(page.getByRole("alert")).toContainText("damaged");
    expect(await restore(page, backup)).toContain("library.damaged.sqlite");
    await expect(rows(page)).toContainText(["Timur", "Lost", "Aida"]);
    expect(await troubles(request)).toEqual([]);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  async function saveGame(page) {
    await open(page, "/play/togyz?level=2");
    await sow(page, "white", 7);
    await expect(moves(page)).toHaveCount(2);
    await press(page, "Resign");
    await press(page.getByRole("dialog"), "Resign");
    await press(page, "Save to library");
    await press(page.getByRole("dialog"), "Save");
  }

  test("lasting storage is asked for, and a backup is prompted for until it is made", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => Object.assign(window, { asked: true });
    });
    await saveGame(page);
    await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
    await open(page, "/library");
    await page.getByText("When can they be lost?").click();
    await expect(page.locator(".keeping")).toContainText(/only in this browser.*seven days.*in no backup yet/);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);

    const prompt = page.getByText("in no backup yet");
    await open(page, "/learn");
    await expect(prompt).toHaveCount(0);
    await page.clock.setSystemTime(Date.now() + 3 * 24 * 3600 * 1000);
    await open(page, "/learn");
    await expectAccessible(page);
    expect(String(await download(page, "Back up now"))).toMatch(/^SQLite format 3/);
    await expect(prompt).toHaveCount(0);
    await open(page, "/library");
    await expect(prompt).toHaveCount(0);
  });

  test("where storage is refused, play goes on and the page says so", async ({ page }) => {
    await page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException("no", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
        Object.defineProperty(window, name, { get: refuse });
      Object.defineProperty(navigator, "serviceWorker", { get: refuse });
      navigator.storage.getDirectory = navigator.locks.request = async () => refuse();
    });
    await saveGame(page);
    await expect(page.getByRole("dialog")).toContainText("nothing can be saved");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("alert")).toContainText("Nothing is being saved");
    await press(page, "Find mistakes");
    await expect(page.locator(".accuracy")).toHaveCount(2);
    await page.getByRole("link", { name: "Kumalak", exact: true }).click();
    await expect(page.getByText("needs the internet at each visit")).toBeVisible();
    await expectAccessible(page);
  });

  test("where storage is full, play goes on, the page says so, and the games stay", async ({
    page,
    context,
    request,
    own,
  }) => {
    await request.post(IMPORT, { data: gamesOf("Aida") });
    const browser = await context.newCDPSession(page);
    const origin = new URL(own.url).origin;
    await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await saveGame(page);
    await expect(page.locator(".site-notices").getByRole("alert")).toContainText("Nothing is being saved");
    expect([await total(request), await troubles(request)]).toEqual([1, []]);
    expect((await request.get("/api/v1/library/backup")).ok()).toBe(true);

    await browser.send("Storage.overrideQuotaForOrigin", { origin });
    await press(page.getByRole("dialog"), "Save");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect.poll(() => total(request)).toBe(2);
  });
});
