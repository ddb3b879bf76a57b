import { expect, open, test } from "./support.js";

const WAITING = "Waiting for the searches in your other tabs";

test("six review tabs hold three connections, and take turns", { tag: "@server" }, async ({ context }) => {
  const [tabs, held] = [[], new Set()];
  context.on("requestfailed", (request) => held.delete(request));
  for (let heap = 2; heap < 8; heap++) {
    const tab = await context.newPage();
    // Each tab's first review never ends.
    await tab.route("**/api/v1/review?*", (route) => held.add(route.request()), { times: 1 });
    await open(tab, `/review/nim?start=${heap}&moves=1:1`);
    tabs.push(tab);
  }
  for (const tab of tabs.slice(3)) await expect(tab.getByText(WAITING)).toBeVisible();
  for (const tab of tabs.slice(0, 3)) await expect(tab.getByText("Looking at every move")).toBeVisible();
  await expect.poll(() => held.size).toBe(3);

  await tabs[0].close();
  for (const tab of tabs.slice(3)) await expect(tab.getByRole("link", { name: "Report to print" })).toBeVisible();
});
