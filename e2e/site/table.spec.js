// The part of Bestemshe's table that a small device has memory for.

import { expect, open, press, test } from "../support.js";

test("the table is offered after an estimate, built on request, and kept", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 1 }));
  await open(page, "/play/bestemshe?level=8&side=black&clock=1-0");
  await expect(page.locator(".remark")).toContainText("best guess");
  await expect(page.locator(".table-offer")).toContainText(/12 MB.*up to 18 stones/);
  await press(page, "Build the table");
  await expect(page.getByText("The table is ready.")).toBeVisible();

  await open(page, `/analysis/bestemshe?start=${encodeURIComponent("1,3S,2S,3S,2S/2S,1S,3S,4S,2S 14 14 N 11")}`);
  await expect(page.locator(".verdict .score.proven")).toContainText("½–½");
  await expect(page.locator(".engine")).toHaveAttribute("data-state", "done");
  await expect(page.getByRole("button", { name: "Build the table" })).toHaveCount(0);
});
