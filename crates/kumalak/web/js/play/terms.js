// What the players agree before a game, and its form in an address.

/** @import { Side } from "../api-types.js" */
/** @import { Query } from "../links.js" */
import { gameLink, readPart } from "../links.js";
import { setting } from "../settings.js";

/**
 * @typedef {object} Terms
 * @property {number | null} level The computer's level, or null for two players.
 * @property {boolean} [live] On the form for a new game: the other player is on another device.
 * @property {Side | "lot"} side The side of the user, or of player A.
 * @property {string | null} clock Minutes each and seconds a move, as in `5-3`.
 * @property {string | null} a Player A's name.
 * @property {string | null} b Player B's name.
 */

export const LONGEST_NAME = 40;
const USUAL_LEVEL = 3;

/** The level that the user chose last. */
export function lastLevel() {
  const level = setting("level") ?? "";
  return /^[1-8]$/.test(level) ? Number(level) : USUAL_LEVEL;
}

/** @param {string} game */
export function quickGameLink(game) {
  return gameLink("play", { game }, { level: lastLevel() });
}

/**
 * @param {URLSearchParams} query
 * @returns {Terms}
 */
export function readTerms(query) {
  const twoPlayers = readPart(query, "players", /^[12]$/) === "2";
  const name = new RegExp(`^.{0,${LONGEST_NAME}}$`);
  return {
    level: twoPlayers ? null : Number(readPart(query, "level", /^[1-8]$/) ?? lastLevel()),
    side: /** @type {Terms["side"]} */ (readPart(query, "side", /^(white|black|lot)$/) ?? "white"),
    clock: readPart(query, "clock", /^[1-9]\d{0,2}-\d{1,3}$/),
    a: readPart(query, "a", name),
    b: readPart(query, "b", name),
  };
}

/**
 * @param {Terms} terms
 * @returns {Query}
 */
export function termsQuery({ level, live, side, clock, a, b }) {
  const players = level ? { level } : live ? { live: 1 } : { players: 2, a, b };
  return { ...players, side: side === "white" ? null : side, clock };
}

/**
 * The clock as the server takes it.
 * @param {Pick<Terms, "clock">} terms
 */
export function timeControl({ clock }) {
  const [minutes, seconds] = clock?.split("-").map(Number) ?? [];
  return clock ? { initial_ms: minutes * 60_000, increment_ms: seconds * 1000 } : null;
}

/**
 * Whether Black is at the bottom, unless the address says otherwise.
 * @param {Terms} terms
 */
export function opensFlipped({ level, side }) {
  return level !== null && side === "black";
}

/**
 * @param {Terms} terms
 * @param {boolean} flipped
 * @returns {Query}
 */
export function flipQuery(terms, flipped) {
  return { flip: flipped === opensFlipped(terms) ? null : Number(flipped) };
}
