// Reasons wherever a move is judged, notes on a game, and the report on a player.

import { readFileSync } from "node:fs";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectPosition,
  open,
  PHONE,
  pit,
  press,
  readyBoard,
  sow,
  testWithLibrary as test,
} from "./support.js";

const HOSTILE = "<img src=x onerror=alert(1)>";
/** Pit 3 lets the opponent take 16 from pit 1. */
const START = "15S,16S,4S,t,4S,1,1S,1S,4S/15S,t,1S,14S,1S,2S,2S,2S,1S 38 41 S 20";
const GAME = `[White "Aida"] [Black "Bek"] [FEN "${START}"] 20. 3 7 *`;

test.use(PHONE);

const comment = (page) => page.locator(".move-comment");

async function downloaded(page, control) {
  const download = page.waitForEvent("download");
  await control.click();
  return readFileSync(await (await download).path(), "utf8").replaceAll("\n", " ");
}

async function opened(context, control) {
  const tab = context.waitForEvent("page");
  await control.click();
  return tab;
}

test("a blunder's reason is marked on the board, and both lines can be played", { tag: "@delay" }, async ({ page }) => {
  await open(page, `/review/togyz?start=${START}&moves=3&ply=1`);
  await expect(comment(page)).toContainText("lets the opponent take 16 stones from your pit 1 at once");
  await expect(page.locator("[data-mark=noted]")).toHaveCount(2);
  await expect(pit(page, "white", 1)).toHaveAttribute("data-mark", "noted");

  await press(page, "Show on the board");
  const dialog = page.getByRole("dialog");
  await expect(pit(dialog, "black", 7)).toHaveAttribute("data-mark", "noted");
  await page.keyboard.press("ArrowRight");
  await expectPosition(dialog, / 38 57 S 21$/);
  await dialog.locator("[data-branch=best] .move").first().click();
  await expectPosition(dialog, / N 20$/);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("a hint and a lesson give reasons too, and the landing hint can be turned off", async ({ page }) => {
  await open(page, `/play/togyz?start=${START}&players=2`);
  await pit(readyBoard(page), "white", 3).tap();
  await expect(page.locator(".pit.landing")).toHaveCount(1);
  await press(page, "Settings");
  await page.getByRole("switch", { name: /show where a move will land/ }).uncheck();
  await page.keyboard.press("Escape");
  await pit(page, "white", 4).tap();
  await expect(page.locator(".pit.lifting")).toHaveCount(1);
  await expect(page.locator(".pit.landing")).toHaveCount(0);

  await open(page, "/play/nim?start=3,4,5&players=2");
  await press(page, "Hint");
  await expect(page.locator(".remark .reason")).toContainText(/Why not .*the nim-sum is 2/);

  await open(page, "/learn/togyz");
  const lesson = page.locator(".learn-exercises");
  await pit(readyBoard(lesson), "white", 1).press("Enter");
  await lesson.getByRole("button", { name: /^Why not/ }).click();
  await expect(page.getByRole("dialog").locator(".replay .reason-text")).toContainText("pit");
});

test("notes are saved to the same game, printed, exported and replaced", async ({ page, context, request }) => {
  await request.post("/api/v1/library/import", { data: GAME });
  await open(page, "/review?id=1&ply=1");
  await expect(comment(page)).toContainText("Blunder");
  await page.keyboard.press("c");
  await page.getByRole("textbox", { name: "Comment" }).fill(`Count first! ${HOSTILE}`);
  await page.getByRole("radio", { name: "?!", exact: true }).check();
  await expectAccessible(page);
  await press(page, "Done");
  await expect(page.getByText("Saved to the library.")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await pit(readyBoard(page), "black", 1).press("Enter");
  await press(page, "Keep them");
  await expect(page.locator(".unsaved")).toBeHidden();

  const { line } = await (await request.post("/api/v1/records/open", { data: { id: 1 } })).json();
  expect(line).toMatchObject([{ comment: `Count first! ${HOSTILE}`, nags: [6] }, { variations: [[{ move: "14" }]] }]);
  const report = await opened(context, page.getByRole("link", { name: "Report to print" }));
  await expect(report.locator(".note")).toContainText([`34?!Count first! ${HOSTILE}`, "(20… 14)"]);
  await expect(report.locator(".moment .why").first()).toContainText("take 16 stones");
  await report.close();
  const pgn = await downloaded(page, page.getByRole("button", { name: "PGN with the review" }));
  expect(pgn).toMatch(/34\?! \{Count first!.*take 16 stones.*\} \(20\. 16 /);
  await open(page, "/library");
  await expect(page.locator(".game-row")).toHaveCount(1);
  expect(await downloaded(page, page.getByRole("link", { name: "With the reviews" }))).toContain(pgn.trim());

  await open(page, "/import");
  await page.getByLabel("Or paste the moves").fill(`${GAME.replace("3 7", "3 {new} 7")}\n\n1. 76 *`);
  await press(page, "Open");
  await press(page, "Add all to the library");
  await press(page, "Take their comments");
  await press(page, "Replace them");
  await expect(page.getByText("were replaced: 1.")).toBeVisible();
  await open(page, "/review?id=1");
  await expect(page.locator(".moves .comment")).toHaveText(["new"]);
});

async function write(tab, text) {
  await press(tab, "Comment");
  await tab.getByRole("textbox", { name: "Comment" }).fill(text);
  await tab.mouse.click(2, 2);
  await press(tab, "Done");
  await expect(tab.getByRole("dialog")).toHaveCount(0);
}

test("two tabs keep each other's notes, and a move past the end hides none", async ({ page, context, request }) => {
  await request.post("/api/v1/library/import", { data: GAME });
  await open(page, "/review?id=1&ply=1");
  await pit(readyBoard(page), "black", 1).press("Enter");
  await expect(page.locator(".unsaved")).toBeVisible();
  const other = await context.newPage();
  await open(other, "/review?id=1&ply=2");
  await pit(readyBoard(other), "white", 9).press("Enter");
  await expect(other.locator(".moves .move")).toHaveCount(3);
  await other.locator(".moves .move").first().click();
  await write(other, "Theirs");

  await page.bringToFront();
  await page.locator(".moves .move").first().click();
  await write(page, "Mine");
  await expect(page.locator(".moves .comment")).toHaveText(["Theirs Mine"]);
  const { line } = await (await request.post("/api/v1/records/open", { data: { id: 1 } })).json();
  expect(line).toMatchObject([{ comment: "Theirs Mine" }, { variations: [[{ move: "14" }]] }]);
  await other.reload();
  await expect(other.locator(".moves .comment")).toHaveText(["Theirs Mine"]);
  await expect(other.locator(".moves .move")).toHaveCount(4);
  await expect(other.locator(".unsaved")).toBeHidden();
});

test("a longer game is saved with the notes that were written elsewhere meanwhile", async ({ page, request }) => {
  await request.post("/api/v1/library/import", { data: GAME.replace("3 7", "3 {Old} 7") });
  await open(page, "/review?id=1&ply=1");
  await write(page, "Mine");
  await page.keyboard.press("ArrowRight");
  await pit(readyBoard(page), "white", 9).press("Enter");
  await expect(page.locator(".moves .move")).toHaveCount(3);
  await press(page, "Save to library");
  await expect(page.getByRole("dialog")).toBeVisible();
  const theirs = GAME.replace("3 7", "3 {Mine too} 7 {Theirs} (20... 1)");
  await request.post("/api/v1/library/import?replace=true", { data: theirs });
  await press(page.getByRole("dialog"), "Save");
  await expect(page.locator(".moves .comment")).toHaveText(["Mine too", "Theirs"]);
  const { line } = await (await request.post("/api/v1/records/open", { data: { id: 1 } })).json();
  expect(line).toMatchObject([{ comment: "Mine too" }, { comment: "Theirs", variations: [[{ move: "14" }]] }, {}]);
});

test("a comment on a game outside the library outlasts a reload, and is printed", async ({ page, context }) => {
  await open(page, "/analysis/togyz?moves=76");
  await press(page, "Comment");
  await page.getByRole("textbox", { name: "Comment" }).fill("The main line");
  await press(page, "Done");
  await sow(page, "black", 9);
  await expect(page.locator(".moves .move")).toHaveCount(2);
  await page.reload();
  await expect(page.locator(".moves .comment")).toHaveText("The main line");
  await press(page, "Find mistakes");
  const report = await opened(context, page.getByRole("link", { name: "Report to print" }));
  await expect(report.locator(".note")).toContainText("The main line");
});

test("a player's games are reviewed in the background, and the habit is found", async ({ page, context, request }) => {
  const games = [1, 2, 3].map((day) => `[White "${HOSTILE}"] [Black "Bek"] [Date "2026.03.0${day}"] 2 9 2 9 *`);
  await request.post("/api/v1/library/import", { data: games.join("\n\n") });
  await open(page, "/library");
  await page.getByRole("link", { name: "Player’s report" }).click();
  await page.locator("#report-player").selectOption(HOSTILE);
  await expect(page.locator(".background-job")).toContainText(`Reviewing the games of ${HOSTILE}`);
  await page.getByRole("link", { name: "Kumalak", exact: true }).click();
  await expect(page.locator(".hero")).toBeVisible();
  await expect(page.locator(".background-job")).toHaveCount(0);
  await page.goBack();
  await expect(page.locator(".report-summary")).toContainText("Games reviewed: 3.");
  const habit = page.locator(".repeated").first();
  await expect(habit.getByRole("heading")).toHaveText(/^1\.\s21\(10\)\?+ · in 3 games$/);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  const printed = await opened(context, page.getByRole("link", { name: "Print" }));
  await expect(printed.getByRole("heading", { level: 1 })).toHaveText(`Report: ${HOSTILE}`);
  await expect(printed.locator(".moment").first()).toContainText("in 3 games");
  await printed.close();
  await press(habit, "Try again");
  await expect(readyBoard(page.getByRole("dialog"))).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: /The opening drill/ }).click();
  await expect(page.locator(".challenge-status")).toContainText("opening book");
});
