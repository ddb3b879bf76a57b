// Input that comes before the server has answered the last.

import {
  counter,
  expect,
  expectPosition,
  open,
  pit,
  press,
  REFUSAL,
  readyBoard,
  sow,
  take,
  test,
  whileWaiting,
} from "./support.js";

const moves = (page) => page.locator(".moves .move");
const ALL = { tag: ["@delay", "@firefox"] };

// Firefox runs this on its blank first page too, which has no storage.
test.beforeEach(({ page }) => page.addInitScript(() => location.host && localStorage.setItem("kumalak.engine", "off")));

test("the move box plays each entry once, and keeps the keys typed after Enter", ALL, async ({ page }) => {
  await open(page, "/analysis/togyz");
  const box = page.getByRole("textbox", { name: "Type moves" });
  await box.focus();
  await whileWaiting(page, () => page.keyboard.type("7\n\n7\n9"));
  await expect(moves(page)).toHaveText(["76(10)", "76(10)"]);
  await expect(box).toHaveValue("9");
  await page.keyboard.type("9\n");
  await expect(moves(page)).toHaveText(["76(10)", "76(10)", "99"]);
});

test("a refused entry comes back into the move box, with those behind it", async ({ page, expectedErrors }) => {
  expectedErrors.push(REFUSAL);
  await open(page, "/analysis/togyz");
  const box = page.getByRole("textbox", { name: "Type moves" });
  await box.focus();
  await whileWaiting(page, () => page.keyboard.type("76\n71\n99\n8"));
  await expect(box).toHaveValue("71 99 8");
  await expect(moves(page)).toHaveText(["76(10)"]);
});

test("Undo takes back only the move on its way, and digits wait their turn", ALL, async ({ page }) => {
  await open(page, "/play/togyz?players=2&moves=76+76");
  await whileWaiting(page, async () => {
    await sow(page, "white", 1);
    await press(page, "Undo");
    await page.keyboard.type("98");
  });
  await expect(moves(page)).toHaveText(["76(10)", "76(10)", "99", "89(12)"]);
});

test("a hint is for the position after the move on its way", { tag: "@delay" }, async ({ page }) => {
  await open(page, "/play/nim?players=2&start=3,4,5");
  await whileWaiting(page, async () => {
    await take(page, [0, 3]);
    await press(page, "Hint");
  });
  await expect(page.locator(".remark")).toContainText("3:1 wins");
  await expect(page.locator(".counter.best")).toHaveCount(1);
});

test("a click on a position that Undo or a step is leaving plays nothing", async ({ page }) => {
  for (const [address, key] of [
    ["/play/togyz?players=2&moves=76+76+99", "u"],
    ["/analysis/togyz?moves=76+76+99", "ArrowLeft"],
  ]) {
    await open(page, address);
    await whileWaiting(page, async () => {
      await page.keyboard.press(key);
      await pit(page, "black", 1).click({ force: true });
    });
    await expect(readyBoard(page)).toHaveAttribute("data-position", / 10 10 S 2$/);
    await expect(page.locator(".move[aria-current=true]")).toHaveText("76(10)");
  }
});

test("a step waits for the move before it, and an offered move is played once", async ({ page }) => {
  await open(page, "/analysis/togyz?moves=76+76");
  await whileWaiting(page, async () => {
    await page.keyboard.press("9");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowLeft");
  });
  await expect(moves(page)).toHaveCount(3);
  await expect(page).toHaveURL(/at=1$/);

  await open(page, "/analysis/nim?start=3,4,5");
  await page.getByRole("switch", { name: "Live analysis" }).check();
  await page.locator(".winning-move").waitFor();
  await whileWaiting(page, async () => {
    await page.locator(".winning-move").dblclick();
    await page.keyboard.press("Backspace");
  });
  // A second try at the move would have been refused, and Backspace dropped with it.
  await expect(page.locator(".winning-move")).toHaveText(["1:2"]);
  await take(page, [2, 1]);
  await expect(moves(page)).toHaveText(["3:1"]);
});

test("a game is sent for review with the move on its way", async ({ page }) => {
  await open(page, "/analysis/togyz?moves=76");
  await whileWaiting(page, async () => {
    await page.keyboard.press("7");
    await press(page, "Find mistakes");
  });
  await expect(page.locator(".review .moves .move")).toHaveCount(2);
});

test("moves on heaps too large to draw are typed ahead", { tag: "@delay" }, async ({ page }) => {
  await open(page, "/play/nim?players=2&start=1000000,2000000");
  const box = page.getByRole("textbox", { name: "Type a move" });
  await box.focus();
  await whileWaiting(page, () => page.keyboard.type("1:10\n\n2:20\n1:"));
  await expect(moves(page)).toHaveText(["1:10", "2:20"]);
  await expect(box).toHaveValue("1:");
  await expect(box).toBeFocused();
});

test("a lesson takes no move on the position that it is leaving", async ({ page }) => {
  await open(page, "/learn/nim");
  const exercises = page.locator(".learn-exercises");
  await whileWaiting(page, async () => {
    await press(page, "Position 2");
    await counter(exercises, 1, 1).click({ force: true });
    await page.keyboard.press("Enter");
  });
  await expectPosition(exercises, "1,1,4");
});

test("a solution that is asked for during a try is shown on its own position", async ({ page }) => {
  const start = "1S,1,t,6S,1S,5S,3/3,t,5 80 69 N 85";
  await open(page, "/import");
  await page.getByRole("textbox").fill(`[FEN "${start}"] 85... 62 86. 12 56 87. 23 91 88. 12 89 89. 23 91 1-0`);
  await press(page, "Open");
  await page.locator(".graph .dot.turning").click();
  await press(page, "Try again");
  const dialog = page.getByRole("dialog");
  await whileWaiting(page, async () => {
    await sow(dialog, "black", 6);
    await press(page, "Show the solution");
  });
  await expect(dialog.locator(".challenge-status")).toHaveAttribute("data-mood", "given");
  await expect(page.getByRole("log")).toContainText("Black: pit 6.");
  await expectPosition(dialog, start);
  await expect(dialog.locator(".pit[data-mark=best]")).toHaveCount(1);
});

test("Enter chooses both ends of a run, and Take hands the focus back", { tag: "@firefox" }, async ({ page }) => {
  await open(page, "/play/tactix?players=2");
  await counter(page, 0).focus();
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".counter.selected")).toHaveCount(3);
  await page.keyboard.press("Enter");
  await expectPosition(page, "...o/oooo/oooo/oooo");

  for (const key of ["Space", "Tab", "Tab"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: "Take 1" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(moves(page)).toHaveCount(2);
  await expect(page.locator(".spot:focus")).toHaveCount(1);

  await take(page, [15]);
  await expect(moves(page)).toHaveCount(3);
  await expect(page.locator(".take-bar")).toBeFocused();
});
