// A game in an address: /play/GAME?start=3,4,5&moves=3:2+1:1

/** @import { Ending, Setup } from "./api-types.js" */
import { gameInfo } from "./games.js";

/** @typedef {Record<string, string | number | null | undefined>} Query */

/** Thrown by a page whose query is wrong, with the wrong part as its message. */
export class BadLink extends Error {}

/**
 * A path with a query, in which notation stays readable and empty values are left out.
 * @param {string} path
 * @param {Query} query
 */
export function address(path, query) {
  const given = Object.entries(query).filter(([, value]) => value || value === 0);
  const search = String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
  return search ? `${path}?${search.replace(/%(2C|2F|3A|28|29)/g, decodeURIComponent)}` : path;
}

/**
 * A move without the kazan total, which the board implies.
 * @param {string} move
 */
export function shortMove(move) {
  return move.replace(/\(\d+\)$/, "");
}

/**
 * The address of a game on one of the pages.
 * @param {"play" | "new" | "analysis" | "editor" | "review" | "explorer"} page
 * @param {Setup} setup
 * @param {Query} [more]
 */
export function gameLink(page, { game, rule, ending, start, moves }, more = {}) {
  return address(`/${page}/${game}`, { rule, ending, start, moves: moves?.map(shortMove).join(" "), ...more });
}

/**
 * The setup in an address. The server checks it.
 * @param {string} game
 * @param {URLSearchParams} query
 * @returns {Setup & {moves: string[]}}
 */
export function readSetup(game, query) {
  return {
    game,
    rule: query.get("rule"),
    ending: /** @type {Ending | null} */ (query.get("ending")),
    // A plus typed into an address arrives as a space.
    start: gameInfo(game).joins_with_plus ? (query.get("start")?.replaceAll(" ", "+") ?? null) : query.get("start"),
    moves: query.get("moves")?.match(/\S+/g) ?? [],
  };
}

/**
 * A part of the query, which must match `pattern` if it is there.
 * @param {URLSearchParams} query
 * @param {string} name
 * @param {RegExp} pattern
 */
export function readPart(query, name, pattern) {
  const value = query.get(name);
  if (value !== null && !pattern.test(value)) throw new BadLink(`${name}=${value.slice(0, 40)}`);
  return value;
}
