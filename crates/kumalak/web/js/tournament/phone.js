// What a player's own phone shows: how to join, and then their board.

/** @import { PlayerCard, TournamentEntry } from "../api-types.js" */
/** @import { Desk } from "./desk.js" */
/** @import { View } from "./page.js" */
import { ApiError } from "../api.js";
import { getCard, getRoom, joinTournament, sitDown } from "../api-club.js";
import { actionForm, nameInput, redraw, tournamentLink } from "../club/parts.js";
import { askForSeat, seatAt } from "../club/seats.js";
import { persist } from "../connection.js";
import { opponent, sideName } from "../games.js";
import { formatNumber, t } from "../i18n.js";
import { navigate } from "../router.js";
import { saveSetting, setting } from "../settings.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { showError } from "../ui/notices.js";
import { BOARD_RESULTS } from "./words.js";

const OFFERED_NAMES = 60;

/**
 * Resolves to null unless this browser is a player's.
 * @param {number} id
 * @param {AbortSignal} signal
 */
export async function findCard(id, signal) {
  const seat = seatAt({ tournament: id });
  try {
    return seat ? await getCard(id, seat, signal) : null;
  } catch (error) {
    if (error instanceof ApiError && error.code === "club-not-your-seat") return null;
    throw error;
  }
}

/**
 * @param {Desk} desk
 * @param {string} invitation
 * @returns {View}
 */
export function joinView(desk, invitation) {
  const [{ id, players }, name, offers] = [desk.tournament, nameInput(), h("div", { class: "row" })];
  const free = players.filter(({ joined }) => !joined).map((player) => player.name);
  /** @param {string} value */
  const pick = (value) => {
    name.input.value = value;
    /** @type {HTMLElement | null} */ (form.querySelector("[type=submit]"))?.focus();
  };
  /** @param {string} typed */
  const offer = (typed) => {
    const fitting = free.filter((each) => each.toLowerCase().includes(typed.trim().toLowerCase()));
    fill(
      offers,
      fitting.slice(0, OFFERED_NAMES).map((each) => button(each, { onclick: () => pick(each) })),
    );
  };
  name.input.addEventListener("input", () => offer(name.input.value));
  offer("");
  const fields = [free.length > 0 && h("p", {}, t("club-pick-name")), name.element];
  const form = actionForm(fields, t("club-join"), async () => {
    const player = { invitation, name: name.input.value };
    await askForSeat({ tournament: id }, (seat) => joinTournament(id, { ...player, seat }), desk.signal);
    await navigate(tournamentLink(id), { replace: true });
  });
  return { still: h("div", { class: "card padded stack" }, form, free.length > 0 && offers) };
}

/**
 * @param {number} id
 * @param {AbortSignal} signal
 */
async function play(id, signal) {
  const { room } = await persist(() => sitDown(id, String(seatAt({ tournament: id }))), signal);
  await navigate(`/room/${room}`);
}

/**
 * @param {PlayerCard} card
 * @param {AbortSignal} signal
 */
function cardParts({ tournament, game, name, points, place, resting, withdrawn }, signal) {
  const standing = t("club-your-standing", { points: formatNumber(points), place, entries: tournament.entries });
  const isDue = game?.result === "*";
  const playHere = () => play(tournament.id, signal).catch(showError);
  const later = withdrawn ? "club-you-withdrew" : "club-wait-for-round";
  return [
    h("p", {}, h("b", {}, name)),
    game && [
      h("h2", {}, t("club-round-and-board", { round: game.round, board: game.board })),
      h("p", {}, t("club-you-play", { side: sideName(tournament.game, game.side), name: game[opponent(game.side)] })),
      !isDue && h("p", {}, `${t("club-result")}: `, h("b", {}, BOARD_RESULTS[game.result])),
      game.playable &&
        button(t("club-play-here"), { kind: "primary", icon: "play", "data-key": "play", onclick: playHere }),
    ],
    resting && !isDue && h("h2", {}, t("club-you-rest")),
    !isDue && tournament.round < tournament.rounds && h("p", { class: "muted" }, t(later)),
    tournament.round > 0 && h("p", { class: "muted" }, standing),
  ];
}

/**
 * @param {PlayerCard} card
 * @param {(entry: TournamentEntry) => void} drawHead
 * @param {AbortSignal} signal
 * @returns {View}
 */
export function cardView(card, drawHead, signal) {
  const element = h("section", { class: "card padded stack player-card", "aria-live": "polite" });
  const { id } = card.tournament;
  let drawn = "";
  const draw = () => {
    if (JSON.stringify(card) === drawn) return;
    drawn = JSON.stringify(card);
    drawHead(card.tournament);
    redraw(element, cardParts(card, signal));
  };
  const renew = async () => {
    Object.assign(card, await getCard(id, String(seatAt({ tournament: id })), signal));
    draw();
    await leadToBoard(card, signal);
  };
  draw();
  return { still: element, renew };
}

/**
 * Takes a player to their board when it is set up, and again when their opponent has come. In between they may come
 * back to see the standings.
 * @param {PlayerCard} card
 * @param {AbortSignal} signal
 */
export async function leadToBoard({ game, tournament }, signal) {
  if (!game?.playable || (tournament.venue !== "phones" && !game.room)) return;
  const isPlaying = game.room && (await getRoom(game.room, null, signal)).stage === "playing";
  const occasion = isPlaying ? `${game.pairing} ${game.room}` : game.pairing;
  if (setting("led-to") === occasion) return;
  saveSetting("led-to", occasion);
  await play(tournament.id, signal).catch(showError);
}
