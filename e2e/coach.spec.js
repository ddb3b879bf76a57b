import { readFileSync } from "node:fs";
import {
  drop,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  press,
  readyBoard,
  sow,
  testWithLibrary as test,
} from "./support.js";

const HOSTILE = `<img src=x onerror=alert(1)>O'Neil"; --`;

/** Black wins at once with pit 5, but plays pit 6 and loses. "81" is a typo for "91". */
const ENDING = `[White "Әсел"]
[Black "${HOSTILE.replace('"', '\\"')}"]
[FEN "1S,1,t,6S,1S,5S,3/3,t,5 80 69 N 85"]

85... 62 {in a hurry} 86. 12 56 87. 23 81 88. 12 89 89. 23 91 1-0`;

const OPENINGS = `[White "nick"] [Black "Әсел"] [Date "2026.03.01"] 1. 87 66 1-0

[White "Әсел"] [Black "nick"] [Date "2026.03.02"] 1. 87 87 0-1

[White "Timur"] [Black "nick"] [Date "2026.03.03"] 1. 76 76 1/2-1/2`;

const rows = (page) => page.locator(".game-row");

test("a dropped file is mended, reviewed and made into a puzzle that is solved", async ({ page, context }) => {
  await open(page, "/import");
  await drop(page, ENDING);
  await expect(page.locator(".move.typo")).toHaveText("81");
  await expect(readyBoard(page)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: /write 91 instead of 81/ }).click();

  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Әсел – ${HOSTILE}`);
  await expect(page.locator(".moves")).toContainText("in a hurry");
  await page.locator(".graph .dot.turning").click();
  await expect(page.locator(".move-comment")).toContainText("62?? · Blunder");
  await expect(page.locator(".move-comment")).toContainText("A win was proven here");
  await expectAccessible(page);

  await press(page, "Try again");
  const dialog = page.getByRole("dialog");
  await sow(dialog, "black", 4);
  await expect(dialog.getByRole("status")).toContainText("Not 48");
  await sow(dialog, "black", 5);
  await expect(dialog.getByRole("status")).toContainText("Right!");
  await press(dialog, "Back to the review");

  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "Report to print" }).click();
  await expect((await opened).getByRole("heading", { level: 1 })).toContainText(HOSTILE);
  await (await opened).close();

  await press(page, "Save and make puzzles");
  await expect(page.locator(".challenge-status")).toContainText("Find the only move that wins.");
  await expect(readyBoard(page)).toBeVisible();
  await page.keyboard.press("6");
  await expect(page.locator(".challenge-status")).toContainText("62 is the game’s mistake");
  await sow(page, "black", 5);
  await expect(page.locator(".challenge-status")).toContainText("Right!");
  await expectAccessible(page);
});

test("a typo is mended by hand on the board, and a wrong try is undone", async ({ page }) => {
  await open(page, "/import");
  await page.getByLabel("Or paste the moves").fill(`${OPENINGS}\n\n[White "Timur"] 1. 87 66 2. 39 11 3. 76X *`);
  await press(page, "Open");
  await page.getByRole("link", { name: "Mend" }).click();
  await sow(page, "white", 7);
  await expect(page.locator(".move.typo")).not.toHaveText("39");
  await press(page, "Undo");
  await expect(page.locator(".move.typo")).toHaveText("39");
  await sow(page, "white", 8);
  await press(page, "Add all to the library");
  await expect(page.locator(".offer")).toContainText("Added: 4.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the library is searched, tidied, exported and explored", async ({ page, request }) => {
    await request.post("/api/v1/library/import", { data: OPENINGS });
    await open(page, "/library");
    await expect(rows(page)).toHaveCount(3);
    await press(page, "Rename a player");
    await page.getByLabel("Name now").fill("nick");
    await page.getByLabel("New name").fill(HOSTILE);
    await press(page, "Save");
    await expect(rows(page).filter({ hasText: HOSTILE })).toHaveCount(3);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);

    await page.getByRole("combobox", { name: "Player" }).fill("timur");
    await expect(rows(page)).toHaveCount(1);
    await press(page, "Edit the details");
    await page.getByLabel("Event").fill("School cup");
    await press(page, "Save");
    await expect(rows(page)).toContainText("School cup");
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Export" }).click();
    expect(readFileSync(await (await download).path(), "utf8").match(/\[Event .*/g)).toEqual(['[Event "School cup"]']);

    await rows(page).getByRole("checkbox").check();
    await press(page, "Remove 1");
    await press(page.getByRole("dialog"), "Remove");
    await expect(page.getByText("No game fits.")).toBeVisible();

    await open(page, "/explorer");
    await expect(page.locator(".explored tbody tr")).toHaveText([/^87\(10\)250%/]);
    await press(page.locator(".explored"), "87(10)");
    await expect(page.locator(".explored tbody tr")).toHaveCount(2);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});

test("a score sheet keyed in on the analysis board is saved", { tag: "@firefox" }, async ({ page }) => {
  await open(page, "/analysis/togyz?moves=87+66");
  await press(page, "Save to library");
  await page.getByRole("dialog").getByLabel("White").fill("Әсел");
  await press(page, "Save");
  await expect(page.getByText("Saved to the library.")).toBeVisible();
  await open(page, "/library?lang=kk");
  await expect(rows(page)).toContainText(["Әсел – Қостаушы"]);
});

test("a bulletin's incomplete game is named, and kept on request", async ({ page }) => {
  const game = (white, moves) => `1.\t${white} (Oral)\n2.\tBeta B. (Taraz)\n1. 76 98\n${moves}\nResult 1 - 0\n\n`;
  await page.setViewportSize(PHONE.viewport);
  await open(page, "/import");
  await drop(page, game("Alpha A.", "2. 66 87") + game("Gamma G.", "6. 94 16"));
  await expect(page.locator(".game-row.refused")).toContainText("Gamma G. – Beta B.: move 2 is missing");

  const keep = page.getByRole("switch", { name: /Keep incomplete games/ });
  await keep.focus();
  await page.keyboard.press("Space");
  await expect(rows(page).last()).toContainText("is kept up to move 1");
  await expect(keep).toBeFocused();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.locator(".offer button").click();
  await expect(page.locator(".offer")).toContainText("Added: 2.");
});
