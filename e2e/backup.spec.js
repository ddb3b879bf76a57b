import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  press,
  REFUSAL,
  testWithLibrary as test,
} from "./support.js";

const PAGE_BYTES = 4096;

test.use(PHONE);

const rows = (page) => page.locator(".game-row");

async function addGames(request, names) {
  const games = names.map((name) => `[White "${name}"] [Black "Bek"] 1. 76 {${"word ".repeat(500)}} 98 1-0`);
  expect((await request.post("/api/v1/library/import", { data: games.join("\n\n") })).ok()).toBe(true);
}

async function download(page, name) {
  const started = page.waitForEvent("download");
  await page.getByRole("link", { name }).click();
  return readFileSync(await (await started).path());
}

async function saveBackup(page) {
  await open(page, "/library");
  await press(page, "Backup");
  return download(page, "Save a backup");
}

/** Chooses the file by keyboard, in the dialog that is open. */
async function restore(page, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("dialog").getByRole("button", { name: "Restore a backup" }).press("Enter");
  await (await chooser).setFiles({ name: "backup.sqlite", mimeType: "application/octet-stream", buffer });
}

test("a backup brings removed games back, and newer ones stay", async ({ page, request, expectedErrors }) => {
  await addGames(request, ["Aida", "Әсел"]);
  const backup = await saveBackup(page);
  await request.post("/api/v1/library/remove", { data: { ids: [1, 2] } });
  await open(page, "/library");
  await press(page, "Restore a backup");
  await addGames(request, ["Timur"]);

  expectedErrors.push(REFUSAL);
  await restore(page, Buffer.from("1. 76 98 *"));
  await expect(page.getByRole("alert")).toContainText("not a backup of a Kumalak library");
  await restore(page, backup);
  await expect(page.getByRole("dialog")).toContainText("Brought back: 2. Already there: 0.");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.keyboard.press("Escape");
  await expect(rows(page)).toContainText(["Әсел", "Aida", "Timur"]);
});

test("a damaged library is exported as far as it can be, and a backup repairs it", { tag: "@server" }, async ({
  page,
  request,
  own,
}) => {
  await addGames(request, ["Aida", "Lost", "Timur"]);
  const backup = await saveBackup(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  // The server closes the library after each request, which empties its log.
  await page.waitForLoadState("networkidle");
  const file = join(own.home, "library.sqlite");
  const bytes = readFileSync(file);
  const start = bytes.indexOf('[White "Lost"]') & -PAGE_BYTES;
  writeFileSync(file, bytes.fill(0, start, start + PAGE_BYTES));

  await open(page, "/library");
  await expect(rows(page)).toContainText(["Timur", "Aida"]);
  await expect(page.getByRole("alert")).toContainText("Game 2 (lost – bek, 1-0)");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  expect(String(await download(page, "Export")).match(/(?<=White ")\w+/g)).toEqual(["Aida", "Timur"]);
  expect((await request.get("/api/v1/library/export")).headers()["kumalak-incomplete"]).toBe("true");

  await press(page, "Backup");
  await download(page, "Save a backup");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Game 2");
  await restore(page, backup);
  await expect(page.getByRole("dialog")).toContainText("library.damaged.sqlite");
  await expectNoSidewaysScroll(page);
  await page.keyboard.press("Escape");
  await expect(rows(page)).toContainText(["Timur", "Lost", "Aida"]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
