// Installing, working with no network, interrupted downloads and new versions.

import { siteRequest } from "../site-api.js";
import { expect, expectAccessible, open, sow } from "../support.js";
import { expectReadyForOffline, gamesOf, makeNextVersion, marksOf, moves, rows, test } from "./support.js";

const CUT_OFF = /net::ERR_|Failed to load resource/;

/** Sends half of the file, and hangs up. */
function cutOff(response, body) {
  response.writeHead(200, { "Content-Length": body.length });
  return response.write(body.subarray(0, body.length >> 1), () => response.destroy()) || true;
}

test(
  "a restarted browser has the app and the games, with the server gone",
  { tag: "@firefox" },
  async ({ playwright, browserName, channel, launchOptions, own }, { outputDir }) => {
    const launch = async () => {
      const options = { ...launchOptions, channel, baseURL: own.url };
      return (await playwright[browserName].launchPersistentContext(outputDir, options)).newPage();
    };
    let page = await launch();
    // Any page will do, and this one needs no network or table.
    await open(page, "/learn");
    await siteRequest(() => page).post("/api/v1/library/import", { data: gamesOf("Әсел") });
    await expectReadyForOffline(page);
    await page.context().close();
    await own.stop();

    page = await launch();
    try {
      for (const game of [
        "togyz?level=5",
        "togyz?level=8",
        "togyz?rule=no-tuzdyk",
        "bestemshe?level=4",
        "tactix?start=6x6&level=8",
      ]) {
        await open(page, `/play/${game}&side=black`);
        await expect(moves(page)).toHaveCount(1);
      }
      await open(page, "/library");
      await rows(page).getByRole("link", { name: "Әсел" }).click();
      await page.goto(await page.getByRole("link", { name: "Report to print" }).getAttribute("href"));
      await expect(page.locator(".player").first()).toContainText("Әсел");
    } finally {
      await page.context().close();
    }
  },
);

test("the app can be installed, and asks nothing of another host or path", async ({ page, context, own }) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url().replace(/^blob:.*|^data:.*/, own.url)));
  await open(page, "/analysis/togyz");
  await expect(page.locator(".line")).toHaveCount(3);
  await expectReadyForOffline(page);
  await expectAccessible(page);
  expect(asked.filter((address) => !address.startsWith(own.url))).toEqual([]);

  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect((await browser.send("Page.getAppManifest")).manifest).toMatchObject({ startUrl: own.url, scope: own.url });
  const large = own.sent.map(({ path }) => path).filter((path) => path.endsWith(".bin"));
  expect(large).toEqual([...new Set(large)]);
});

test("downloads that break off or come garbled are made again", async ({ page, own, expectedErrors }) => {
  expectedErrors.push(CUT_OFF);
  let broken = /kumalak\.wasm/;
  own.interfere = (path, response, body) => broken.test(path) && cutOff(response, body);
  await page.goto("./play/togyz?level=5");
  await expect(page.getByRole("alert")).toContainText("The download was interrupted");

  broken = /togyz\.net/;
  await sow(page, "white", 7);
  await expect(page.getByRole("alert")).toContainText("has not been downloaded yet");

  let finish;
  own.interfere = (path, response, body) => {
    if (!broken.test(path)) return false;
    response.write(body.subarray(0, 100_000));
    finish = () => response.end(Buffer.alloc(body.length - 100_000));
    return true;
  };
  await expect(page.getByLabel("Downloading a part of the engine (2 MB)")).toBeVisible();
  own.interfere = () => false;
  finish();
  await expect(moves(page)).toHaveCount(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectReadyForOffline(page);
});

test("a new version arrives whole, beside a tab of the old one, and loses no game", async ({
  page,
  context,
  request,
  own,
}, { outputDir }) => {
  await request.post("/api/v1/library/import", { data: gamesOf("Aida") });
  await open(page, "/");
  await expectReadyForOffline(page);
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && !["activated", "redundant"].includes(installing.state))
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    });

  own.folder = makeNextVersion(outputDir);
  own.interfere = (path, response, body) => path.endsWith("next-app.css") && cutOff(response, body);
  await update();
  await open(page, "/play/togyz?level=5&moves=76+76");
  expect(await marksOf(page)).toEqual([]);

  own.interfere = () => false;
  own.sent.length = 0;
  await expect(async () => {
    await update();
    await expect(page.getByText("There is a new version")).toBeVisible({ timeout: 1000 });
  }).toPass();
  const fetched = own.sent.map(({ path }) => path.split("/").pop()).filter((name) => name !== "service-worker.js");
  expect(fetched).toEqual(["next-app.css"]);
  await own.stop();

  const newer = await context.newPage();
  await open(newer, "/library");
  expect(await marksOf(newer)).toEqual(["script", "styles"]);
  await request.post("/api/v1/library/import", { data: gamesOf("Timur") });
  await sow(page, "white", 1);
  await expect(moves(page)).toHaveCount(4);
  expect(await marksOf(page)).toEqual([]);

  await page.getByRole("button", { name: "Open it" }).click();
  await expect.poll(() => marksOf(page).catch(() => [])).toEqual(["script", "styles"]);
  await expect(moves(page)).toHaveCount(4);
  for (const tab of context.pages().filter((tab) => tab !== newer)) await tab.close();
  await open(newer, "/library");
  await expect(rows(newer)).toContainText(["Timur", "Aida"]);
  await expect.poll(() => newer.evaluate(() => caches.keys())).toEqual([`kumalak ${own.url} next`]);
});
