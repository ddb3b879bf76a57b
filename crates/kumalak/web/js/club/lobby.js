// The club's own page: open seats, games being played, and tournaments.

/** @import { RoomEntry, TournamentEntry } from "../api-types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Render } from "../router.js" */
import { ApiError, isAbort } from "../api.js";
import { listRooms, listTournaments } from "../api-club.js";
import { backupButton } from "../coach/backup.js";
import { dotted, troublesNote } from "../coach/parts.js";
import { usualGame } from "../games.js";
import { t } from "../i18n.js";
import { address } from "../links.js";
import { IS_SITE } from "../platform.js";
import { navigate } from "../router.js";
import { serverInfo } from "../sharing.js";
import { progressText } from "../tournament/words.js";
import { button, field, notationInput, note } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { errorText, showError } from "../ui/notices.js";
import { poll } from "./following.js";
import { fixtureText, redraw, termsText, tournamentLink, unlessShared } from "./parts.js";
import { seatAt } from "./seats.js";

/** A tournament's code is its number, and then six digits like a room's. */
function codeForm() {
  const [input, problem] = [
    notationInput({ required: true, inputmode: "numeric" }),
    h("div", { class: "problem-slot" }),
  ];
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const [, id, code] = /^(\d{0,10})(\d{6})$/.exec(input.value.replace(/[\s.-]/g, "")) ?? [];
    if (!code) return fill(problem, note(t("club-bad-code"), "warning"));
    navigate(id ? address("/tournament", { id, join: code }) : `/room/${code}`);
  };
  const open = button(t("club-go"), { type: "submit" });
  return [h("form", { class: "position-form", onsubmit }, field(t("club-code"), input), open), problem];
}

/**
 * @param {string} href
 * @param {string} title
 * @param {string} details
 */
function row(href, title, details) {
  const link = h("a", { href, "data-key": href }, h("b", {}, title), h("span", { class: "muted small" }, details));
  return h("li", { class: "game-row" }, link);
}

/** @param {RoomEntry} room */
function isOpen(room) {
  return room.stage === "waiting" && !room.fixture;
}

/** @param {RoomEntry} room */
function roomRow(room) {
  const names = [room.white, room.black].filter(Boolean);
  const details = dotted(seatAt({ room: room.room }) && t("club-yours"), fixtureText(room.fixture), termsText(room));
  return row(`/room/${room.room}`, names.join(" – "), details);
}

/** @param {TournamentEntry} entry */
function tournamentRow(entry) {
  const details = dotted(progressText(entry), t("club-entries", { count: entry.entries }), entry.date);
  return row(tournamentLink(entry.id), entry.name, details);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} rows
 * @param {string} whenEmpty
 * @param {Child} [actions]
 */
function list(title, rows, whenEmpty, actions) {
  const items = rows.length > 0 ? rows : h("li", { class: "none muted" }, whenEmpty);
  const head = h("header", {}, h("h2", {}, title), actions);
  return h("section", { class: "card batch club-list" }, head, h("ul", { class: "game-list" }, items));
}

/** @param {RoomEntry[] | string} rooms Or why there are none to be had. */
function openSeats(rooms) {
  if (typeof rooms === "string") return note(rooms, "warning");
  return list(t("club-open-seats"), rooms.filter(isOpen).map(roomRow), t("club-no-open-seats"));
}

/** @param {RoomEntry[] | string} rooms */
function gameList(rooms) {
  if (typeof rooms === "string") return null;
  const isOwn = (/** @type {RoomEntry} */ { room }) => Number(Boolean(seatAt({ room })));
  const games = rooms.filter((room) => !isOpen(room)).sort((a, b) => isOwn(b) - isOwn(a));
  const wall = button(t("club-wall"), { icon: "expand", href: "/wall", "data-key": "wall" });
  return list(t("club-games"), games.map(roomRow), t("club-no-games"), wall);
}

/** @type {Render} */
export const renderLobby = async ({ signal }) => {
  const [title, { owner }, lists] = [t("club-title"), serverInfo(), h("div", { class: "stack" })];
  /** @param {unknown} error */
  const whyNoRooms = (error) => {
    if (error instanceof ApiError && error.code === "offline") throw error;
    return errorText(error);
  };
  let drawn = "";
  const renew = async () => {
    const [rooms, { tournaments, troubles }] = await Promise.all([
      IS_SITE ? null : listRooms(signal).catch(whyNoRooms),
      listTournaments(signal),
    ]);
    const create =
      owner && button(t("club-new-tournament"), { icon: "plus", href: "/tournament/new", "data-key": "new" });
    const held = list(t("club-tournaments"), tournaments.map(tournamentRow), t("club-no-tournaments"), create);
    const backup = owner && h("div", { class: "row" }, backupButton(tournaments.length > 0));
    const fresh = h(
      "div",
      {},
      rooms && openSeats(rooms),
      held,
      troublesNote(troubles),
      rooms && gameList(rooms),
      backup,
    );
    // The clocks differ in every answer, but are not shown here.
    if (fresh.innerHTML === drawn) return;
    drawn = fresh.innerHTML;
    redraw(lists, [...fresh.children]);
  };
  await renew();
  if (!IS_SITE) poll(renew, signal).catch((error) => isAbort(error) || showError(error));

  const play = button(t("club-play-friend"), {
    kind: "primary",
    icon: "play",
    href: `/new/${usualGame().name}?live=1`,
  });
  const content = [
    h("div", { class: "page-head" }, h("h1", {}, title), !IS_SITE && play),
    h("p", { class: "muted" }, t(IS_SITE ? "club-intro-site" : "club-intro")),
    !IS_SITE && [unlessShared(signal), h("div", { class: "card padded stack" }, codeForm())],
    lists,
  ];
  return { title, element: h("div", { class: "page narrow stack club" }, ...content) };
};
