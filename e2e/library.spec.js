// The library, the explorer, the puzzles and the printed pages say what is so, and lose nothing.

import { readFileSync } from "node:fs";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  press,
  REFUSAL,
  sow,
  testWithLibrary as test,
  visit,
} from "./support.js";
import { sizesInPdf, smallestOnScreen } from "./text-sizes.js";

const CLUB = `[White "Пётр Ли"] [Black "nick"] [Date "2024.12.??"] 1. 87 66 1-0
[White "nick"] [Black "Пётр Ли"] [Date "2024.12.05"] 1. 87 87 0-1
[White "Timur"] [Black "Пётр Ли"] [Date "2025.01.03"] 1. 87 66 0-1`;

/** Pit 9 wins at once. */
const MISSED_WIN = `[White "Әсел"] [FEN "1S,7,1S/1S,7,1S 80 78 S 50"] 50. 1 *\n\n`;
/** Each side could even the heaps at every move, and never does. */
const MISSES_IN_TURN = `[Variant "Nim"] [Ending "normal"] [FEN "5,8"] 1:1 2:1 1:1 2:1 1:1 *\n\n`;
const WIDE_BOARD = `[Variant "Nim"] [Ending "normal"] [FEN "30,40"] 1:1 *\n\n`;

const rows = (page) => page.locator(".game-row");
const add = (request, data) => request.post("/api/v1/library/import", { data });

async function addPuzzles(request, games) {
  await add(request, games);
  await request.post("/api/v1/library/puzzles?search=true");
}

test.use(PHONE);

test("the explorer says whose score it shows, and keeps a player's moves apart", async ({ page, request }) => {
  await add(request, CLUB);
  await open(page, "/explorer?player=Пётр Ли");
  const tables = page.locator(".explored table");
  await expect(tables).toHaveText([
    /^Moves by “Пётр Ли” as White.*White’s score.*87\(10\)1100%/,
    /^White’s moves against “Пётр Ли”.*White’s score.*87\(10\)20%/,
  ]);
  await expectNoSidewaysScroll(page);
  await page.getByRole("link", { name: "Show the 3 games" }).click();
  await expect(rows(page)).toHaveCount(3);
});

test("part of a name, е for ё and a month's days find their games", async ({ page, request }) => {
  await add(request, CLUB);
  await open(page, "/library?from=2024-12-01&to=2024-12-31");
  await expect(rows(page)).toHaveCount(2);
  await page.getByLabel("Player").fill("петр");
  await page.getByLabel("Playing as").selectOption("white");
  await expect(rows(page)).toHaveText([/^Пётр Ли – nick/]);
});

test("the ticked games are exported", async ({ page, request }) => {
  await add(request, CLUB);
  await open(page, "/library");
  await rows(page).first().getByRole("checkbox").check();
  await rows(page).last().getByRole("checkbox").check();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export" }).click();
  const whites = readFileSync(await (await download).path(), "utf8").match(/(?<=\[White ").*(?="\])/g);
  expect(whites).toEqual(["Пётр Ли", "Timur"]);
});

test("a merge of two players is asked about, and undone after a reload", async ({ page, request, expectedErrors }) => {
  expectedErrors.push(REFUSAL);
  await add(request, CLUB);
  await open(page, "/library");
  await press(page, "Rename a player");
  await page.getByLabel("Name now").fill("nick");
  await page.getByLabel("New name").fill("timur");
  await press(page, "Save");
  const question = page.getByRole("dialog", { name: /“timur” is a player already/ });
  await press(question, "Cancel");
  await press(page, "Save");
  await press(question, "Yes, merge");
  await expect(rows(page).filter({ hasText: "timur" })).toHaveCount(3);
  await page.reload();
  await press(page, "Undo");
  await expect(rows(page)).toHaveText([/^Timur – /, /^nick – /, / – nick/]);
});

test("the tag editor refuses a bad date and asks before a merge", async ({ page, request, expectedErrors }) => {
  expectedErrors.push(REFUSAL);
  await add(request, CLUB);
  await open(page, "/library");
  await press(rows(page).first(), "Edit the details");
  await page.getByLabel("Date").fill("2025.02.30");
  await press(page, "Save");
  await expect(page.getByRole("alert")).toContainText("“2025.02.30” is not a date");
  await page.getByLabel("Date").fill("2025.02.28");
  await page.getByRole("dialog").getByLabel("White").fill("nick");
  await press(page, "Save");
  await press(page, "Yes, merge");
  await expect(rows(page).first()).toContainText(/nick – .*2025\.02\.28/);
  await press(page, "Undo");
  await expect(rows(page).first()).toContainText(/Timur – .*2025\.02\.28/);
});

test("a move that both sides keep missing is one puzzle for each", async ({ page, request }) => {
  await addPuzzles(request, MISSES_IN_TURN);
  await open(page, "/puzzles");
  await expect(page.locator(".chips button")).toHaveCount(2);
});

test("a solved puzzle keeps its tick, and a worksheet its choice", async ({ page, request, context }) => {
  await addPuzzles(request, WIDE_BOARD + MISSED_WIN);
  await open(page, "/puzzles");
  await sow(page, "white", 9);
  await expect(page.locator(".challenge-status")).toContainText("Right!");
  await page.reload();
  await expect(page.locator(".chips button")).toHaveText(["1solved", "2"]);

  await page.getByText("Choose for the worksheet").click();
  await page.getByLabel("Puzzle 1").uncheck();
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByText("Choose for the worksheet: 1 of 2")).toBeVisible();
  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "Worksheet to print" }).click();
  await expect((await opened).locator(".puzzle h3")).toHaveText([/Nim/]);
});

test("a review's figures agree with their nouns and with its report", async ({ page, request }) => {
  // The first player misses three wins in eight choices, for an accuracy of 62.5.
  const moves = "1:1 2:1 1:1 2:1 1:1 1:1 2:5 1:1 2:1 1:1 2:1 1:1 2:1 1:1 2:1";
  await add(request, `[Variant "Nim"] [Ending "normal"] [FEN "20,23"] ${moves} *\n\n${MISSED_WIN}`);
  await open(page, "/review?id=1");
  await expect(page.locator(".accuracy p b").first()).toHaveText("63%");
  await page.goto(await page.getByRole("link", { name: "Report to print" }).getAttribute("href"));
  await expect(page.locator(".player dd").first()).toHaveText("63%");

  await open(page, "/review?id=2");
  await expect(page.locator(".counts").first()).toHaveText("0Inaccuracies0Mistakes1Blunder");
  await open(page, "/review?id=2&lang=ru");
  await expect(page.locator(".counts").first()).toHaveText("0Неточностей0Ошибок1Грубая ошибка");
});

test("no text of a report or a worksheet is under 8 pt in print or 11 px on a phone", async ({ page, request }) => {
  await addPuzzles(request, MISSED_WIN + WIDE_BOARD);
  for (const route of ["library/worksheet?", 'review/report?source={"id":1}&', 'review/report?source={"id":2}&']) {
    await visit(page, `/api/v1/${route}lang=kk`);
    await expect(page.locator(".board svg").first()).toBeVisible();
    const sizes = sizesInPdf(await page.pdf({ format: "A4" }));
    expect(sizes.length).toBeGreaterThan(20);
    expect(Math.min(...sizes), route).toBeGreaterThanOrEqual(8);
    expect(await smallestOnScreen(page), route).toBeGreaterThanOrEqual(11);
    await expectNoSidewaysScroll(page);
  }
});

test("a stale report link is a page that leads to the review", async ({ page, expectedErrors }) => {
  expectedErrors.push(REFUSAL);
  const source = { game: "kayles", start: "1+3", moves: ["1"], tags: { White: "Әсел", Round: "3" }, result: "0-1" };
  await visit(page, `/api/v1/review/report?source=${encodeURIComponent(JSON.stringify(source))}`);
  await expect(page.getByRole("heading")).toHaveText("This page cannot be shown");
  await page.getByRole("link", { name: "Review the game" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Әсел");
  await expect(page).toHaveURL(/tag\.Round=3/);
  await expect(page.getByRole("link", { name: "Report to print" })).toBeVisible();
});
