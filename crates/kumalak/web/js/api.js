// The routes for playing and analysing. docs/http-api.md describes them.

/** @import { Analysis, Board, Book, Choice, Clock, GameInfo, GameTable, Lesson, MoveView, ServerInfo, Setup, Solution, State, ValueTable, Words } from "./api-types.js" */
/** @import { Watch } from "./api-http.js" */
import { json, search, send, url } from "./api-http.js";

export { ApiError, isAbort, setApiLanguage } from "./api-http.js";

/** @returns {Promise<GameInfo[]>} */
export async function getGames() {
  return (await json("GET", "/games")).games;
}

/**
 * @param {string} game
 * @param {AbortSignal} [signal]
 * @returns {Promise<Lesson>}
 */
export function getLesson(game, signal) {
  return json("GET", "/lesson", { query: { game }, signal });
}

/**
 * @param {string} lang
 * @returns {Promise<Words>}
 */
export function getWords(lang) {
  return json("GET", "/words", { query: { lang } });
}

/**
 * The state that a start and its moves lead to. `new_game` also checks what the rules ask of a new game's start.
 * @param {Setup & {new_game?: boolean}} setup
 * @param {AbortSignal} [signal]
 * @returns {Promise<State>}
 */
export function getState(setup, signal) {
  return json("POST", "/state", { body: setup, signal });
}

/**
 * Checks a board from the position editor. The answer's `position` is its notation.
 * @param {Pick<Setup, "game" | "rule" | "ending"> & {board: Board}} draft
 * @param {AbortSignal} [signal]
 * @returns {Promise<State>}
 */
export function checkBoard(draft, signal) {
  return json("POST", "/position", { body: draft, signal });
}

/**
 * What some legal moves do, where a state's `legal_moves` is cut short.
 * @param {Setup & {of: string[]}} request
 * @returns {Promise<MoveView[]>}
 */
export async function getEffects(request) {
  return (await json("POST", "/effects", { body: request })).moves;
}

/**
 * What the opening book says of the position reached.
 * @param {Setup} setup
 * @param {AbortSignal} [signal]
 * @returns {Promise<Book>}
 */
export function getBook(setup, signal) {
  return json("POST", "/book", { body: setup, signal });
}

/**
 * The computer's move. A hint is its move at level 8.
 * @param {Setup & {level: number, seed?: number, time_ms?: number, clock?: Clock}} request
 * @param {Watch<never>} [watch]
 * @returns {Promise<Choice>}
 */
export function choose(request, watch) {
  return search("/choose", { body: request }, watch);
}

/**
 * Ranks the moves until they are proven, the time is up or the caller aborts. `score` adds final counts.
 * @param {Setup & {lines?: number, time_ms?: number, score?: boolean}} request
 * @param {Watch<Analysis>} [watch]
 * @returns {Promise<Analysis>}
 */
export function analyse(request, watch) {
  return search("/analyse", { body: request }, watch);
}

/**
 * Proves who wins and by which moves, and says why.
 * @param {Setup & {time_ms?: number}} request
 * @param {Watch<never>} [watch]
 * @returns {Promise<Solution>}
 */
export function solve(request, watch) {
  return search("/solve", { body: request }, watch);
}

/**
 * The nim-values of single heaps, and their period if it is proven in time.
 * @param {Pick<Setup, "game" | "rule"> & {upto: number, time_ms?: number}} request
 * @param {Watch<never>} watch
 * @returns {Promise<ValueTable>}
 */
export function getValues(request, watch) {
  return search("/values", { body: request }, watch);
}

/**
 * The state of the table that makes a game exact.
 * @param {string} game
 * @returns {Promise<GameTable>}
 */
export function getTable(game) {
  return json("GET", "/table", { query: { game } });
}

/**
 * Builds that table, from where it was left.
 * @param {string} game
 * @param {Watch<never>} watch
 * @returns {Promise<unknown>}
 */
export function buildTable(game, watch) {
  return search("/table/build", { body: { game } }, watch);
}

/** @type {(setup: Setup, flip: boolean) => Parameters<typeof url>[1]} */
function diagramQuery({ game, rule, ending, start, moves }, flip) {
  return { game, rule, ending, start, moves: moves?.join(" "), flip };
}

/**
 * The address of an SVG diagram of the position reached.
 * @param {Setup} setup
 * @param {boolean} [flip]
 */
export function diagramUrl(setup, flip = false) {
  return url("/diagram", diagramQuery(setup, flip));
}

/**
 * That diagram as a file.
 * @param {Setup} setup
 * @param {boolean} flip
 */
export async function getDiagram(setup, flip) {
  return (await send("GET", "/diagram", { query: diagramQuery(setup, flip) })).blob();
}

/** @returns {Promise<ServerInfo>} */
export function getServer() {
  return json("GET", "/server");
}

/**
 * Turns "Share with the class" on or off.
 * @param {boolean} shared
 * @returns {Promise<ServerInfo>}
 */
export function setShared(shared) {
  return json("PUT", "/share", { body: { shared } });
}

/**
 * A QR code that leads to `path` on the shared address, as the source of a picture.
 * @param {string} path
 * @param {string} [base] Another address of the app.
 */
export async function getQrCode(path, base) {
  const picture = await (await send("GET", "/share/qr", { query: { path, base } })).text();
  return `data:image/svg+xml,${encodeURIComponent(picture)}`;
}
