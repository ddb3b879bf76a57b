// The sharing switch shows what the server does, whoever changed that.

import { expect, open, startServer, test } from "./support.js";

const control = (page) => page.getByRole("switch", { name: "Share with the class" });

test("the switch follows another tab and a restart", { tag: "@server" }, async ({ page, context, expectedErrors }) => {
  expectedErrors.push(/net::ERR_/);
  let server = await startServer();
  try {
    const other = await context.newPage();
    for (const tab of [other, page]) await open(tab, server.url);
    await page.locator("#share").click();
    await control(page).check();
    await expect(other.locator("#share")).toHaveClass(/shared/);
    await other.locator("#share").click();
    await expect(control(other)).toBeChecked();
    await other.close();

    await server.stop();
    server = await startServer({ port: server.port });
    await expect(control(page)).not.toBeChecked();
    await expect(page.locator(".qr, #share.shared")).toHaveCount(0);
  } finally {
    await server.stop();
  }
});

test("under --host the page says how to stop sharing", { tag: "@server" }, async ({ page }) => {
  const server = await startServer({ host: "127.0.0.2" });
  try {
    await open(page, server.url);
    await page.locator("#share").click();
    await expect(page.getByRole("dialog")).toContainText("press Ctrl-C");
    await expect(control(page)).toBeHidden();
    await page.close();
  } finally {
    await server.stop();
  }
});
