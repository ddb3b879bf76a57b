// The page of a live game, for its players and its watchers.

/** @import { Side } from "../api-types.js" */
/** @import { Render } from "../router.js" */
import { MoveList, stepKeys } from "../analysis/move-list.js";
import { lineEnd, MoveTree } from "../analysis/tree.js";
import { ApiError, getState } from "../api.js";
import { getCard, getRoom } from "../api-club.js";
import { dotted } from "../coach/parts.js";
import { gameName, hasPits, opponent, rulesSummary } from "../games.js";
import { t } from "../i18n.js";
import { readPart } from "../links.js";
import { showRules } from "../play/status.js";
import { NotFound, problemPage } from "../problems.js";
import { navigate, replaceAddress } from "../router.js";
import { openLinkSharing, serverInfo } from "../sharing.js";
import { button, iconButton, note, setEnabled } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { onKeys } from "../ui/keys.js";
import { announce } from "../ui/notices.js";
import { poll } from "./following.js";
import { LiveGame, setupAt } from "./live-game.js";
import { clockText, fixtureText, redraw, tournamentLink } from "./parts.js";
import { detail, headline, playerLine } from "./room-status.js";
import { afterGame, askToResign, beforeGame, offerNote, openManagement } from "./room-steps.js";
import { keepSeat, placeOf, seatAt } from "./seats.js";

/**
 * The room, and this browser's seat in it if it has one.
 * @param {string} code
 * @param {string | null} given A seat that the owner has given back.
 * @param {AbortSignal} signal
 */
async function enter(code, given, signal) {
  let seat = given ?? seatAt({ room: code });
  let room = await getRoom(code, seat, signal);
  const held = seatAt(placeOf(room));
  if (!room.side && held !== seat) [seat, room] = [held, await getRoom(code, held, signal)];
  if (room.side && seat) keepSeat(placeOf(room), seat);
  return { room, seat };
}

/** @type {Render} */
export const renderRoom = async ({ path, query, signal }) => {
  const [, code] = path;
  if (!code || path.length > 2) throw new NotFound();
  try {
    const { room, seat } = await enter(code, readPart(query, "seat", /^[\da-f]{32}$/), signal);
    // The address may be passed on to watchers.
    replaceAddress(`/room/${code}`);
    const [state, start] = await Promise.all([setupAt(room), setupAt(room, 0)].map((it) => getState(it, signal)));
    const game = new LiveGame(room, state, { seat, signal, onChange: () => page.update() });
    const page = new RoomPage(game, new MoveTree(start), signal);
    game.begin();
    return { title: gameName(room.game), element: page.element };
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "club-no-room")) throw error;
    const club = button(t("club-title"), { kind: "primary", href: "/club" });
    return problemPage(t("page-cannot-open"), error.message, [club]);
  }
};

class RoomPage {
  #game;
  #tree;
  #signal;
  #top = h("div", { class: "seat top" });
  #bottom = h("div", { class: "seat bottom" });
  #status = h("div", { class: "status" });
  #back = button(t("page-back-to-game"), { kind: "tool", icon: "last", onclick: () => this.#game.view(Infinity) });
  #remark = h("div", { class: "remark", "aria-live": "polite" });
  #before = h("div", { class: "before stack" });
  #afterwards = h("div", { class: "afterwards" });
  #moves = new MoveList((node) => this.#game.view(node.ply));
  #draw = button(t("club-offer-draw"), { kind: "tool", icon: "half", onclick: () => this.#game.act("draw") });
  #resign = button(t("page-resign"), { kind: "tool", icon: "flag", onclick: () => askToResign(this.#game) });
  #tools = h("div", { class: "tools" }, this.#draw, this.#resign);
  #manage = iconButton("person", t("club-manage"), { onclick: () => openManagement(this.#game, this.#signal) });
  /** The room at the last update. */
  #shown;
  #remarked = "";

  /**
   * @param {LiveGame} game
   * @param {MoveTree} tree
   * @param {AbortSignal} signal
   */
  constructor(game, tree, signal) {
    this.#game = game;
    this.#tree = tree;
    this.#signal = signal;
    const { room, state } = game;
    this.#shown = room;
    const about = dotted(room.fixture?.event, fixtureText(room.fixture), rulesSummary(room), clockText(room.clock));
    const head = h(
      "div",
      { class: "stage-head" },
      h("div", {}, h("h1", {}, gameName(room.game)), h("p", { class: "muted small" }, about)),
      hasPits(state) && iconButton("flip", t("page-flip"), { onclick: () => this.#flip() }),
      iconButton("info", t("page-rules"), { onclick: () => showRules(state) }),
      iconButton("link", t("page-link-title"), { onclick: openLinkSharing }),
      this.#manage,
    );
    const status = h("div", { class: "status-row" }, this.#status, this.#back);
    const parts = [status, this.#remark, this.#before, this.#afterwards, this.#tools, this.#moves.element];
    const panel = h("div", { class: "panel card" }, parts);
    this.element = h("div", { class: "stage play live" }, head, this.#top, game.board.element, this.#bottom, panel);
    if (room.stage === "waiting") fill(this.#before, beforeGame(game, signal));
    onKeys({ ...stepKeys((plies) => game.view(game.viewed + plies)), f: () => this.#flip() }, signal);
    signal.addEventListener("abort", () => document.body.classList.remove("in-live-game"));
    signal.addEventListener("abort", () => game.leave());
    this.#awaitNextRound();
  }

  update() {
    if (this.#signal.aborted) return;
    const game = this.#game;
    const { room, side, board } = game;
    const [isOver, isPlayer] = [room.stage === "over", Boolean(side) && room.stage === "playing"];
    /** @type {Side} */
    const near = hasPits(room) ? (board.flipped ? "black" : "white") : (side ?? "white");
    fill(this.#top, playerLine(game, opponent(near)));
    fill(this.#bottom, playerLine(game, near));
    fill(this.#status, h("h2", {}, headline(game)), h("p", { class: "muted small" }, detail(game)));
    this.#back.hidden = isOver || !game.isLookingBack;
    const remark = game.failure ? note(game.failure, "warning") : offerNote(game);
    // A screen reader would read it again at every move.
    if ((remark?.textContent ?? "") !== this.#remarked) {
      redraw(this.#remark, remark);
      // On a phone it lies under the fold.
      if (side) remark?.scrollIntoView({ block: "nearest" });
    }
    this.#remarked = remark?.textContent ?? "";
    if (room.stage !== "waiting") fill(this.#before);
    redraw(this.#afterwards, isOver && afterGame(game));
    this.#tools.hidden = !isPlayer;
    setEnabled(this.#draw, room.draw_offer !== side);
    this.#manage.hidden = isOver || !serverInfo().owner;
    Object.assign(this.element.dataset, { stage: room.stage, result: room.result, side: side ?? "" });
    document.body.classList.toggle("in-live-game", isPlayer);
    this.#tree.load(room.moves.map((move) => ({ move })));
    this.#moves.show(this.#tree, lineEnd(this.#tree.root, game.viewed));
    this.#moveOn();
  }

  /** Takes a player to whatever follows this game, as soon as that is settled. */
  #moveOn() {
    const [{ room, seat }, before] = [this.#game, this.#shown];
    this.#shown = room;
    if (room.stage !== before.stage) announce(dotted(headline(this.#game), detail(this.#game)));
    if (!room.rematch || !seat) return;
    if (!seatAt({ room: room.rematch })) keepSeat({ room: room.rematch }, seat);
    if (!before.rematch) navigate(`/room/${room.rematch}`);
  }

  #awaitNextRound() {
    const [{ room, seat }, signal] = [this.#game, this.#signal];
    const { fixture } = room;
    if (!fixture || !seat) return;
    const ask = async () => {
      if (this.#game.room.stage === "playing") return;
      const { game } = await getCard(fixture.tournament, seat, signal);
      if (game?.result === "*" && game.room !== room.room) navigate(tournamentLink(fixture.tournament));
    };
    // The tournament's own page says what became of it.
    poll(ask, signal).catch(() => {});
  }

  #flip() {
    this.#game.board.flip();
    this.update();
  }
}
