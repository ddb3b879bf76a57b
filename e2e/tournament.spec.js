// Tournaments, on phones and on wooden boards.

import { readFile } from "node:fs/promises";
import { headline, test } from "./club-support.js";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  press,
  REFUSAL,
  take,
  testWithLibrary,
} from "./support.js";

const tab = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const board = (page, number) => page.locator(".pairing").nth(number - 1);
const card = (page) => page.locator(".player-card");

async function giveResult(page, number, result) {
  await press(board(page, number), result);
  await expect(board(page, number).locator("[aria-pressed=true]")).toHaveText(result);
}

async function pair(page, round) {
  await press(page, `Pair round ${round}`);
  await expect(page.getByLabel("Round", { exact: true })).toHaveValue(String(round));
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
  return readFile(await file.path(), "utf8");
}

test("a Swiss runs from joining to standings, on phones and on a wooden board", {
  tag: "@server",
}, async ({ page, phone }) => {
  await open(page, "/club");
  await page.getByRole("link", { name: "New tournament" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Saturday");
  await page.getByLabel("Players").fill("1. Aida\n2. Bolat\n3. Dana\n4. Erlan");
  await page.getByLabel("Rounds").fill("2");
  await page.getByRole("combobox", { name: "Game", exact: true }).selectOption("nim");
  await page.getByText("Start from my own position").click();
  await page.getByLabel("Position").fill("1,2");
  await press(page, "Create the tournament");
  await expect(page.locator(".qr")).toHaveAttribute("src", /^data:/);
  const [link, code] = await Promise.all([".address", ".short-code"].map((part) => page.locator(part).textContent()));

  const [aida, dana, zere] = [await phone(link), await phone(link), await phone("/club")];
  await press(aida, "Aida");
  await dana.getByLabel("Your name").fill("dana");
  await zere.getByLabel("Code of a game").fill(code);
  await press(zere, "Open");
  await zere.getByLabel("Your name").fill("Zere");
  await expectAccessible(zere);
  for (const player of [aida, dana, zere]) await press(player, "Join");
  await expect(page.getByText("joined from a phone")).toHaveCount(3);

  await pair(page, 1);
  await expect(card(zere)).toContainText("You have no game in this round");
  await expect(card(aida)).toContainText("Your side: First player. Your opponent: Dana.");
  await tab(dana, "Standings");
  await press(aida, "Play on the phones");
  // Her opponent's phone follows by itself, from any tab.
  await take(aida, [1, 2]);
  await take(dana, [0, 1]);
  await expect(headline(aida)).toHaveText("You won!");
  await expect(board(page, 1)).toHaveAttribute("data-result", "1-0");
  await giveResult(page, 2, "½–½");
  await page.getByRole("link", { name: "All boards" }).click();
  await expect(page.locator(".tile-score")).toHaveText(["0", "1"]);
  await page.goBack();

  await pair(page, 2);
  await expect(card(aida)).toContainText("Round 2, board 1");
  await expect(card(zere)).toContainText("Your opponent: Erlan");
  await giveResult(page, 1, "0–1");
  await giveResult(page, 2, "½–½");
  await expect(card(aida)).toContainText("Points: 2. Place: 1 of 5.");
  await tab(aida, "Standings");
  await expect(aida.locator(".standings .own th")).toHaveText("Aida");
  await expect(aida.locator(".tournament > div").first()).toContainText("Finished");
  await expectNoSidewaysScroll(aida);
  await expect(aida.getByRole("radio", { name: "Settings" })).toHaveCount(0);
  await tab(page, "Standings");
  expect(await download(page, "Games (PGN)")).toContain("1. 2:2 1:1 1-0");
});

testWithLibrary.describe("on a phone", () => {
  testWithLibrary.use(PHONE);

  testWithLibrary(
    "a round robin on wooden boards takes a forfeit, a correction and a late entry, and prints",
    { tag: "@delay" },
    async ({ page, expectedErrors }) => {
      expectedErrors.push(REFUSAL);
      await open(page, "/tournament/new");
      await page.getByLabel("Name", { exact: true }).fill("<b>Cup</b>");
      await page.getByLabel("Players").fill("=Aida\nBolat\nbolat");
      await tab(page, "Round robin");
      await press(page, "Create the tournament");
      await expect(page.getByRole("alert")).toContainText("on the list twice");
      await page.getByLabel("Players").fill("=Aida\nBolat\nDana");
      await press(page, "Create the tournament");
      await pair(page, 1);
      await giveResult(page, 1, "1–0");
      await board(page, 1).getByRole("button", { name: "0–1" }).press("Enter");
      await expect(board(page, 1).locator("[aria-pressed=true]:focus")).toHaveText("0–1");
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);

      await tab(page, "Players");
      await press(page, "Add players");
      await page.getByRole("dialog").getByRole("textbox").fill("Erlan");
      await press(page.getByRole("dialog"), "Add players");
      await expect(page.locator(".entrant")).toHaveCount(4);
      await tab(page, "Pairings");
      await pair(page, 2);
      await press(page, "More about board 1");
      await press(page, "Neither played");
      await expect(board(page, 1)).toHaveAttribute("data-result", "-/-");
      const sheets = await page.getByRole("link", { name: "Score sheets" }).getAttribute("href");

      await tab(page, "Standings");
      await page.reload();
      await expect(page.locator(".standings tbody th").first()).toHaveText("Dana");
      expect(await download(page, "Results (CSV)")).toContain("1,1,Bolat,Dana,0,1,\r\n1,,'=Aida,,0,,Bye\r\n");
      await page.goto(await page.getByRole("link", { name: "Cross-table" }).getAttribute("href"));
      await expect(page.locator("h1")).toHaveText("<b>Cup</b>");
      await expect(page.locator(".cross tr").nth(1)).toContainText("Dana");
      await page.goto(sheets);
      await expect(page.locator(".sheet")).toHaveCount(1);
      await expectNoSidewaysScroll(page);
    },
  );
});
