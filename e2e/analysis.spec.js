// The analysis board and the position editor.

import { readFile } from "node:fs/promises";
import { counter, expect, expectPosition, open, pit, REFUSAL, sow, test } from "./support.js";

const AFTER_FOUR_MOVES = "13S,2S,12S,3S,2S,1S,1,12S,12S/12S,2S,13S,13S,t,3S,12S,12S,1S 22 15 S 4";

const mainLine = (page) => page.locator(".moves > .move");
const current = (page) => page.locator(".move[aria-current=true]");
const withoutEngine = (page) => page.addInitScript(() => localStorage.setItem("kumalak.engine", "off"));

test("lines stream in as estimates, can be played, and stop with the switch", { tag: "@firefox" }, async ({ page }) => {
  await open(page, "/analysis/togyz");
  await expect(page.locator(".line")).toHaveCount(3);
  await expect(page.locator(".verdict .score")).toHaveText(/^Estimate \d\d%$/);
  await expect(page.locator(".evaluation-bar")).toHaveAccessibleName(/\d\d%, Estimate/);
  await expect(page.locator(".pit[data-mark=best]")).toHaveCount(1);
  await expect(page.locator(".verdict")).toContainText(/Depth [1-9]/);
  await expect(page.locator(".engine")).toHaveAttribute("data-state", "thinking");

  await page.locator(".line .move").first().dispatchEvent("click");
  await expect(mainLine(page)).toHaveCount(1);
  await page.getByRole("switch", { name: "Live analysis" }).uncheck();
  await expect(page.locator(".line, .pit[data-mark]")).toHaveCount(0);
});

test("a forced win is marked as proven", async ({ page }) => {
  await open(page, "/analysis/togyz?moves=9+2+8+1+7+2+6+1+4+2");
  await expect(page.locator(".verdict .score")).toHaveText("Proven 1–0");
  await expect(page.locator(".verdict")).toContainText("White wins");
});

test("every move that keeps a win is shown, with its final count", async ({ page }) => {
  await open(page, `/analysis/togyz?start=${encodeURIComponent("3S,t,1S,2,3S,2S,1S,1S/2,t,6 80 71 N 62")}`);
  await expect(page.locator(".line .final-count")).toHaveCount(5);
  await expect(page.locator(".line .final-count").first()).toHaveText("80–82");
  await expect(page.locator(".book")).toBeHidden();
});

for (const address of ["/analysis/togyz", "/explorer"]) {
  test(`the book is walked by keyboard at ${address}`, async ({ page }) => {
    await withoutEngine(page);
    await open(page, address);
    const moves = page.locator(".book-moves button");
    await expect(moves).toHaveCount(9);
    await expect(moves.first()).toContainText("Estimate");
    await moves.first().focus();
    for (const plies of [1, 2]) {
      const before = await moves.first().getAttribute("title");
      await page.keyboard.press("Enter");
      await expect(mainLine(page)).toHaveCount(plies);
      await expect(moves.first()).not.toHaveAttribute("title", before);
      await expect(moves.first()).toBeFocused();
    }
  });
}

test("a score sheet is keyed in at speed, and a wrong key drops the ones behind it", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSAL);
  await withoutEngine(page);
  await open(page, "/analysis/togyz");
  await page.keyboard.type("77986354");
  await expect(mainLine(page)).toHaveText(["76(10)", "76(10)", "99", "89(12)", "67", "34(24)", "56X", "47"]);
  await page.keyboard.press("Backspace");
  await expect(mainLine(page)).toHaveCount(7);

  await page.evaluate(() => {
    for (const key of "612") document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  await expect(page.locator(".toast")).toContainText("tuzdyk");
  await page.getByRole("textbox", { name: "Type moves" }).fill("4... 47 5. 1");
  await page.keyboard.press("Enter");
  await expect(mainLine(page).nth(7)).toHaveText("47");
  await expect(mainLine(page)).toHaveCount(9);
});

test("variations are made, stepped through, kept over a reload, promoted and deleted", { tag: "@delay" }, async ({
  page,
}) => {
  await withoutEngine(page);
  await open(page, "/analysis/togyz?moves=76+76+99");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await sow(page, "black", 9);
  await expect(page.locator(".variation")).toHaveText(/^1…\s98$/);

  await page.reload();
  await expect(current(page)).toHaveText(/98/);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowRight");
  await expect(current(page)).toHaveText("99");
  await page.keyboard.press("Home");
  await expect(page.locator(".kazan-count")).toHaveText(["0", "0"]);

  await page.locator(".variation .move").click();
  await page.getByRole("button", { name: "Make this the main line" }).click();
  await expect(mainLine(page)).toHaveText(["76(10)", "98"]);
  await page.getByRole("button", { name: "Delete from this move on" }).click();
  await expect(mainLine(page)).toHaveText(["76(10)", "76(10)", "99"]);
});

test("a position is pasted, copied and downloaded as a diagram", async ({ page, context, expectedErrors }) => {
  expectedErrors.push(REFUSAL);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await withoutEngine(page);
  await open(page, "/analysis/togyz");
  const field = page.getByRole("textbox", { name: /^Position/ });
  await field.fill(AFTER_FOUR_MOVES.replace("22 15", "23 15"));
  await field.press("Enter");
  await expect(page.getByRole("alert")).toContainText("163");
  await field.fill(AFTER_FOUR_MOVES);
  await field.press("Enter");
  await expectPosition(page, AFTER_FOUR_MOVES);

  await page.getByRole("button", { name: "Copy the position" }).click();
  await expect(page.locator(".toast")).toHaveText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(AFTER_FOUR_MOVES);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Diagram" }).click(),
  ]);
  expect(await readFile(await download.path(), "utf8")).toMatch(/<svg.*>22<.*<\/svg>/s);
});

test("take-away games mark their winning moves and show why", async ({ page }) => {
  await open(page, "/analysis/nim?start=3,4,5");
  await expect(page.locator(".winning-move")).toHaveText(["1:2"]);
  await expect(page.locator(".counter.best")).toHaveCount(2);
  await expect(page.locator(".nim-sum tbody tr:last-child [data-bit]")).toHaveText(["0", "1", "0"]);
  await page.locator(".winning-move").click();
  await expect(page.locator(".engine")).toContainText("Every move loses");
  await expect(page.locator(".verdict")).toContainText("The first player wins");

  await page.getByRole("combobox", { name: "Game" }).selectOption("wythoff");
  await expect(page.locator(".wythoff-map .reached")).toHaveText([/^\d+, \d+$/, /^\d+, \d+$/, /^\d+, \d+$/]);
  await page.getByRole("combobox", { name: "Game" }).selectOption("kayles");
  await expect(page.locator(".row-value")).toHaveText(["1", "6"]);

  await open(page, "/analysis/tactix?ending=normal");
  await expect(page.locator(".verdict")).toContainText("The second player wins");
  await expect(page.locator(".mirror")).toHaveCount(1);
});

test("the editor makes a Togyzkumalak position, and says what is wrong with one", async ({ page, expectedErrors }) => {
  expectedErrors.push(REFUSAL);
  await withoutEngine(page);
  await open(page, "/editor/togyz");
  await page.getByRole("textbox", { name: "White’s pit 1" }).fill("2");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("155");
  await expect(page.getByRole("button", { name: "Analyse" })).toBeDisabled();
  await page.locator("#editor-rest-white").click();
  await page.getByRole("radio", { name: "Tuzdyk", exact: true }).check();
  await pit(page, "black", 3).click();
  await page.getByRole("radio", { name: "Black" }).check();
  await page.getByRole("button", { name: "Analyse" }).click();
  await expect(page.locator(".analysis")).toBeVisible();
  await expectPosition(page, "9S,9S,9S,9S,9S,9S,t,9S,9S/2S,9S,9S,9S,9S,9S,9S,9S,9S 16 0 N 1");
});

test("the editor makes take-away positions", async ({ page }) => {
  const position = page.getByRole("textbox", { name: /^Position/ });
  await open(page, "/editor/nim");
  await page.getByRole("button", { name: "Add one more" }).click();
  await page.getByRole("textbox", { name: "Heap 5" }).fill("12");
  await page.keyboard.press("Enter");
  await expect(position).toHaveValue("1,3,5,7,12");

  await open(page, "/editor/kayles");
  await counter(page, 3).click();
  await expect(position).toHaveValue("1+2[1]8");

  await open(page, "/editor/tactix");
  await page.getByRole("textbox", { name: "Height" }).fill("2");
  await page.keyboard.press("Enter");
  await counter(page, 1).click();
  await page.getByRole("button", { name: "Play from here" }).click();
  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(page.locator(".play")).toBeVisible();
  await expectPosition(page, "o.oo/oooo");
});
