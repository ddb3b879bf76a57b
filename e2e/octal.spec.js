// Octal games, and the page of nim-values.

import {
  counter,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectPosition,
  open,
  PHONE,
  press,
  REFUSAL,
  readyBoard,
  take,
  test,
} from "./support.js";

test.use(PHONE);

test("a named game sets its rule, start and ending, and any other rule can be typed", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSAL);
  await open(page, "/new/octal?players=2");
  await press(page, "Bachet’s game");
  await expectPosition(page, "100");
  await expect(page.getByRole("radio", { name: "Normal play" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Take 1 to 10" })).toBeChecked();
  await expectNoSidewaysScroll(page);

  await press(page, "21 sticks");
  await expectPosition(page, "21");
  const rule = page.getByLabel("Or any other rule");
  await rule.fill("0.18");
  await press(page, "Start the game");
  await expect(page.getByRole("alert")).toContainText("2 after the point is 8");
  await rule.fill("take: 2, 5");
  await press(page, "Start the game");
  await expect(page.locator(".stage-head")).toContainText("Misère · take:2,5");
  // The two ends of a run anywhere in the heap.
  await take(page, [0, 18], [0, 14]);
  await expectPosition(page, "16");

  await open(page, "/play/octal?players=2&rule=take:1-10&start=100");
  await expect(counter(page, 0, 10)).toHaveAccessibleName("Heap 1: match 91 of 100");
  await take(page, [0, 10], [0, 1]);
  await expectPosition(page, "90");
});

test("matches are taken from the middle of a heap, or from either end", async ({ page }) => {
  await open(page, "/play/octal?players=2&rule=0.77&ending=normal&start=7");
  await counter(readyBoard(page), 0, 5).tap();
  await expect(page.locator(".spot[aria-pressed=true]")).toHaveCount(1);
  await take(page, [0, 4]);
  await expectPosition(page, "2,3");
  await take(page, [1, 3]);
  await expectPosition(page, "2,2");
  await expect(page.locator(".moves .move")).toHaveText([/1:2\/2/, /2:1/]);

  // The second of two neighbours was selected with the first, and a tap on it changes nothing.
  await open(page, "/play/octal?players=2&rule=0.07&start=16");
  await take(page, [0, 9], [0, 8]);
  await expectPosition(page, "7,7");
});

test("the values are plotted with their period, which is never claimed unproven", async ({ page }) => {
  await open(page, "/values/kayles");
  await expect(page.getByRole("main").getByRole("status")).toHaveText(/from heap 71 on.* period 12\./);
  await expect(page.locator(".value-plot .period")).toBeVisible();
  // Kayles has fourteen exceptions to its period.
  await expect(page.locator(".value-grid mark")).toHaveCount(14);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await open(page, "/values/octal?rule=0.007&upto=9");
  await expect(page.locator(".value-grid td")).toHaveText([..."0001112203"]);
  await expect(page.getByRole("main").getByRole("status")).toHaveText(/Still looking|No period was proven/);
  await expect(page.locator(".value-plot .period")).toHaveCount(0);
});
