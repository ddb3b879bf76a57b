// The routes for records, reviews and the library. docs/http-api.md describes them.

/** @import { Edit, Edited, Exercises, Exploration, ImportCounts, Listing, PlayerReport, Reading, RecordSource, RecordView, Renamed, ReviewView, Setup, Sheet, WrittenMove } from "./api-types.js" */
/** @import { Watch } from "./api-http.js" */
import { json, search, url } from "./api-http.js";

/** @typedef {Record<string, string | number | null | undefined>} Filter Which games of the library are meant. */

/**
 * A filter as the routes take it. On a page, part of a player's name is enough.
 * @param {Filter} filter
 */
function asQuery({ player, ...rest }) {
  return { ...rest, name: player };
}

/**
 * @param {Blob} file
 * @param {boolean} partial whether to keep a game whose later moves are missing
 * @returns {Promise<Reading>}
 */
export function readRecords(file, partial) {
  return json("POST", "/records/read", { body: file, query: { partial } });
}

/**
 * @param {string} draft
 * @param {Edit} edit
 * @returns {Promise<Reading>}
 */
export function mendRecord(draft, edit) {
  return json("POST", "/records/mend", { body: { draft, edit } });
}

/**
 * Reads text in any form of record, as the moves that follow a setup's.
 * @param {Setup} setup
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {Promise<Sheet>}
 */
export function readSheet(setup, text, signal) {
  return json("POST", "/records/sheet", { body: { ...setup, text }, signal });
}

/**
 * @param {RecordSource} source
 * @param {AbortSignal} [signal]
 * @returns {Promise<RecordView>}
 */
export function openRecord(source, signal) {
  return json("POST", "/records/open", { body: source, signal });
}

/**
 * @param {RecordSource} source
 * @param {Watch<never>} [watch]
 * @param {boolean} [again] Whether to replace a stored review.
 * @returns {Promise<ReviewView>}
 */
export function review(source, watch, again = false) {
  return search("/review", { body: source, query: { again } }, watch);
}

/**
 * The address of a reviewed game's printable report.
 * @param {RecordSource} source
 */
export function reportUrl(source) {
  return url("/review/report", { source: JSON.stringify(source) });
}

/**
 * A reviewed game as PGN, with the review's marks, reasons and better lines.
 * @param {RecordSource} source
 * @returns {Promise<string>}
 */
export async function annotatedPgn(source) {
  return (await json("POST", "/review/pgn", { body: source })).pgn;
}

/**
 * @param {Filter} filter with the `player`'s whole name
 * @param {AbortSignal} signal
 * @returns {Promise<PlayerReport & {troubles: string[]}>}
 */
export function getPlayerReport(filter, signal) {
  return json("GET", "/library/report", { query: filter, signal });
}

/** @param {Filter} filter as in {@link getPlayerReport} */
export function playerReportUrl(filter) {
  return url("/library/report/page", filter);
}

/**
 * @param {Filter} filter with `offset` and `limit`
 * @param {AbortSignal} [signal]
 * @returns {Promise<Listing>}
 */
export function listGames(filter, signal) {
  return json("GET", "/library/games", { query: asQuery(filter), signal });
}

/**
 * @param {RecordSource} source
 * @param {boolean} [check_date] Whether the user has typed the date, so that an unreadable one is refused.
 * @returns {Promise<{id: number, duplicate: boolean}>}
 */
export function addGame(source, check_date) {
  return json("POST", "/library/games", { body: source, query: { check_date } });
}

/**
 * @param {number} id
 * @param {WrittenMove[]} line
 */
export async function saveMoves(id, line) {
  await json("POST", "/library/moves", { body: { id, line } });
}

/**
 * @param {Blob} file
 * @param {boolean} partial as in {@link readRecords}
 * @param {boolean} replace whether duplicates bring their comments, marks and variations
 * @returns {Promise<ImportCounts>}
 */
export function importGames(file, partial, replace) {
  return json("POST", "/library/import", { body: file, query: { partial, replace } });
}

/**
 * @param {number} id
 * @param {Record<string, string | null>} tags null removes a tag
 * @param {boolean} [merge] as in {@link renamePlayer}
 * @returns {Promise<Edited>}
 */
export function editTags(id, tags, merge) {
  return json("POST", "/library/edit", { body: { id, tags, merge } });
}

/**
 * Resolves to what was changed, and what kept other games from it.
 * @param {string} from
 * @param {string} to
 * @param {boolean} merge whether `to` may be another player's name
 * @returns {Promise<Edited & {troubles?: string[]}>}
 */
export function renamePlayer(from, to, merge) {
  return json("POST", "/library/rename", { body: { from, to, merge } });
}

/**
 * Gives back the names that an edit replaced.
 * @param {Renamed[]} renamed
 * @returns {Promise<Edited & {troubles?: string[]}>}
 */
export function renameBack(renamed) {
  return json("POST", "/library/unrename", { body: { renamed } });
}

/** @param {number[]} ids */
export async function removeGames(ids) {
  await json("POST", "/library/remove", { body: { ids } });
}

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<string[]>}
 */
export async function listPlayers(signal) {
  const { players } = await json("GET", "/library/players", { signal });
  return players.map((/** @type {{name: string}} */ { name }) => name);
}

/**
 * @param {Filter} filter
 * @param {boolean} [annotate] whether to add what the reviews say
 */
export function exportUrl(filter, annotate) {
  return url("/library/export", { ...asQuery(filter), annotate });
}

export function backupUrl() {
  return url("/library/backup");
}

/**
 * What an export of these games, or a backup, leaves out.
 * @param {Filter} filter
 * @returns {Promise<string[]>}
 */
export async function checkLibrary(filter) {
  return (await json("GET", "/library/check", { query: asQuery(filter) })).troubles;
}

/** The server's limit. It refuses a larger body unread, which a browser reports as a lost connection. */
export const MAX_BACKUP_BYTES = 512 << 20;

/**
 * @param {Blob} file
 * @returns {Promise<{added: number, duplicates: number, tournaments: number, damaged_file: string | null, troubles: string[]}>}
 */
export function restoreBackup(file) {
  return json("POST", "/library/restore", { body: file });
}

/**
 * What was played in the filter's `position`.
 * @param {Filter} filter
 * @param {AbortSignal} [signal]
 * @returns {Promise<Exploration>}
 */
export function explore(filter, signal) {
  return json("GET", "/library/explore", { query: asQuery(filter), signal });
}

/**
 * The puzzles found so far in some games. With `searchOn`, games not yet searched are searched too.
 * @param {Filter} filter
 * @param {boolean} searchOn
 * @param {Watch<Exercises>} [watch]
 * @returns {Promise<Exercises>}
 */
export function findPuzzles(filter, searchOn, watch) {
  return search("/library/puzzles", { query: { ...asQuery(filter), search: searchOn } }, watch);
}

/** @param {Filter} filter perhaps with the chosen `puzzles` */
export function worksheetUrl(filter) {
  return url("/library/worksheet", asQuery(filter));
}
