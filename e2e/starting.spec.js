// Before the first move: the browser, and the form for a new game.

import { expect, open, REFUSAL, test, visit } from "./support.js";

test("a browser that is too old is told so, and which ones work", async ({ page, onSite }) => {
  await page.addInitScript(() => {
    delete AbortSignal.prototype.throwIfAborted;
    delete Object.hasOwn;
  });
  await visit(page, "/play/togyz");
  await expect(page.getByRole("alert")).toContainText(onSite ? /too old.*Firefox 113/ : /too old.*Firefox 105/);
  await expect(page.locator("main [lang]")).toHaveCount(4);
  await expect(page.locator("main > :not(noscript)")).toHaveCount(1);
});

test("no game begins where it is over", async ({ page, expectedErrors }) => {
  expectedErrors.push(REFUSAL);
  await open(page, "/play/nim?start=0,0");
  await expect(page.locator(".problem")).toContainText("already over");
  await open(page, "/new/nim?start=0,0");
  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(page.getByRole("alert")).toContainText("already over");
});

test("the form for a new game keeps what suits another game", async ({ page }) => {
  await open(page, "/new/nim?start=3,4,5");
  await page.getByRole("radio", { name: "Two players" }).check();
  await page.getByRole("textbox", { name: "Player A" }).fill("Aida");
  await page.getByRole("radio", { name: "By lot" }).check();
  await page.getByRole("radio", { name: "Normal play" }).check();
  await page.getByRole("combobox", { name: "Clock" }).selectOption("5-3");

  await page.getByRole("combobox", { name: "Game" }).selectOption("tactix");
  await expect(page).toHaveTitle(/TacTix/);
  await expect(page.getByRole("radio", { name: "Normal play" })).toBeChecked();
  await page.getByRole("combobox", { name: "Game" }).selectOption("togyz");
  await expect(page).toHaveTitle(/Togyzkumalak/);
  await expect(page.getByRole("textbox", { name: "Player A" })).toHaveValue("Aida");
  await expect(page.getByRole("radio", { name: "By lot" })).toBeChecked();
  await expect(page.getByRole("combobox", { name: "Clock" })).toHaveValue("5-3");
});
