// The routes for live games and tournaments. docs/http-api.md describes them.

/** @import { BoardResult, PlayerCard, Room, RoomEntry, Round, Seating, SeenRoom, Setup, Side, System, TieBreak, TimeControl, Tournament, TournamentEntry, Venue } from "./api-types.js" */
import { ApiError, isAbort, json, url } from "./api-http.js";

/**
 * @typedef {object} Settings
 * @property {string} [name]
 * @property {number} [rounds]
 * @property {TieBreak[]} [tie_breaks]
 * @property {Venue} [venue]
 * @property {boolean} [open_entry]
 * @property {boolean} [stopped]
 */

/** A request on a connection that has died would wait for minutes. */
const PATIENCE_MS = 8000;

/**
 * A request that counts as lost once it has taken too long. It must be safe to repeat.
 * @param {string} method
 * @param {string} path
 * @param {import("./api-http.js").Call} call
 */
async function promptly(method, path, { signal, ...call }) {
  const attempt = new AbortController();
  const timer = setTimeout(() => attempt.abort(), PATIENCE_MS);
  try {
    return await json(method, path, { ...call, signal: attempt.signal });
  } catch (error) {
    throw isAbort(error) ? new ApiError("offline", "no answer") : error;
  } finally {
    clearTimeout(timer);
    signal?.throwIfAborted();
  }
}

/** @param {string} code */
export function roomPath(code) {
  return `/rooms/${encodeURIComponent(code)}`;
}

/**
 * @param {Setup & {name: string, side: Side | "lot", clock: TimeControl | null, listed: boolean}} request
 * @returns {Promise<Seating>}
 */
export function createRoom(request) {
  return json("POST", "/rooms", { body: request });
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<RoomEntry[]>}
 */
export async function listRooms(signal) {
  return (await promptly("GET", "/rooms", { signal })).rooms;
}

/**
 * @param {string} code
 * @param {string | null} seat
 * @param {AbortSignal} signal
 * @returns {Promise<SeenRoom>}
 */
export function getRoom(code, seat, signal) {
  return promptly("GET", roomPath(code), { query: { seat }, signal });
}

/**
 * @param {string} code
 * @param {{name: string, seat: string}} player
 * @returns {Promise<Seating>}
 */
export function joinRoom(code, player) {
  return promptly("POST", `${roomPath(code)}/join`, { body: player });
}

/**
 * @param {string} code
 * @param {"move" | "resign" | "draw" | "rematch" | "close"} step
 * @param {{seat?: string | null, ply?: number, move?: string, decline?: boolean}} body
 * @returns {Promise<Room>}
 */
export function actInRoom(code, step, body) {
  return promptly("POST", `${roomPath(code)}/${step}`, { body });
}

/**
 * @param {string} code
 * @param {Side} side
 * @returns {Promise<Seating>}
 */
export function giveSeatBack(code, side) {
  return json("POST", `${roomPath(code)}/reseat`, { body: { side } });
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<{tournaments: TournamentEntry[], troubles: string[]}>}
 */
export function listTournaments(signal) {
  return json("GET", "/tournaments", { signal });
}

/**
 * Resolves to its id.
 * @param {Setup & Settings & {system: System, clock: TimeControl | null, players: string}} request
 * @returns {Promise<number>}
 */
export async function createTournament(request) {
  return (await json("POST", "/tournaments", { body: request })).id;
}

/**
 * Resolves to `known` if nothing has changed since that.
 * @param {number} id
 * @param {AbortSignal} signal
 * @param {Tournament} [known]
 * @returns {Promise<Tournament>}
 */
export async function getTournament(id, signal, known) {
  const answer = await json("GET", `/tournaments/${id}`, { query: { revision: known?.revision }, signal });
  return known && answer.unchanged ? known : answer;
}

/**
 * @param {number} id
 * @param {{round: number, postpone: boolean}} request
 * @returns {Promise<Round>}
 */
export function pairRound(id, request) {
  return json("POST", `/tournaments/${id}/pair`, { body: request });
}

/**
 * @typedef {object} Directions What the owner may ask of a tournament, by route.
 * @property {{round: number, board: number, result: BoardResult}} result
 * @property {{round: number}} unpair
 * @property {Settings} settings
 * @property {{players: string}} enter
 * @property {{name: string, rename?: string, withdrawn?: boolean, release?: boolean, remove?: boolean}} player
 */

/**
 * @template {keyof Directions} Route
 * @param {number} id
 * @param {Route} route
 * @param {Directions[Route]} body
 * @returns {Promise<Tournament>}
 */
export function direct(id, route, body) {
  return json("POST", `/tournaments/${id}/${route}`, { body });
}

/** @param {number} id */
export async function removeTournament(id) {
  await json("POST", `/tournaments/${id}/remove`);
}

/**
 * @param {number} id
 * @param {{invitation: string, name: string, seat: string}} player
 */
export async function joinTournament(id, player) {
  await promptly("POST", `/tournaments/${id}/join`, { body: player });
}

/**
 * @param {number} id
 * @param {string} seat
 * @param {AbortSignal} signal
 * @returns {Promise<PlayerCard>}
 */
export function getCard(id, seat, signal) {
  return promptly("GET", `/tournaments/${id}/card`, { query: { seat }, signal });
}

/**
 * @param {number} id
 * @param {string} seat
 * @returns {Promise<Seating>}
 */
export function sitDown(id, seat) {
  return promptly("POST", `/tournaments/${id}/sit`, { body: { seat } });
}

/**
 * @param {number} id
 * @param {"pairings" | "score-sheets" | "cross-table"} paper
 * @param {number} [round]
 */
export function paperUrl(id, paper, round) {
  return url("/tournaments/print", { id, paper, round });
}

/**
 * @param {number} id
 * @param {"standings.csv" | "results.csv" | "games.pgn"} file
 */
export function fileUrl(id, file) {
  return url(`/tournaments/${id}/${file}`);
}
