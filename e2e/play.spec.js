// Everything around the moves: setting up, the address, undo, hints, resigning, clocks and animation.

import { expect, expectPosition, open, pit, REFUSAL, readyBoard, sow, take, test } from "./support.js";

const status = (page) => page.locator(".status h2");
const moves = (page) => page.locator(".moves .move");

test("a game is set up from presets, and the computer moves first", async ({ page }) => {
  await open(page, "/new/tactix");
  await page.getByRole("radio", { name: "Triangle of 5" }).check();
  await page.getByRole("radio", { name: "Outer counters" }).check();
  await page.getByRole("radio", { name: "Normal play" }).check();
  await expect(page.locator(".note")).toHaveText([/aligned on the left/, /“outer” counters/]);
  await page.getByRole("group", { name: "Who moves first" }).getByRole("radio", { name: "Computer" }).check();
  await page.getByRole("radio", { name: "2", exact: true }).check();
  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(moves(page)).toHaveCount(1);
  await expect(page.locator(".stage-head")).toContainText("Normal play · Outer counters");
  await expect(page.locator(".player.white")).toContainText("Computer, level 2");
});

test("a start that the rules forbid is refused in the form", async ({ page, expectedErrors }) => {
  expectedErrors.push(REFUSAL);
  await open(page, "/new/wythoff");
  await page.getByText("Start from my own position").click();
  await page.getByRole("textbox", { name: "Position" }).fill("7,7");
  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(page.getByRole("alert")).toContainText("unequal");
  await expect(page).toHaveURL(/\/new\/wythoff/);
});

test("the address holds the game through reload and Back, and a lot is drawn once", { tag: "@firefox" }, async ({
  page,
}) => {
  await open(page, "/play/kayles?players=2&side=lot&start=12%2B2&a=%3Cb%3EAida");
  await take(page, [2], [3]);
  await expectPosition(page, "2[2]8+2");
  expect(page.url()).not.toContain("lot");
  const turn = await status(page).textContent();

  await page.reload();
  await expectPosition(page, "2[2]8+2");
  await expect(status(page)).toHaveText(turn);
  await expect(page.locator(".seat.bottom")).toContainText("<b>Aida");

  await page.getByRole("link", { name: "Analysis" }).click();
  await expect(page.locator(".analysis")).toBeVisible();
  await page.goBack();
  await expectPosition(page, "2[2]8+2");
});

test("hint, undo, looking back and resigning", { tag: ["@delay", "@firefox"] }, async ({ page }) => {
  await open(page, "/play/nim?level=8&start=3,4,5");
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator(".remark")).toContainText("1:2 wins: that is proven.");
  await expect(page.locator(".counter.best")).toHaveCount(2);

  await take(page, [0, 2]);
  await expect(moves(page)).toHaveCount(2);
  await page.keyboard.press("ArrowLeft");
  await expectPosition(page, "1,4,5");
  await expect(readyBoard(page)).toHaveCount(0);
  await page.getByRole("button", { name: "Undo" }).click();
  await expectPosition(page, "3,4,5");
  await expect(moves(page)).toHaveCount(0);

  await page.getByRole("button", { name: "Resign" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(status(page)).toHaveText("The computer won");
  await page.reload();
  await expect(page.locator(".status")).toContainText("First player resigned.");
});

test("clocks wait for the first move, add the increment, survive a reload and run out", async ({ page }) => {
  const clock = (side) => page.locator(`.player.${side} .clock`);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await open(page, "/play/togyz?players=2&clock=3-2");
  await page.clock.fastForward(30_000);
  await sow(page, "white", 7);
  await expect(clock("black")).toHaveClass(/running/);
  await page.clock.fastForward(60_000);
  await sow(page, "black", 7);
  await expect(clock("black")).toHaveText("2:02");
  await expect(clock("white")).toHaveText("3:00");

  await page.clock.fastForward(100_000);
  await page.reload();
  await expect(clock("white")).toHaveText("1:20");
  await expect(clock("white")).toHaveClass(/running/);
  await page.clock.fastForward(81_000);
  await expect(page.locator(".status")).toContainText("White ran out of time.");
  await expect(status(page)).toHaveText("Player B won");
});

test("the computer moves under the longest clock", async ({ page }) => {
  await open(page, "/play/togyz?level=1&side=black&clock=90-30");
  await expect(moves(page)).toHaveCount(1);
});

test("the landing pit shows before a move, and a flip keeps each score with its player", async ({ page }) => {
  await open(page, "/play/togyz?players=2&moves=76+76+99+89+67+34");
  await pit(page, "white", 5).hover();
  await expect(pit(page, "black", 6)).toHaveClass(/landing/);
  await expect(page.locator(".board-caption")).toHaveText(
    "Pit 5 · bel. Ends in Black’s pit 6. Takes 3 and makes a tuzdyk.",
  );
  await sow(page, "white", 5);
  await expect(pit(page, "black", 6)).toHaveClass(/tuzdyk/);

  const top = async (selector) => (await page.locator(selector).boundingBox()).y;
  await page.getByRole("button", { name: "Flip the board" }).click();
  await expect(page.locator(".kazan.white")).toHaveText("13");
  expect(await top(".kazan.white")).toBeLessThan(await top(".kazan.black"));
  expect(await top(".player.white")).toBeLessThan(await top(".player.black"));
  expect(await top(".pit[data-side=white] >> nth=0")).toBeLessThan(await top(".kazan.white"));
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("stones are sown one by one, and a key skips to the end", async ({ page }) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await open(page, "/play/togyz?players=2");
    const count = (side, number) => pit(page, side, number).locator(".pit-count");
    await sow(page, "white", 7);
    await expect(count("white", 7)).toHaveText("0");
    await page.clock.runFor(200);
    await expect(count("white", 8)).toHaveText("10");
    await expect(count("black", 6)).toHaveText("9");
    await page.keyboard.press("Escape");
    await expect(count("black", 6)).toHaveText("0");
    await expect(page.locator(".kazan.white")).toHaveText("10");
  });
});
