// Links into the site on a first visit, on hosts of different habits, and links between two players.

import { startFileServer } from "../file-server.js";
import { expect, expectAccessible, expectNoSidewaysScroll, open, PHONE, pit, REFUSAL, sow } from "../support.js";
import { moves, test } from "./support.js";

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  for (const [name, habits] of Object.entries({
    "at the root": { under: "/" },
    "under a path that is also a page's, with no redirects": { under: "/play/", noRedirects: true },
    "under a path in Kazakh": { under: encodeURI("/тоғыз құмалақ/") },
  })) {
    test(`a link opens ${name}`, async ({ page }) => {
      const host = await startFileServer(habits);
      await open(page, `${host.url}play/togyz?players=2&moves=76`);
      await sow(page, "black", 7);
      await expect(page).toHaveURL(`${host.url}play/togyz?moves=76+76&players=2`);
      await page.getByRole("link", { name: "Learn" }).click();
      await expect(page).toHaveURL(`${host.url}learn`);
      await open(page, `${host.url}index.html`);
      await expect(page.locator(".hero")).toBeVisible();
      await host.stop();
    });
  }

  test("an address that has no file opens through the host's page for those", async ({ page, expectedErrors }) => {
    expectedErrors.push(REFUSAL, /Refused to apply style/);
    const host = await startFileServer({ hasNotFoundPage: true });
    await open(page, `${host.url}play/NIM?players=2&moves=4:2`);
    await expect(moves(page)).toHaveCount(1);
    await open(page, `${host.url}no/such/page`);
    await page.locator(".problem").getByRole("link").click();
    await expect(page).toHaveURL(host.url);
    await host.stop();
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two people play by sending the link", async ({ page, browser, own }) => {
    await page.addInitScript(() => {
      navigator.share = async (data) => Object.assign(window, { shared: data });
    });
    await open(page, "/play/togyz?players=2&a=Aida&b=Bolat");
    const send = (tab) => tab.getByRole("button", { name: "Send the move" });
    await expect(send(page)).toBeHidden();
    await sow(page, "white", 7);
    await send(page).tap();
    const link = await page.evaluate(() => window.shared.url);
    expect(link).toBe(`${own.url}play/togyz?moves=76&players=2&a=Aida&b=Bolat&flip=1`);

    // The friend's browser has no share sheet.
    const friend = await browser.newPage();
    await open(friend, link);
    await expect(friend.locator(".seat.bottom")).toContainText("Bolat");
    await sow(friend, "black", 9);
    await expect(moves(friend)).toHaveCount(2);
    await send(friend).click();
    await expect.poll(() => friend.locator(".qr").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    await expect(friend.getByRole("switch")).toHaveCount(0);
    await expectAccessible(friend);
    await expectNoSidewaysScroll(friend);

    await open(page, await friend.locator(".address").textContent());
    await expect(moves(page)).toHaveCount(2);
    await expect(page.locator(".seat.bottom")).toContainText("Aida");
    await expect(pit(page, "white", 1)).toBeEnabled();
    await friend.close();
  });
});
