// A record in an address: /review?id=7 for a game of the library, or else its moves and tags.

/** @import { GameResult, RecordSource, RecordSummary, Setup, WrittenMove } from "../api-types.js" */
/** @import { Visit } from "../router.js" */
/** @import { Batch } from "./intake.js" */
/** @import { Tags } from "./parts.js" */
import { setupOf } from "../games.js";
import { gameLink, readPart, readSetup } from "../links.js";
import { gameOf } from "../problems.js";
import { keptImports } from "./kept-imports.js";

/** @typedef {{line?: WrittenMove[], base?: WrittenMove[]}} Draft Of a library's game: the tab's moves, and those that they began as. */

/** These have their own names in an address. Any other is `tag.Name`. */
const MAIN_TAGS = ["White", "Black", "Event", "Date"];
/** The rest of the address says what these do. */
const UNLINKED_TAGS = ["Result", "Variant", "Rule", "Ending", "FEN"];
const OTHER_TAG = "tag.";
/** A game's tags tell it from its duplicates, so an address has them all, unless they are longer than this. */
const LONGEST_TAGS = 2000;
const LONGEST_CUT_TAG = 100;

/** Comments and variations are too long for an address, so the whole record waits in the tab's storage. */
const STORED = "coach-record";

/**
 * A game's tags and result, as parts of an address.
 * @param {{tags?: Tags, result?: GameResult}} details
 */
export function detailsQuery({ tags = {}, result }) {
  const others = Object.keys(tags).filter((name) => ![...MAIN_TAGS, ...UNLINKED_TAGS].includes(name));
  const all = [...MAIN_TAGS.map((name) => [name, tags[name]]), ...others.map((name) => [OTHER_TAG + name, tags[name]])];
  const cut = MAIN_TAGS.map((name) => [name, tags[name]?.slice(0, LONGEST_CUT_TAG)]);
  return {
    result: result === "*" ? null : result,
    ...Object.fromEntries(all.join().length > LONGEST_TAGS ? cut : all),
  };
}

/** @param {URLSearchParams} query */
export function readDetails(query) {
  const linked = [...query].filter(([name]) => MAIN_TAGS.includes(name) || name.startsWith(OTHER_TAG));
  const tags = Object.fromEntries(linked.map(([name, value]) => [name.replace(OTHER_TAG, ""), value]));
  const result = /** @type {GameResult} */ (readPart(query, "result", /^(1-0|0-1|1\/2-1\/2)$/) ?? "*");
  return { tags, result };
}

/**
 * @param {Setup} setup
 * @param {{tags?: Tags, result?: GameResult}} details
 */
export function reviewLink(setup, details) {
  return gameLink("review", setup, detailsQuery(details));
}

/** @param {RecordSummary} record */
export function linkTo(record) {
  return reviewLink(setupOf({ ...record, played: record.moves }), record);
}

/**
 * Keeps the whole record for the page at `link`, and gives the link back.
 * @param {string} link
 * @param {(RecordSource & Draft) | undefined} source
 */
export function withWholeRecord(link, source) {
  try {
    if (source) sessionStorage.setItem(`${STORED} ${link}`, JSON.stringify(source));
    else sessionStorage.removeItem(`${STORED} ${link}`);
  } catch {
    // Without storage the page still has the moves from its address.
  }
  return link;
}

/**
 * The record that an address names: as the address gives it, and whole if the browser still has it.
 * Of a library's game, `whole` may have variations that are not saved yet.
 * @param {Visit} visit
 * @returns {Promise<{link: string, linked: RecordSource, whole: RecordSource}>}
 */
export async function sourceOf(visit) {
  const { query } = visit;
  const id = readPart(query, "id", /^\d{1,15}$/);
  if (id) {
    const [link, linked] = [`/review?id=${id}`, { id: Number(id) }];
    return { link, linked, whole: storedFor(link) ?? linked };
  }
  const linked = { ...readSetup(gameOf(visit).name, query), ...readDetails(query) };
  const link = reviewLink(linked, linked);
  return { link, linked, whole: storedFor(link) ?? (await importedFor(link)) ?? linked };
}

/**
 * The game of an import, which another tab may have made.
 * @param {string} link
 */
async function importedFor(link) {
  const games = (await keptImports()).flatMap(({ batches }) => batches.flatMap(gamesOf));
  const found = games.find((record) => linkTo(record) === link);
  return found && { pgn: found.pgn };
}

/**
 * A file's games, the mended ones first.
 * @param {Batch} batch
 */
export function gamesOf({ mended, games }) {
  return [...mended.map(({ record }) => record), ...games];
}

/**
 * @param {string} link
 * @returns {RecordSource | undefined}
 */
export function storedFor(link) {
  try {
    return JSON.parse(sessionStorage.getItem(`${STORED} ${link}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
