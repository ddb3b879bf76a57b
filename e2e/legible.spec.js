// Every page on a small phone, in the language with the longest words.

import { counter, drop, expect, expectNoSidewaysScroll, open, PHONE, test } from "./support.js";

const LEAST_TEXT = 11;
const LEAST_TARGET = 36;

const RECORD = `[White "Әсел"] [Black "Нұрлан"] [FEN "1S,1,t,6S,1S,5S,3/3,t,5 80 69 N 85"]

85... 62 86. 12 56 87. 23 81 88. 12 89 89. 23 91 1-0`;

const LARGE_BOARDS = [
  "nim?start=100,200,300",
  "nim?start=60,59,1",
  `nim?start=${Array.from({ length: 20 }, (_, heap) => heap + 1)}`,
  "nim?start=1000000000000000000,999999999999999999",
  "wythoff?start=30,39",
  "wythoff?start=1000,1000000",
  "kayles?start=70",
  "kayles?start=ring:12",
  "kayles?start=ring:40",
  "kayles?start=2000",
  "tactix?start=7x7&ending=normal",
  "tactix?start=32x32&ending=normal",
];

test.use({ ...PHONE, locale: "kk-KZ" });

/** Each visible text with its size on the screen, which in a drawing depends on the drawing's scale. */
function measureTexts() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const elements = new Set(document.querySelectorAll("input[type=text], select, textarea"));
  while (walker.nextNode()) if (walker.currentNode.data.trim()) elements.add(walker.currentNode.parentElement);
  return [...elements]
    .filter((element) => element.getClientRects().length > 0 && !element.closest(".visually-hidden"))
    .map((element) => {
      const { a, b } = element.getScreenCTM?.() ?? { a: 1, b: 0 };
      const size = Number.parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
      return { size, name: `${element.localName}.${element.getAttribute("class") ?? ""}` };
    });
}

async function expectLegible(page) {
  const texts = await page.evaluate(measureTexts);
  const small = texts.filter(({ size }) => size < LEAST_TEXT).map(({ name, size }) => `${name} ${size.toFixed(1)}`);
  expect(texts.length).toBeGreaterThan(1);
  expect.soft([...new Set(small)], page.url()).toEqual([]);
  await expectNoSidewaysScroll(page);
}

/** Follows a link within the app, which is much quicker than loading it again. */
async function go(page, address, ready = ":scope") {
  await page.evaluate(
    (href) =>
      new Promise((resolve) => {
        addEventListener("pagechange", () => resolve(), { once: true });
        const link = Object.assign(document.createElement("a"), {
          href: (document.documentElement.dataset.root ?? "") + href,
        });
        document.body.append(link);
        link.click();
        link.remove();
      }),
    address,
  );
  await expect(page.locator("main .problem")).toHaveCount(0);
  await expect(page.locator("main").locator(ready).first()).toBeVisible();
}

test("no text of any game's pages is too small", async ({ page, request }) => {
  const { games } = await (await request.get("/api/v1/games")).json();
  await open(page, "/");
  await expectLegible(page);
  await go(page, "/learn");
  await expectLegible(page);
  for (const { name } of games) {
    for (const [address, ready] of [
      [`/new/${name}`],
      [`/play/${name}?players=2&clock=5-3`],
      [`/analysis/${name}`, ".verdict .score"],
      [`/editor/${name}`],
      [`/learn/${name}`],
    ]) {
      await go(page, address, ready);
      await expectLegible(page);
    }
  }
});

test("nor that of large boards and their explanations", async ({ page }) => {
  await open(page, "/");
  for (const board of LARGE_BOARDS) {
    await go(page, `/analysis/${board}`, board.includes("32x32") ? ".board" : ".why");
    if (board === "wythoff?start=30,39") await expect(page.locator(".wythoff-map")).toBeVisible();
    await expectLegible(page);
  }
});

test("nor that of the coach's pages", async ({ page, request }) => {
  await open(page, "/import");
  await expectLegible(page);
  await drop(page, RECORD);
  await expect(page.locator(".move.typo")).toBeVisible();
  await expectLegible(page);
  await page.getByRole("button", { name: /91.*81|81.*91/ }).click();
  await page.locator(".graph .dot.turning").click();
  await expectLegible(page);
  await page.locator(".move-comment .primary").click();
  await expect(page.getByRole("dialog").locator(".board")).toBeVisible();
  await expectLegible(page);
  await page.keyboard.press("Escape");

  const data = Buffer.from(RECORD.replace("23 81", "23 91"));
  expect(
    (
      await request.post("/api/v1/library/import", {
        data,
        headers: { "Content-Type": "application/octet-stream" },
      })
    ).ok(),
  ).toBe(true);
  for (const [address, ready] of [
    ["/library", ".game-row"],
    ["/review?id=1", ".graph .dot.turning"],
    ["/explorer", ".book-moves button"],
    ["/puzzles"],
  ]) {
    await go(page, address, ready);
    await expectLegible(page);
  }
});

test("pebbles and pins are large enough for a finger", async ({ page }) => {
  await open(page, "/");
  for (const board of ["wythoff", "wythoff?start=14,20", "kayles", "kayles?start=70", "kayles?start=ring:12"]) {
    await go(page, `/play/${board}`);
    const { width, height } = await counter(page, 0).locator(".target").boundingBox();
    expect.soft(Math.min(width, height), board).toBeGreaterThanOrEqual(LEAST_TARGET);
  }
});

test("a binary table fits, and whatever cannot fit says that it scrolls", async ({ page }) => {
  const hidden = (table) => table.evaluate(({ parentElement: pane }) => pane.scrollWidth - pane.clientWidth);
  await open(page, "/analysis/nim?start=100,200,255");
  expect(await hidden(page.locator(".nim-sum"))).toBe(0);
  await expect(page.locator(".sideways-sign:visible")).toHaveCount(0);
  await go(page, "/analysis/nim?start=1000000000000000000,5", ".why .sideways-sign");
  await go(page, "/editor/tactix?start=20x3", ".board .sideways-sign");
});
