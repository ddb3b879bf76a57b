// What the analysis board and the lessons say and draw must be true.

import { readFile } from "node:fs/promises";
import { counter, expect, expectPosition, open, REFUSAL, take, test } from "./support.js";

const widthOf = async (locator) => (await locator.boundingBox()).width;

async function diagram(page) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Diagram" }).click(),
  ]);
  return readFile(await file.path(), "utf8");
}

test("a diagram names the mover and the winner after an odd number of moves", async ({ page }) => {
  await open(page, "/analysis/kayles?moves=3-4+11-12+6-7+9+1+2+5+8+10");
  expect(await diagram(page)).toContain("The first player has won");
  await open(page, "/analysis/kayles?moves=3-4");
  expect(await diagram(page)).toContain("Second player to move");
});

test("a diagram that is too large says so", async ({ page, expectedErrors }) => {
  expectedErrors.push(REFUSAL);
  await open(page, "/analysis/kayles?start=2000");
  await page.getByRole("link", { name: "Diagram" }).click();
  await expect(page.locator(".toast")).toContainText("too large to draw");
});

test("a copied position says when it cannot keep the sides, and pasted back it keeps them", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "/analysis/nim?start=3,4,5&moves=1:2");
  await expect(page.locator(".verdict")).toContainText("Second player to move");
  await page.getByRole("button", { name: "Copy the position" }).click();
  await expect(page.locator(".toast")).toContainText("will be called the first");
  await page.getByRole("textbox", { name: /^Position/ }).press("ControlOrMeta+v");
  await page.getByRole("button", { name: "One move back" }).click();
  await expectPosition(page, "3,4,5");
  await expect(page.locator("main")).not.toContainText("which a position does not record");
});

test("an unproven position gives the cause, and its guess does not look like a win", async ({ page }) => {
  await open(page, "/analysis/tactix?start=9x8");
  await expect(page.locator(".line").first()).toBeVisible();
  await expect(page.locator(".engine")).toContainText(/Nothing is proven here.*The proof/);
  await expect(page.locator(".move-frame.guess")).toHaveCount(1);
  await expect(page.locator(".board .best")).toHaveCount(0);
});

test("large heaps are drawn to scale, and a move marks only its share", async ({ page }) => {
  await open(page, "/analysis/nim?start=100,200,300");
  await expect(page.locator(".winning-move")).toHaveText(["3:128"]);
  await expect(page.locator(".taken")).toHaveText("−128");
  const [small, middle, large] = await Promise.all([0, 1, 2].map((heap) => widthOf(page.locator(".bundle").nth(heap))));
  expect([middle / small, large / small].map(Math.round)).toEqual([2, 3]);
  expect((await widthOf(page.locator(".share"))) / large).toBeCloseTo(128 / 300, 1);
});

test("winning moves are marked though the list of legal moves is cut short", async ({ page }) => {
  await open(page, "/analysis/nim?start=5000,6000,7000");
  await expect(page.locator(".winning-move")).toHaveCount(3);
  await expect(page.locator(".taken.best")).toHaveCount(3);
  await open(page, "/analysis/nim?start=20000,5,3");
  await expect(page.locator(".taken.best")).toHaveText("−19994");
});

test("the move that is recommended is listed, and so can all the others be", async ({ page }) => {
  await open(page, "/analysis/kayles?start=70");
  await expect(page.locator(".why")).toContainText("35-36");
  await expect(page.locator(".winning-move").first()).toHaveText("35-36");
  await page.getByRole("button", { name: "15 more" }).click();
  await expect(page.locator(".winning-move")).toHaveCount(39);
});

test("the form without tuzdyks is not called the magazine's", async ({ page }) => {
  await open(page, "/new/togyz?rule=no-tuzdyk");
  await expect(page.locator("main")).toContainText("A form for beginners");
  await expect(page.locator("main")).not.toContainText("magazine");
});

test("a lesson teaches its notation, and shows a refutation on the board", async ({ page }) => {
  const exercises = page.locator(".learn-exercises");
  await open(page, "/learn/nim");
  await expect(page.locator(".learn-rule", { hasText: "Writing a move" })).toContainText("3:2 takes two from heap 3");
  await take(exercises, [1, 1]);
  await expect(page.locator(".learn-verdict")).toContainText("wins with 2:2");
  await expect(exercises.locator(".counter.best")).toHaveCount(2);
  await expect(counter(exercises, 1, 2).locator(".best")).toBeVisible();
  await page.getByRole("button", { name: "Play the reply" }).click();
  await expectPosition(exercises, "4,4");
});

test("a reload keeps a lesson's ticks", async ({ page }) => {
  await open(page, "/learn/nim");
  await take(page.locator(".learn-exercises"), [1, 3]);
  await expect(page.getByRole("button", { name: "Position 1, solved" })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("button", { name: /, solved/ })).toHaveAccessibleName("Position 1, solved");
});
