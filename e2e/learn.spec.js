import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectPosition,
  open,
  PHONE,
  sow,
  take,
  test,
} from "./support.js";

const exercises = (page) => page.locator(".learn-exercises");
const verdict = (page) => page.locator(".learn-verdict");
const press = (scope, name) => scope.getByRole("button", { name }).click();

/** Each game's lesson, by its name. */
async function lessons(request) {
  const get = async (path) => (await request.get(`/api/v1/${path}`)).json();
  const { games } = await get("games");
  return Object.fromEntries(await Promise.all(games.map(async ({ name }) => [name, await get(`lesson?game=${name}`)])));
}

test("the contents lead to a game's rules, whose examples can be played", async ({ page }) => {
  await open(page, "/learn");
  await expect(page.locator(".game-card")).toHaveCount(8);
  await page.getByRole("link", { name: "Togyzkumalak" }).click();
  const rule = page.locator(".learn-rule", { hasText: "exactly three" });
  await expect(rule).toContainText("Our reading.");
  await press(rule, "Show the move");
  await expect(rule.locator(".board")).toHaveAttribute("data-position", /,t,/);
  await press(rule, "Back to before the move");
  await expect(rule.locator(".board")).not.toHaveAttribute("data-position", /,t,/);
  await expectAccessible(page);
});

test("a wrong try is refuted, and a right one explained", { tag: ["@delay", "@firefox"] }, async ({ page }) => {
  await open(page, "/learn/nim");
  await take(exercises(page), [1, 1]);
  await expect(verdict(page)).toHaveText("No: after 2:1 the opponent wins with 2:2.");
  await press(page, "Try again");
  await expectPosition(exercises(page), "4,7");
  await take(exercises(page), [1, 3]);
  await expect(verdict(page)).toHaveText("Right: 2:3 wins.");
  await expect(exercises(page).getByRole("table")).toContainText("nim-sum");
  await expect(page.getByRole("button", { name: "Position 1, solved" })).toBeVisible();

  await press(page, "Next position");
  await expectPosition(exercises(page), "1,1,4");
  await page.reload();
  await expectPosition(exercises(page), "1,1,4");
});

test("every position has a hint, a winning move and a wrong one", async ({ request }) => {
  const { messages } = await (await request.get("/api/v1/words?lang=en")).json();
  for (const [game, { problems }] of Object.entries(await lessons(request))) {
    for (const [index, problem] of problems.entries()) {
      expect(messages).toHaveProperty(`learn-${game}-hint-${index + 1}`);
      const data = { game, ...problem };
      const state = await (await request.post("/api/v1/state", { data })).json();
      const events = await (await request.post("/api/v1/solve", { data })).text();
      const solution = JSON.parse(events.trim().split("data:").at(-1));
      expect(solution, JSON.stringify(data)).toMatchObject({ outcome: "win", complete: true });
      expect(solution.best_moves.length).toBeLessThan(state.legal_moves.length);
    }
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an ending is solved with a hint, and played out", async ({ page }) => {
    await open(page, "/learn/togyz?problem=3");
    await press(page, "Hint");
    await expect(verdict(page)).toContainText("spare moves");
    await press(page, "Show the answer");
    await expect(verdict(page)).toHaveText(/^The answer: \d\d$/);
    const [pit] = (await verdict(page).textContent()).match(/\d/);
    await sow(exercises(page), "white", pit);
    await expect(verdict(page)).toContainText("Right");
    await page.getByRole("link", { name: "Play it out" }).click();
    await expect(page).toHaveURL(/\/play\/togyz\?/);
  });

  test("every game's page opens and fits, in Kazakh", async ({ page, request }) => {
    await open(page, "/learn?lang=kk");
    for (const game of Object.keys(await lessons(request))) {
      await page.locator(`a[href$="/learn/${game}"]`).dispatchEvent("click");
      await expect(page.locator(`[aria-current=page][href$="/learn/${game}"]`)).toBeAttached();
      await expect(verdict(page)).toContainText("Жүріс сізде");
      await expectNoSidewaysScroll(page);
    }
  });
});
