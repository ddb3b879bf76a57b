// Two people at one screen: clocks, resigning, a rematch and looking back.

import { expect, expectAccessible, open, readyBoard, sow, test } from "./support.js";

const status = (page) => page.locator(".status h2");
const moves = (page) => page.locator(".moves .move");
const clock = (page, side) => page.locator(`.player.${side} .clock`);
const press = (scope, name) => scope.getByRole("button", { name }).click();

async function stopTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

test("Undo takes the increment back, also after a reload", async ({ page }) => {
  await stopTime(page);
  await open(page, "/play/togyz?players=2&clock=3-30&moves=76");
  for (const reloads of [false, true]) {
    await sow(page, "black", 7);
    await expect(clock(page, "black")).toHaveText("3:30");
    if (reloads) await page.reload();
    await press(page, "Undo");
    await expect(moves(page)).toHaveCount(1);
    await expect(page.locator(".clock")).toHaveText(["3:00", "3:00"]);
  }
});

test("the clock goes on after a hint that had to build a table", { tag: "@server" }, async ({ page }) => {
  const progress = `event: progress\ndata: {"done":1,"total":2,"file_bytes":1000000}\n\n`;
  await page.route("**/api/v1/choose*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: progress + (await response.text()) });
  });
  await open(page, "/play/tactix?players=2&clock=3-0&moves=a1");
  await press(page, "Hint");
  await expect(page.getByRole("link", { name: "Why?" })).toBeVisible();
  await expect(clock(page, "black")).toHaveClass(/running/);
});

test("either player resigns, and Undo withdraws only that", { tag: "@firefox" }, async ({ page }) => {
  await open(page, "/play/togyz?players=2&a=Aida&b=Bolat&moves=76+76");
  await press(page, "Resign");
  await press(page.getByRole("dialog"), "Bolat");
  await expect(status(page)).toHaveText("Aida won");
  await press(page, "Undo");
  await expect(status(page)).toHaveText("Aida to move");
  await expect(moves(page)).toHaveCount(2);
});

test("Undo withdraws a resignation to the computer, even before the first move", async ({ page }) => {
  for (const played of [["76", "76"], []]) {
    await open(page, `/play/togyz?end=white-resigned&moves=${played.join("+")}`);
    await press(page, "Undo");
    await expect(status(page)).toHaveText("Your move");
    await expect(moves(page)).toHaveCount(played.length);
  }
});

test("the players keep their seats over a rematch, a flip and a reload", async ({ page }) => {
  const bottom = page.locator(".seat.bottom");
  await open(page, "/play/togyz?players=2&a=Aida&b=Bolat&moves=76&end=white-resigned");
  await page.getByRole("link", { name: "Rematch" }).click();
  await expect(status(page)).toHaveText("Bolat to move");
  await expect(bottom).toHaveText("AidaBlack");

  await open(page, "/play/togyz?side=black&moves=76&end=black-resigned");
  await press(page, "Flip the board");
  await page.reload();
  await expect(bottom).toContainText("Computer");
  await press(page, "Flip the board");
  await expect(page.getByRole("link", { name: "Analyse" })).toHaveAttribute("href", /flip=1/);
});

test("looking back says so, and offers the way back", async ({ page }) => {
  await open(page, "/play/togyz?moves=76+76");
  await moves(page).first().click();
  await expect(status(page)).toHaveText("An earlier position");
  await expectAccessible(page);
  await press(page, "Back to the game");
  await expect(status(page)).toHaveText("Your move");
  await expect(readyBoard(page)).toBeVisible();
  await expect(moves(page).last()).toBeFocused();
});
