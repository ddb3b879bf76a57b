// The position editor under real typing, pasting and reloading.

import { expect, open, REFUSAL, test } from "./support.js";

const box = (page, name) => page.getByRole("textbox", { name });
const position = (page) => box(page, /^Position/);
const button = (page, name) => page.getByRole("button", { name });

async function enter(field, keys) {
  await field.focus();
  await field.pressSequentially(keys);
  await field.press("Enter");
}

test.beforeEach(async ({ context, expectedErrors }) => {
  expectedErrors.push(REFUSAL);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
});

test("nothing is copied while the board is no position", async ({ page }) => {
  await open(page, "/editor/togyz");
  await page.evaluate(() => navigator.clipboard.writeText("untouched"));
  await enter(box(page, "White’s pit 1"), "2");
  await expect(page.getByRole("alert")).toContainText("155");
  await button(page, "Copy the position").click();
  await expect(page.locator(".toast")).toContainText("Not copied");
  await expect(position(page)).toHaveValue("");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("untouched");
});

test("a mover with no stones is pointed out, on the board and in a typed position", async ({ page }) => {
  await open(page, `/editor/bestemshe?start=${encodeURIComponent("5/4,6S 22 22 S 9")}`);
  await page.getByRole("radio", { name: "Black" }).check();
  await expect(page.getByRole("alert")).toContainText(/\(Black\) has no stones.*White has won/);
  await expect(button(page, "Play from here")).toBeDisabled();
  await page.reload();
  await expect(box(page, "White’s pit 5")).toHaveValue("6");
  await enter(position(page), "6S,4/5 22 22 S 9");
  await expect(page.getByRole("alert")).toContainText(/\(White\) has no stones.*Black has won/);
});

test("a reload keeps a draft that is not yet a position", async ({ page }) => {
  await open(page, "/editor/togyz");
  await enter(box(page, "White’s pit 1"), "2");
  await expect(page.getByRole("alert")).toContainText("155");
  await page.reload();
  await expect(box(page, "White’s pit 1")).toHaveValue("2");
  await expect(page.getByRole("alert")).toContainText("155");
  await position(page).fill("9S,9S");
  await page.reload();
  await expect(position(page)).toHaveValue("9S,9S");
});

for (const [address, name] of [
  ["/editor/nim", /^Position/],
  ["/analysis/nim", /^Position/],
  ["/new/nim?start=8,9", "Position"],
]) {
  test(`a paste replaces the position at ${address}`, async ({ page }) => {
    await open(page, address);
    await page.evaluate(() => navigator.clipboard.writeText("2,4"));
    await box(page, name).press("End");
    await page.keyboard.press("ControlOrMeta+v");
    await expect(box(page, name)).toHaveValue("2,4");
    await page.keyboard.press("Tab");
    await expect(page).toHaveURL(/start=2,4(&|$)/);
  });
}

test("a width of 10 keeps the pattern", async ({ page }) => {
  await open(page, "/editor/tactix?start=o.o./.o.o");
  await enter(box(page, "Width"), "10");
  await expect(position(page)).toHaveValue("o.o.oooooo/.o.ooooooo");
});

test("a number is read whole, or refused", async ({ page }) => {
  await open(page, "/editor/nim");
  await enter(box(page, "Heap 1"), "1 000 000");
  await expect(position(page)).toHaveValue("1000000,3,5,7");
  await enter(box(page, "Heap 2"), "1,5");
  await expect(page.getByRole("alert")).toContainText("Heap 2: “1,5” is not a whole number");
  await expect(button(page, "Analyse")).toBeDisabled();
  await box(page, "Heap 2").fill("3");
  await button(page, "The usual start").focus();
  await expect(position(page)).toHaveValue("1000000,3,5,7");

  await open(page, "/editor/tactix");
  await enter(box(page, "Height"), "33");
  await expect(page.getByRole("alert")).toContainText("is not from 1 to 32");
});
