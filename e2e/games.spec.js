// A whole game of each of the six: by clicking, by keyboard and on a phone.

import {
  counter,
  expect,
  expectNoSidewaysScroll,
  expectPosition,
  open,
  PHONE,
  pit,
  readyBoard,
  sow,
  take,
  test,
} from "./support.js";

/** White wins 88 to 10. */
const SHORT_GAME = [9, 2, 8, 1, 7, 2, 6, 1, 4, 2, 9];
const SHORT_BESTEMSHE = [5, 1, 4, 1, 3, 1, 2];

const sideAt = (ply) => (ply % 2 === 0 ? "white" : "black");
const status = (page) => page.locator(".status h2");

/** Waits for the user's turn or the end, and says whether the game goes on. */
async function goesOn(page) {
  await page.locator(".board[data-ready=true], .play:not([data-result='*'])").first().waitFor();
  return (await page.locator(".play").getAttribute("data-result")) === "*";
}

test("Togyzkumalak, by clicking, between two players", { tag: "@firefox" }, async ({ page }) => {
  await open(page, "/");
  await page.getByRole("link", { name: "Two players" }).click();
  for (const [ply, number] of SHORT_GAME.entries()) await sow(page, sideAt(ply), number);
  await expect(status(page)).toHaveText("Player A won");
  await expect(page.locator(".kazan-count")).toHaveText(["88", "10"]);
  await expect(page.getByRole("log")).toContainText("White: pit 9.");
  await expect(readyBoard(page)).toHaveCount(0);

  await page.getByRole("link", { name: "Rematch" }).click();
  await expect(status(page)).toHaveText("Player B to move");
});

for (const [game, name, lastTakerWins] of [
  ["nim", "Nim", false],
  ["wythoff", "Wythoff’s game", true],
  ["kayles", "Kayles", true],
  ["tactix", "TacTix", false],
  ["brooke", "Brooke’s cube", false],
]) {
  test(`${name}, by clicking, against the computer`, async ({ page }) => {
    await open(page, "/");
    await page.getByRole("link", { name, exact: true }).click();
    await expect(page).toHaveURL(new RegExp(`/play/${game}`));
    while (await goesOn(page)) {
      await page.locator(".spot[role=button]").first().click();
      await page.getByRole("button", { name: /^Take \d+$/ }).click();
    }
    await expect(page.locator(".counter")).toHaveCount(0);
    const userTookLast = (await page.locator(".moves .move").count()) % 2 === 1;
    await expect(status(page)).toHaveText(userTookLast === lastTakerWins ? "You won!" : "The computer won");
  });
}

test("Nim, by keyboard alone", { tag: ["@delay", "@firefox"] }, async ({ page }) => {
  await open(page, "/play/nim?players=2&start=1,2,3");
  while (!(await page.evaluate(() => document.activeElement.matches(".spot")))) await page.keyboard.press("Tab");
  for (const [keys, position] of [
    [["ArrowDown", "ArrowDown", "ArrowRight", "Space", "Enter"], "1,2,1"],
    [["Space", "Escape", "ArrowUp", "Enter", "Enter"], "1,0,1"],
    [["Space", "Enter"], "0,0,1"],
    [["Space", "Enter"], "0,0,0"],
  ]) {
    await expect(readyBoard(page)).toBeVisible();
    for (const key of keys) await page.keyboard.press(key);
    await expectPosition(page, position);
  }
  await expect(status(page)).toHaveText("Player A won");
});

test("Bestemshe, by the digit keys, against the computer", async ({ page }) => {
  await open(page, "/play/bestemshe?level=1");
  while (await goesOn(page)) {
    await page.keyboard.press(await page.locator(".pit[aria-disabled=false]").last().getAttribute("data-pit"));
  }
  const [white, black] = (await page.locator(".kazan-count").allTextContents()).map(Number);
  const verdicts = { 1: "You won!", 0: "Draw", "-1": "The computer won" };
  await expect(status(page)).toHaveText(verdicts[Math.sign(white - black)]);
});

test("a run is selected by its ends or by dragging, and an inner counter is no move under the outer rule", async ({
  page,
}) => {
  await open(page, "/play/tactix?players=2&rule=outer");
  await counter(page, 5).click();
  await expect(page.locator(".take-bar")).toContainText("not a legal move");
  await expect(page.locator(".take-bar [type=submit]")).toBeHidden();
  await page.getByRole("button", { name: "Clear the selection" }).click();
  await take(page, [0], [3]);
  await expectPosition(page, "..../oooo/oooo/oooo");

  await counter(readyBoard(page), 5).hover();
  await page.mouse.down();
  await counter(page, 13).hover();
  await page.mouse.up();
  await expect(page.locator(".counter.selected")).toHaveCount(3);
  await page.keyboard.press("Enter");
  await expectPosition(page, "..../o.oo/o.oo/o.oo");
});

test("moves from several places: both heaps, a layer of coins, and across the seam of a ring", async ({ page }) => {
  await open(page, "/play/wythoff?players=2");
  await counter(page, 0, 4).click();
  await page.getByRole("button", { name: "From both heaps" }).click();
  await page.getByRole("button", { name: "Take 8", exact: true }).click();
  await expectPosition(page, "6,11");

  await open(page, "/play/brooke?players=2");
  await take(page, [0], [2]);
  await take(page, [4], [4]);
  await expectPosition(page, "222/313/333");

  await open(page, "/play/kayles?players=2&start=ring:12");
  await take(page, [11], [0]);
  await expect(page.locator(".moves .move")).toHaveText(["12-1"]);
});

test("a heap too large to draw takes a typed move", async ({ page }) => {
  await open(page, "/play/nim?players=2&start=1000000000000000000,999999999999999999");
  await page.getByRole("textbox", { name: "Type a move" }).fill("2:999999999999999998");
  await page.keyboard.press("Enter");
  await expectPosition(page, "1000000000000000000,1");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Bestemshe, where a first tap shows the landing pit and a second plays", async ({ page }) => {
    await open(page, "/play/bestemshe?players=2");
    for (const [ply, number] of SHORT_BESTEMSHE.entries()) {
      await pit(readyBoard(page), sideAt(ply), number).tap();
      await expect(page.locator(".pit.landing")).toHaveCount(1);
      await expect(page.locator(".moves .move")).toHaveCount(ply);
      await pit(page, sideAt(ply), number).tap();
    }
    await expect(status(page)).toHaveText("Player A won");
    await expect(status(page)).toBeInViewport();
    await expectNoSidewaysScroll(page);
  });

  test("a finger drags along a run", async ({ page, context }) => {
    await open(page, "/play/tactix?players=2");
    const session = await context.newCDPSession(page);
    for (const [step, place] of [13, 9, 5].entries()) {
      const { x, y, width, height } = await counter(page, place).boundingBox();
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await session.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.getByRole("button", { name: "Take 3" }).tap();
    await expectPosition(page, "oooo/o.oo/o.oo/o.oo");
  });
});
