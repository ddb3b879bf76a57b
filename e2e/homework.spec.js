// Homework from the coach to a pupil's own browser, and back.

import {
  answerOf,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  press,
  REFUSAL,
  readyBoard,
  testWithLibrary as test,
} from "./support.js";

const HOSTILE = `<img src=x onerror=alert(1)>"'`;

test.use(PHONE);

const status = (page) => page.locator(".challenge-status");

async function play(page, move, word) {
  await expect(readyBoard(page)).toBeVisible();
  await page.keyboard.press(move[0]);
  await expect(status(page)).toContainText(word);
}

test("homework goes out as a link, and its result comes back", async ({ page, browser, request, onSite }) => {
  const tasks = [];
  for (const n of [1, 2]) tasks.push(await answerOf(request, "/drills/task", { kind: "puzzles", n }));
  if (!onSite) await request.put("/api/v1/share", { data: { shared: true } });
  await open(page, "/homework");
  await page.getByRole("link", { name: "New homework" }).click();
  await page.getByLabel("Title").fill(HOSTILE);
  for (const index of [0, 1]) await page.locator(".offered input").nth(index).check();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await press(page, "Make the link (2)");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(HOSTILE);
  await expect(page.locator(".qr")).toHaveAttribute("src", /^data:image\/svg/);
  await expect(page.getByText("taken on trust")).toBeVisible();
  const link = await page.locator(".address").textContent();

  const home = await browser.newContext({ ...PHONE, reducedMotion: "reduce" });
  const pupil = await home.newPage();
  await open(pupil, link);
  await pupil.getByLabel("Your name").fill(`Әсел ${HOSTILE}`);
  await press(pupil, "Start");
  const [{ solution, point }] = tasks;
  await play(pupil, point.line[0], "Try another");
  await expect(pupil.getByRole("button", { name: /^Why not/ })).toHaveCount(0);
  await pupil.reload();
  await play(pupil, solution[0], "Your move again");
  await play(pupil, solution[2], solution.join(" "));
  await press(pupil, "Next");
  await expect(pupil.locator(".chips [aria-current=true]")).toHaveText("2");
  await press(pupil, "Hand it in");
  await press(pupil.getByRole("dialog"), "Hand it in");
  await expect(pupil.locator(".handed-in")).toContainText(
    onSite ? "Send this link to your coach" : "has reached your coach",
  );
  await expectNoSidewaysScroll(pupil);
  await expectAccessible(pupil);
  const result = await pupil.locator(".address").textContent();
  if (!onSite) {
    await expect(page.locator(".result-card")).toHaveCount(1);
    await open(pupil, link.replace("/homework?", "/homework/results?"));
    await expect(pupil.locator(".empty")).toContainText("library");
    expect((await home.request.get(new URL("/api/v1/library/homework", link).href)).status()).toBe(403);
  }
  await home.close();

  await open(page, "/homework");
  await page.getByLabel("A link to homework or to a result").fill(`Here it is: ${result}, bye`);
  await press(page, "Open");
  await page.getByRole("link", { name: "Results", exact: true }).click();
  await expect(page.getByRole("heading", { name: "The pupils’ link" })).toBeVisible();
  await expect(page.locator(".result-card h3")).toHaveText([`Әсел ${HOSTILE}`]);
  await expect(page.locator(".result-card li")).toHaveText([
    `Solved after wrong triesWrong tries: ${point.line[0]}?`,
    "Not solved",
  ]);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("a link for home leads to the site, and a broken one says so", async ({
  page,
  request,
  onSite,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSAL);
  const puzzles = [{ game: "nim", start: "3,4,5", solution: ["1:2"] }];
  const { code } = await (
    await request.post("/api/v1/library/homework", { data: { title: "A", date: "", puzzles } })
  ).json();
  if (!onSite) {
    await open(page, `/homework/results?set=${code}`);
    await page.getByLabel("the site’s address").fill("https://school.example/kumalak/");
    await page.keyboard.press("Enter");
    await expect(page.locator(".address")).toHaveText(`https://school.example/kumalak/homework?set=${code}`);
    await expect(page.locator(".qr")).toHaveAttribute("src", /^data:/);
  }
  await open(page, `/homework?set=${code}`);
  await page.getByLabel("Your name").fill("Bek");
  await press(page, "Start");
  await expect(page.locator(".terms")).toHaveText("Nim · Whoever takes the last one loses.");
  for (const [broken, cause] of [
    [code.slice(0, -9), "cut short or changed"],
    ["1".repeat(7000), "at most 6000 characters"],
  ]) {
    await open(page, `/homework?set=${broken}`);
    await expect(page.locator(".problem")).toContainText(cause);
  }
});
