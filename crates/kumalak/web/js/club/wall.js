// Every board on one screen, over one connection.

/** @import { Room, Side } from "../api-types.js" */
/** @import { Render } from "../router.js" */
import { isAbort } from "../api.js";
import { getTournament } from "../api-club.js";
import { Board } from "../board/board.js";
import { emptyState, RESULTS } from "../coach/parts.js";
import { t } from "../i18n.js";
import { readPart } from "../links.js";
import { button, note } from "../ui/controls.js";
import { fill, h, setAttributes } from "../ui/dom.js";
import { errorText } from "../ui/notices.js";
import { follow } from "./following.js";
import { nameOf } from "./parts.js";
import { RoomClocks } from "./room-clocks.js";

/** A tournament's results stay until its next round. */
const RESULT_SHOWN_MS = 60_000;
/** A board's width over its height. */
const ASPECT = 1.4;
/** In pixels. Below this width the wall scrolls rather than shrink. */
const LEAST_WIDTH = 150;
const GAP = 8;

class Tile {
  clocks = new RoomClocks();
  #board = new Board({ aspect: ASPECT });
  #lines = { white: h("div", { class: "tile-line" }), black: h("div", { class: "tile-line" }) };
  #drawn = "";

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    const picture = h("div", { class: "tile-board", "aria-hidden": true }, this.#board.element);
    const { white, black } = this.#lines;
    this.element = h("a", { class: "tile card", href: `/room/${room.room}` }, black, picture, white);
  }

  /** @param {Room} room */
  show(room) {
    this.room = room;
    if (room.clock) this.clocks.show(room.clock);
    const scores = room.stage === "over" ? RESULTS[room.result].split("–") : null;
    /** @type {Side[]} */ (["white", "black"]).forEach((side, index) => {
      const line = this.#lines[side];
      line.classList.toggle("active", room.stage === "playing" && room.mover === side);
      line.classList.toggle("muted", !room.seated.includes(side));
      fill(
        line,
        room.fixture && side === "black" && h("b", { class: "tile-number" }, room.fixture.board),
        h("span", { class: `side-dot ${side}` }),
        h("span", { class: "tile-name" }, nameOf(room, side)),
        scores ? h("b", { class: "tile-score" }, scores[index] || "–") : room.clock && this.clocks.elements[side],
      );
    });
    const { game, board, position, result } = room;
    if (this.#drawn !== position + result) this.#board.show({ game, board, position, result });
    this.#drawn = position + result;
  }
}

class Wall {
  element = h("div", { class: "tiles" });
  empty = emptyState("share", t("club-wall-empty"));
  /** @type {Map<string, Tile>} */
  #tiles = new Map();
  #keepsResults;

  /** @param {boolean} keepsResults */
  constructor(keepsResults) {
    this.#keepsResults = keepsResults;
  }

  /** @param {Room} room */
  show(room) {
    const tile = this.#tiles.get(room.room) ?? new Tile(room);
    const hasEnded = room.stage === "over" && tile.room.stage !== "over";
    if (!this.#tiles.has(room.room)) {
      if (room.stage === "over" && !this.#keepsResults) return;
      this.#tiles.set(room.room, tile);
      this.#place(tile);
    }
    tile.show(room);
    if (room.end === "closed") this.drop((other) => other === tile.room);
    else if (hasEnded && !this.#keepsResults) setTimeout(() => this.drop((it) => it === tile.room), RESULT_SHOWN_MS);
  }

  /** @param {(room: Room) => boolean} goes */
  drop(goes) {
    for (const [code, tile] of this.#tiles) {
      if (!goes(tile.room)) continue;
      tile.clocks.stop();
      tile.element.remove();
      this.#tiles.delete(code);
    }
    this.fit();
  }

  stopClocks() {
    for (const { clocks } of this.#tiles.values()) clocks.stop();
  }

  /** Makes the boards as large as they can be with all on the screen. */
  fit() {
    const count = this.#tiles.size;
    this.empty.hidden = count > 0;
    const { width, top } = this.element.getBoundingClientRect();
    const height = innerHeight - (top + scrollY) - GAP;
    // A tile's two lines and margins, as the style sheet has them.
    const heightOf = (/** @type {number} */ tile) => tile / ASPECT + 3.6 * Math.min(30, Math.max(11.5, tile / 22));
    const widthOf = (/** @type {number} */ columns) => (width + GAP) / columns - GAP;
    const fits = (/** @type {number} */ tile) => {
      const rows = Math.ceil(count / Math.floor((width + GAP) / (tile + GAP)));
      return rows * (heightOf(tile) + GAP) - GAP <= height;
    };
    let tile = Math.floor(widthOf(1));
    const least = width < 600 ? tile : LEAST_WIDTH;
    while (tile > least && !fits(tile)) tile--;
    setAttributes(this.element, { "--tile": `${tile}px` });
  }

  /** @param {Tile} tile */
  #place({ room, element }) {
    const order = (/** @type {Room} */ { fixture }) => (fixture ? fixture.tournament * 1000 + fixture.board : Infinity);
    const later = [...this.#tiles.values()].filter((other) => order(other.room) > order(room));
    this.element.insertBefore(element, later.sort((a, b) => order(a.room) - order(b.room) || 0)[0]?.element ?? null);
    const { round = 0, pairing = "" } = room.fixture ?? {};
    const isOutdated = (/** @type {Room} */ { fixture }) =>
      fixture && (fixture.round < round || fixture.pairing === pairing);
    this.drop((other) => other.room !== room.room && other.stage === "over" && Boolean(isOutdated(other)));
  }
}

/** @type {Render} */
export const renderWall = async ({ query, signal }) => {
  const tournament = readPart(query, "tournament", /^\d{1,10}$/);
  const title = tournament ? (await getTournament(Number(tournament), signal)).name : t("club-wall");
  const [wall, problem] = [new Wall(Boolean(tournament)), h("div", { class: "problem-slot" })];
  /** @type {() => Promise<void>} */
  const onclick = () => (document.fullscreenElement ? document.exitFullscreen() : element.requestFullscreen());
  const enlarge = document.fullscreenEnabled && button(t("club-full-screen"), { icon: "expand", onclick });
  const head = h("div", { class: "page-head" }, h("h1", {}, title), enlarge);
  const element = h("div", { class: "wall" }, head, problem, wall.empty, wall.element);
  for (const type of ["resize", "pagechange"]) addEventListener(type, () => wall.fit(), { signal });
  signal.addEventListener("abort", () => wall.stopClocks());
  const listener = {
    signal,
    // Those that go on are told again at once.
    onConnect: () => wall.drop((room) => room.stage !== "over"),
    onRoom: (/** @type {Room} */ room) => wall.show(room),
    onBreak: () => wall.stopClocks(),
  };
  follow("/wall", { query: { tournament } }, listener).catch(
    (error) => isAbort(error) || fill(problem, note(errorText(error), "warning")),
  );
  return { title, element };
};
