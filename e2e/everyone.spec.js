// Languages, themes, small screens and assistive technology.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, expectAccessible, expectNoSidewaysScroll, open, PHONE, REFUSAL, test } from "./support.js";

const SCRIPTS = ["../crates/kumalak/web/js", "../site"].map((folder) => join(import.meta.dirname, folder));

test("every message that the scripts name is there in four languages, and none of the page's is unused", async ({
  request,
}) => {
  const files = SCRIPTS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  ).filter((name) => name.endsWith(".js"));
  const source = files.map((name) => readFileSync(name, "utf8")).join("\n");
  const found = (pattern) => [...source.matchAll(pattern)].map((match) => match[1]);
  const named = found(/\bt\(\s*"([\w-]+)"[,)]/g);
  const [quoted, prefixes] = [found(/"((?:page|site)-[\w-]+)"/g), found(/`(page-[\w-]+-)\$\{/g)];
  // Endings and rules are named by the server, so their keys are checked against its list.
  const { games } = await (await request.get("/api/v1/games")).json();
  const listed = games.flatMap(({ name, rules, ending }) => [
    `page-about-${name}`,
    ...(ending ? [`page-how-${name}`, `page-ending-${ending}`, `page-meaning-${ending}`] : []),
    ...rules
      .map((rule) => rule.replace(/[.:,]/g, "-"))
      .flatMap((rule) => [`page-rule-${rule}`, `page-meaning-${name}-${rule}`]),
  ]);
  for (const lang of ["en", "ru", "kk", "ky"]) {
    const { messages } = await (await request.get(`/api/v1/words?lang=${lang}`)).json();
    expect([...named, ...listed].filter((key) => !messages[key])).toEqual([]);
    const used = (key) =>
      quoted.includes(key) || listed.includes(key) || prefixes.some((start) => key.startsWith(start));
    expect(Object.keys(messages).filter((key) => /^(page|site)-/.test(key) && !used(key))).toEqual([]);
  }
});

test("the language changes in mid-game, is remembered, and words the server's errors too", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSAL);
  await open(page, "/play/togyz?moves=76+76");
  for (const [lang, turn] of [
    ["ru", "Ваш ход"],
    ["ky", "Сиздин жүрүшүңүз"],
    ["en", "Your move"],
    ["kk", "Сіздің жүрісіңіз"],
  ]) {
    await page.locator(".language select").selectOption(lang);
    await expect(page.locator(".status h2")).toHaveText(turn);
    await expect(page.locator("html")).toHaveAttribute("lang", lang);
    await expect(page.locator(".moves .move")).toHaveCount(2);
  }
  await open(page, "/play/nim?moves=1:1+1:1");
  await expect(page.locator(".problem")).toContainText("1-үйме бос");
});

test.describe("in a Kazakh browser", () => {
  test.use({ locale: "kk-KZ", colorScheme: "dark", ...PHONE });

  test("the pages fit a phone, and are accessible in the dark", async ({ page }) => {
    for (const address of ["/", "/new/kayles", "/play/wythoff?clock=5-3", "/editor/togyz"]) {
      await open(page, address);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }
    await page.getByRole("button", { name: "Мәзір" }).tap();
    await page.getByRole("link", { name: "Талдау" }).tap();
    await expect(page.locator(".line")).toHaveCount(3);
    await expectNoSidewaysScroll(page);
    await page.getByRole("switch").uncheck();
    await expectAccessible(page);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  });
});

test("the pages are accessible in the light, and a chosen theme is remembered", async ({ page }) => {
  for (const [address, ready] of [
    ["/", ".hero"],
    ["/analysis/nim?moves=4:2+(+3:1+)", ".nim-sum"],
    ["/play/togyz?moves=76+76&end=white-resigned", ".afterwards"],
  ]) {
    await open(page, address);
    await expect(page.locator(ready)).toBeVisible();
    await expectAccessible(page);
  }
  await page.getByRole("button", { name: "Settings" }).click();
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});
