// A game is one game, whatever the button, and no work on it is lost.

import { readFileSync } from "node:fs";
import {
  expect,
  expectAccessible,
  open,
  PHONE,
  press,
  REFUSAL,
  readyBoard,
  sow,
  testWithLibrary as test,
} from "./support.js";

const UNDATED = `[White "Әсел"] [Black "Nick"] [Round "3"] 1. 87 {sharp} 66 0-1`;
const TYPO = `[White "Timur"] 1. 87 66 2. 39 11 3. 76X 12 4. 45 89 5. 13 57 *`;
const LONG =
  "87 66 89 11 76X 12 44 89 13 57 82 14 47 48 26 81 92 45 46 71 23 78 39 14 65 37 92 56 91 34 67 78 12 78 81 49 45 12 23 98 " +
  "79 12 12 12 23 87 23 24 23 71X 23 58 32 35 82 78 45 92 51 91 96 78 23 85 61 91 82 12 67 35";

const exported = async (request) => (await request.get("/api/v1/library/export")).text();
const count = async (request) => (await (await request.get("/api/v1/library/games")).json()).total;

async function paste(page, text) {
  await open(page, "/import");
  await page.getByLabel("Or paste the moves").fill(text);
  await press(page, "Open");
}

async function save(page) {
  await press(page, "Save to library");
  await press(page.getByRole("dialog"), "Save");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

test("a game opened in a new tab is saved once, with its tags and comments and no date", async ({
  page,
  context,
  request,
}) => {
  await paste(page, `${UNDATED}\n\n1. 76 *`);
  const address = await page.getByRole("link", { name: /Әсел/ }).evaluate((link) => link.href);
  const tab = await context.newPage();
  await open(tab, address);
  await tab.getByRole("button", { name: "Save to library" }).dblclick();
  await tab.getByRole("dialog").getByRole("button", { name: "Save", exact: true }).dblclick();
  await expect(tab.locator(".toast")).toHaveText("Saved to the library.");
  expect(await exported(request)).toMatch(/\[Date "\?{4}.*\[Round "3"\].*\{sharp\}/s);

  await press(page, "Add all to the library");
  await expect(page.locator(".offer")).toContainText("Added: 1. Already there: 1.");
});

test("a library game takes its variations back, and they outlast a reload and go into its PGN", async ({
  page,
  request,
}) => {
  await request.post("/api/v1/library/import", { data: UNDATED });
  await open(page, "/review?id=1&ply=1");
  await sow(page, "black", 5);
  await expect(page.locator(".variation")).toContainText("55(10)");
  await page.keyboard.press("f");
  await expect(page).toHaveURL(/flip=1/);
  await page.reload();
  await expect(page.locator(".stage.flipped .variation")).toContainText("55(10)");

  const download = page.waitForEvent("download");
  await press(page, "PGN");
  expect(readFileSync(await (await download).path(), "utf8")).toContain("(1... 55(10))");

  await press(page, "Save to library");
  await page.getByRole("dialog").getByLabel("Event").fill("Cup");
  await press(page.getByRole("dialog"), "Save");
  await expect(page.locator(".record-head")).toContainText("Cup");
  expect(await exported(request)).toMatch(/\[Event "Cup"\].*\{sharp\} 1\.\.\. 66\(10\) \(1\.\.\. 55\(10\)\) 0-1/s);
  expect(await count(request)).toBe(1);

  // Other moves are another game, unless the user says otherwise.
  await page.locator(".variation .move").click();
  await press(page, "Make this the main line");
  await save(page);
  expect(await count(request)).toBe(2);
});

test("a played game is the same game by way of the analysis board", async ({ page, request }) => {
  await open(page, "/play/togyz?players=2&a=Ann&b=Bob&moves=87+66&end=white-resigned");
  await save(page);
  await page.getByRole("link", { name: "Analyse" }).click();
  await expect(page.locator(".stage.analysis")).toBeVisible();
  await save(page);
  await expect(page.locator(".toast")).toContainText("already");
  expect(await exported(request)).toMatch(/^\[Event[^E]*\[Date "2\d{3}\.[^E]*Ann[^E]*0-1\n\n$/);
});

test("an opened link shows its move, and its variations' totals", async ({ page }) => {
  await open(page, `/analysis/togyz?moves=87+(+76+)+${LONG.slice(3).replaceAll(" ", "+")}&at=60`);
  await expect(page.locator(".variation")).toContainText("76(10)");
  await expect(page.locator(".move[aria-current=true]")).toBeInViewport();
});

test("a typed sheet is played up to its typo, and may end in a result", async ({ page }) => {
  await open(page, "/analysis/togyz");
  const box = page.getByRole("textbox", { name: "Type moves" });
  const pairs = LONG.match(/\S+ \S+/g).map((pair, index) => `${index + 1}. ${pair}`);
  await box.fill(`${pairs.join(" ").replace("33. 61 91", "33. 61 99")} 0-1`);
  await box.press("Enter");
  await expect(page.locator(".move-entry")).toContainText("move 33 (Black)");
  await expect(page.locator(".move-entry")).toContainText("write 91 instead of 99");
  await expect(page.locator(".moves .move")).toHaveCount(65);
  await expect(box).toHaveValue("99 82 12 67 35 0-1");

  await box.fill("33... 91 34. 82 12 35. 67 35 0-1");
  await box.press("Enter");
  await expect(page.locator(".moves .move")).toHaveCount(70);
  await expect(page).toHaveURL(/result=0-1/);
});

test("an import and its mending outlast a reload, and a cut is asked for and undone", async ({ page }) => {
  await paste(page, `${UNDATED}\n\n${TYPO}`);
  await expect(page.locator(".game-row")).toHaveCount(2);
  await page.reload();
  await page.getByRole("link", { name: "Mend" }).click();
  await sow(page, "white", 8);
  await expect(page.locator(".move.typo")).toHaveText("45");
  await page.reload();
  await expect(page.locator(".move.typo")).toHaveText("45");
  await expect(readyBoard(page)).toBeVisible();

  await press(page, "End the game here");
  await expect(page.getByRole("dialog")).toContainText("Moves left out: 4");
  await press(page.getByRole("dialog"), "End the game here");
  await press(page, "Undo the mending");
  await page.getByRole("link", { name: "Mend" }).click();
  await press(page, "Undo");
  await expect(page.locator(".move.typo")).toHaveText("39");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an unclosed bracket keeps the pasted text, and is mended in it", async ({ page }) => {
    const text = "Ann - Bob\n1. 87 66\n2. 89 (2. 76 11 1-0";
    await paste(page, text);
    await expect(page.locator(".game-row.refused")).toContainText("no closing bracket");
    await expect(page.getByLabel("Or paste the moves")).toHaveValue(text);
    await press(page, "Mend");
    await expectAccessible(page);
    await page.keyboard.type("2. 89 (2. 76) 11 1-0");
    await press(page.getByRole("dialog"), "Open");
    await expect(page.locator(".game-row")).toHaveText([/Ann – Bob2\smoves/]);
  });
});

test("a typo past the 500th game is listed", async ({ page }) => {
  await paste(page, `${"1. 87 1-0\n".repeat(600)}${TYPO}`);
  await expect(page.locator(".game-row.refused")).toContainText("Timur");
});

test("a typed date that cannot be read is refused", async ({ page, request, expectedErrors }) => {
  expectedErrors.push(REFUSAL);
  await open(page, "/analysis/togyz?moves=87");
  await press(page, "Save to library");
  await page.getByRole("dialog").getByLabel("Date").fill("last spring");
  await press(page.getByRole("dialog"), "Save");
  await expect(page.getByRole("alert")).toContainText("last spring");
  expect(await count(request)).toBe(0);
});
