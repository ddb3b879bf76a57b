// Each drill, on a fresh install.

import {
  answerOf,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  pit,
  press,
  readyBoard,
  test,
} from "./support.js";

test.use(PHONE);

const status = (page) => page.locator(".challenge-status");
const taskOf = (request, name) => answerOf(request, "/drills/task", name);

/** Plays a move of pits by its key, and waits for the word on it. */
async function play(page, move, word) {
  await expect(readyBoard(page)).toBeVisible();
  const before = await status(page).locator("b").elementHandle();
  await page.keyboard.press(move[0]);
  await before.waitForElementState("hidden");
  await expect(status(page)).toContainText(word);
}

test("counting gives no hint, keeps its progress, and brings a miss back", async ({ page, request }) => {
  await open(page, "/");
  await press(page, "Menu");
  await expect(page.locator("#sections a")).toHaveText([
    "Play",
    "Club",
    "Analysis",
    "Learn",
    "Train",
    "Review",
    "Library",
  ]);
  await page.getByRole("link", { name: "Train" }).click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Counting" }).click();
  const answer = async (level, n, isWrongFirst) => {
    await expect(page.locator(".drill")).toHaveAttribute("data-task", `${level} ${n}`);
    const { pit: landing } = (await taskOf(request, { kind: "counting", level, n })).question;
    if (isWrongFirst) {
      await pit(page, landing.side, (landing.pit % 9) + 1).tap();
      await expect(status(page)).toContainText("Count again");
      await expect(page.locator(".pit.landing")).toHaveCount(0);
    }
    await pit(page, landing.side, landing.pit).press("Enter");
    await expect(status(page)).toContainText(new RegExp(`Right!.*pit ${landing.pit}\\.`));
    await page.getByRole("button", { name: "Next" }).dblclick({ delay: 100 });
  };
  await answer(1, 1, true);
  for (const n of [2, 3, 4]) await answer(1, n);
  await expect(page.locator(".again")).toBeVisible();
  await answer(1, 1);
  await expect(page.locator(".drill")).toHaveAttribute("data-task", "2 1");
  await open(page, "/train");
  await expect(page.locator(".drill-card").first()).toContainText("Solved: 4");

  for (const theme of ["capture", "spare-moves"]) {
    await open(page, `/train/counting?theme=${theme}&game=bestemshe`);
    const { number } = (await taskOf(request, { kind: "counting", theme, game: "bestemshe" })).question;
    for (const [typed, word] of [
      [number + 1, "Count again"],
      [number, "Right!"],
    ]) {
      await page.getByLabel("Your answer").fill(String(typed));
      await page.keyboard.press("Enter");
      await expect(status(page)).toContainText(word);
    }
  }
  await expectNoSidewaysScroll(page);
});

test("a puzzle of several moves is solved, and explained", { tag: ["@delay", "@firefox"] }, async ({
  page,
  request,
}) => {
  const { solution, point } = await taskOf(request, { kind: "puzzles", theme: "tuzdyk", level: 2 });
  await open(page, "/train/puzzles?theme=tuzdyk&level=2");
  await readyBoard(page).locator(".pit[tabindex='0']").focus();
  await expect(page.locator(".pit.landing, .pit[aria-label*='Ends in']")).toHaveCount(0);
  await play(page, point.line[0], "Try another");
  for (let ply = 0; ply < solution.length; ply += 2) await play(page, solution[ply], "Right!");
  await expect(page.locator(".reason")).toContainText(point.why);
  await expect(page.locator(".tally")).toContainText("To repeat: 1");
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("an ending says what a move has cost, and is played out to the win", async ({ page, request }) => {
  const rule = (task, setup, move) => answerOf(request, "/drills/move", { ...setup, task, move });
  /** The first ending whose first move can cost stones, or the win. */
  const find = async () => {
    for (let n = 1; ; n++) {
      const task = { kind: "endings", n };
      const { setup } = await taskOf(request, task);
      const rulings = [];
      for (const { move } of (await (await request.post("/api/v1/state", { data: setup })).json()).legal_moves)
        rulings.push({ move, ...(await rule(task, setup, move)) });
      const [losing, costly] = [rulings.find(({ right }) => !right), rulings.find(({ right, text }) => right && text)];
      if (losing && costly) return { task, setup, losing, costly };
    }
  };
  const { task, setup, losing, costly } = await find();
  await open(page, `/train/endings?level=1&n=${task.n}`);
  await play(page, losing.move, "That lost the win");
  await play(page, costly.move, /That cost \d+ stones?, though you still win/);
  for (let moves = [costly.move, costly.reply], done = costly.done; !done; ) {
    const ruling = await rule(task, { ...setup, moves });
    await play(page, ruling.best, "Right!");
    [moves, done] = [[...moves, ruling.best, ruling.reply], ruling.done];
  }
  await expect(status(page)).toContainText("The ending is won.");
});

test("an opening is played by the book, and a move can be shown", async ({ page, request }) => {
  await open(page, "/train/openings?theme=black");
  const { moves } = await taskOf(request, { kind: "openings", theme: "black" });
  const book = (await (await request.post("/api/v1/book", { data: { game: "togyz", moves } })).json()).moves;
  await play(page, book.at(-1).move, "The book estimates that move at");
  await play(page, book[0].move, "Your move again");
  for (const word of ["Your move again", "You have come through the opening"]) {
    await expect(readyBoard(page)).toBeVisible();
    await press(page, "Show the solution");
    await expect(status(page)).toContainText(new RegExp(`The solution is.*${word}`));
  }
});

test("the winning move is found on ever larger boards", async ({ page, request }) => {
  await open(page, "/train/winning?game=nim");
  for (const n of [1, 2, 3]) {
    await expect(page.locator(".drill")).toHaveAttribute("data-task", `1 ${n}`);
    const task = { kind: "winning", game: "nim", n };
    const { best } = await answerOf(request, "/drills/move", { ...(await taskOf(request, task)).setup, task });
    const [heap, count] = best.split(":");
    await readyBoard(page)
      .locator(`.spot[data-place="${heap - 1}"][data-count="${count}"]`)
      .click();
    await page.locator(".take-bar [type=submit]").click();
    await expect(status(page)).toContainText("That move wins, and it is proven.");
    await press(page, "Next");
  }
  await expect(page.getByRole("radio", { name: "2" })).toBeChecked();
  await open(page, "/train/winning?game=togyz");
  await expect(page.locator(".problem")).toContainText("game=togyz");
});
