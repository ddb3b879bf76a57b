// Live games between phones, and the coach's wall.

import { setTimeout } from "node:timers/promises";
import { headline, post, test } from "./club-support.js";
import { expect, expectAccessible, expectNoSidewaysScroll, open, press, REFUSAL, sow, take } from "./support.js";

const moves = (page) => page.locator(".moves .move");
const clock = (page, side) => page.locator(`.player.${side} .clock`);

async function takeSeat(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Take the seat");
}

test("a game with clocks goes on through a reload, a lost answer and a killed server", {
  tag: "@server",
}, async ({ club, phone, page, request, expectedErrors }) => {
  expectedErrors.push(/net::ERR_/);
  const aida = await phone("/");
  await aida.getByRole("link", { name: "Play on two phones" }).click();
  await aida.getByLabel("Your name").fill("<i>Aida</i>");
  await aida.getByLabel("Clock").selectOption("10-5");
  await press(aida, "Start the game");
  await expect(aida.locator(".qr")).toHaveAttribute("src", /^data:/);
  await expectAccessible(aida);
  const code = await aida.locator(".short-code").textContent();
  const room = () => request.get(`/api/v1/rooms/${code.replace(/\s/, "")}`).then((answer) => answer.json());

  const bolat = await phone("/club");
  await expect(bolat.getByRole("link", { name: /<i>Aida<\/i>/ })).toBeVisible();
  await bolat.getByLabel("Code of a game").fill(code);
  await press(bolat, "Open");
  await takeSeat(bolat, "Bolat");
  await open(page, "/wall");
  await sow(aida, "white", 7);
  await expect(clock(bolat, "black")).toHaveClass(/running/);

  await bolat.reload();
  // The move arrives, and its answer does not.
  await bolat.route("**/move?*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await sow(bolat, "black", 9);
  await expect(moves(aida)).toHaveText(["76(10)", "98"]);
  await expect(aida.getByText(/Hint|Analy/).filter({ visible: true })).toHaveCount(0);
  const cheat = await aida.context().newPage();
  await open(cheat, "/analysis/togyz");
  await expect(cheat.locator("h1")).toHaveText("Your game is not over");

  const [before, began] = [await room(), Date.now()];
  await club.kill();
  const killed = Date.now();
  await expect(aida.locator(".offline")).toBeVisible();
  await setTimeout(2000);
  const restarted = Date.now();
  await club.restart();
  const after = await room();
  expect(after.moves).toEqual(before.moves);
  // However slow the machine, no more is charged than the time for which a server ran.
  expect(before.clock.white_ms - after.clock.white_ms).toBeLessThanOrEqual(
    killed - began + Date.now() - restarted + 500,
  );

  await sow(aida, "white", 1);
  await expect(moves(bolat)).toHaveCount(3);
  await expect(page.locator(".tile .board")).toHaveAttribute("data-position", (await room()).position);
  await press(aida, "Offer a draw");
  await expectNoSidewaysScroll(bolat);
  await press(bolat, "Accept");
  await expect(headline(aida)).toHaveText("A draw");
  await expect(page.locator(".tile-score")).toHaveText(["½", "½"]);
  await cheat.reload();
  await expect(cheat.locator(".line").first()).toBeVisible();
  await cheat.close();

  for (const player of [aida, bolat]) await press(player, "Rematch");
  await expect(headline(bolat)).toHaveText("Your move");
  await press(aida, "Resign");
  await press(aida.getByRole("dialog"), "Resign");
  await expect(headline(bolat)).toHaveText("You won!");
  await open(page, "/library");
  await expect(page.locator(".game-row b").first()).toHaveText("Bolat – <i>Aida</i>");
  await expect(page.locator(".game-row")).toHaveCount(2);
});

test("a watcher cannot move, a lost seat is given back, and a flag falls", {
  tag: ["@server", "@delay"],
}, async ({ phone, page, request, expectedErrors }) => {
  expectedErrors.push(REFUSAL);
  const game = { game: "nim", start: "3,4,5", name: "Aida", side: "white" };
  const { room, seat } = await post(request, "/rooms", game);
  const lost = await phone(`/room/${room}`);
  await takeSeat(lost, "Bolat");
  await expect(headline(lost)).toHaveText("Aida to move");
  await post(request, `/rooms/${room}/move`, { seat, ply: 1, move: "1:2" });
  await open(page, `/room/${room}`);
  await expect(page.locator(".status")).toContainText("You are watching");
  await expect(page.locator(".board")).toHaveAttribute("data-ready", "false");

  await press(page, "Seats and closing");
  await press(page, "Give the seat back: Bolat");
  const found = await phone(await page.locator("dialog .address").textContent());
  expect(found.url()).not.toContain("seat");
  await take(lost, [1, 4]);
  await expect(lost.locator(".toast")).toContainText("not yours");
  await take(found, [2, 1]);
  for (const viewer of [lost, found, page]) await expect(moves(viewer)).toHaveText(["1:2", "3:1"]);

  const quick = await post(request, "/rooms", { ...game, clock: { initial_ms: 500 } });
  await open(found, `/room/${quick.room}`);
  await takeSeat(found, "Bolat");
  await expect(headline(found)).toHaveText("Aida to move");
  await post(request, `/rooms/${quick.room}/move`, { seat: quick.seat, ply: 1, move: "1:1" });
  await expect(found.locator(".status")).toContainText("Second player ran out of time");
});

test("the wall fits every board on a projector, over one connection", { tag: "@server" }, async ({ page, request }) => {
  const { games } = await (await request.get("/api/v1/games")).json();
  const tables = [];
  for (const { name: game } of [...games, ...games, ...games]) {
    const table = await post(request, "/rooms", {
      game,
      name: "Ә".repeat(40),
      side: "white",
      clock: { initial_ms: 1e6 },
    });
    await post(request, `/rooms/${table.room}/join`, { name: "Bolat" });
    tables.push(table);
  }
  await open(page, "/wall");
  await expect(page.locator(".tile")).toHaveCount(tables.length);
  const requests = [];
  page.on("request", (sent) => sent.url().includes("/rooms") && requests.push(sent.url()));
  const [{ room, seat }] = tables;
  const { position } = await post(request, `/rooms/${room}/move`, { seat, ply: 1, move: "7" });
  await expect(page.locator(".tile .board").first()).toHaveAttribute("data-position", position);
  expect(requests).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(800);
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
