// Sharing, broken links, refusals and a lost connection.

import { expect, expectPosition, open, REFUSAL, startServer, take, test } from "./support.js";

test("sharing shows the address and a code, links use it, and a guest sees no switch", { tag: "@server" }, async ({
  page,
  context,
}) => {
  await open(page, "/play/nim?players=2&moves=4:2");
  await page.getByRole("button", { name: "Link to this game" }).click();
  await expect(page.getByRole("dialog")).toContainText("only on a computer that runs Kumalak");
  const sharing = page.getByRole("switch", { name: "Share with the class" });
  await sharing.check();
  const link = page.locator(".address");
  await expect(link).toHaveText(/^http:\/\/127\.0\.0\.2:\d+\/play\/nim\?moves=4:2&players=2$/);
  await expect.poll(() => page.locator(".qr").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  const guest = await context.newPage();
  await open(guest, await link.textContent());
  await expectPosition(guest, "1,3,5,5");
  await expect(guest.getByRole("button", { name: "Share with the class" })).toHaveCount(0);
  await expect(guest.getByRole("link", { name: "Library" })).toHaveCount(0);
  await guest.close();

  await sharing.uncheck();
  await expect(link).toHaveText(/^http:\/\/(127\.0\.0\.1|localhost)/);
});

test("a broken link says what is wrong, and offers the moves before it", async ({ page, expectedErrors }) => {
  expectedErrors.push(REFUSAL);
  await open(page, "/play/nim?players=2&moves=4:2+1:1+1:1+2:1");
  await expect(page.locator(".problem")).toContainText("heap 1 is empty");
  await page.getByRole("link", { name: "Open the moves before that" }).click();
  await expectPosition(page, "0,3,5,5");

  for (const [address, text] of [
    ["/play/chess", "There is no such page"],
    ["/play/nim?level=9", "level=9"],
    ["/play/nim?ending=sudden", "This link is broken"],
    ["/analysis/togyz?moves=76+(+9", "This link is broken"],
    ["/editor/nim?start=%3Cb%3Ex", "<b>x"],
  ]) {
    await open(page, address);
    await expect(page.locator(".problem")).toContainText(text);
  }
});

test("a refused search is explained, and can be tried again", { tag: "@server" }, async ({ page, expectedErrors }) => {
  expectedErrors.push(REFUSAL);
  const json = { error: { code: "busy", message: "Too many searches at once." } };
  await page.route("**/api/v1/choose*", (route) => route.fulfill({ status: 503, json }), { times: 1 });
  await open(page, "/play/nim?side=black");
  await expect(page.getByRole("alert")).toContainText("Too many searches at once.");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator(".moves .move")).toHaveCount(1);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a move made while the server is away is played when it is back", { tag: "@server" }, async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/net::ERR_/);
  let server = await startServer();
  try {
    await open(page, new URL("/play/nim", server.url).href);
    await server.stop();
    await take(page, [3, 2]);
    await expect(page.getByRole("alert")).toContainText("Kumalak does not answer");
    server = await startServer({ port: server.port });
    await expect(page.locator(".moves .move")).toHaveText(["4:2", /:/]);
    await expect(page.getByRole("alert")).toHaveCount(0);
  } finally {
    await server.stop();
  }
});
