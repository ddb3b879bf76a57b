// What any page can do with a game or a file.

import { openRecord } from "../api-coach.js";
import { navigate } from "../router.js";
/** @import { GameResult, Setup } from "../api-types.js" */
/** @import { WrittenMove } from "../analysis/tree.js" */
import { saveFile } from "../ui/save-file.js";
import { takeFiles } from "./intake.js";
import { reviewLink, withWholeRecord } from "./sources.js";

/**
 * @typedef {object} Details
 * @property {Record<string, string>} [tags]
 * @property {GameResult} [result]
 * @property {WrittenMove[]} [line]
 * @property {number} [id] The game's number, if it is in the library.
 * @property {WrittenMove[]} [base] The library's game as this tab last read or wrote it.
 */

/**
 * A line of the analysis board with every part that the server names.
 * @param {WrittenMove[]} line
 * @returns {import("../api-types.js").WrittenMove[]}
 */
export function completed(line) {
  return line.map(({ verdict: _, comment = null, nags = [], variations = [], ...rest }) => ({
    ...rest,
    comment,
    nags,
    variations: variations.map(completed),
  }));
}

/**
 * @param {Setup} setup
 * @param {Details} details
 */
export function recordSource(setup, { tags, result, line }) {
  return { ...setup, tags, result, line: line && completed(line) };
}

/** Today as PGN writes it. Only a game that has just been played is given this date. */
export function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join(".");
}

/**
 * Saves the game as a PGN file, with its comments and variations.
 * @param {Setup} setup
 * @param {Details} details
 */
export async function downloadGame(setup, details) {
  const { game, pgn } = await openRecord(recordSource(setup, details));
  savePgn(pgn, game);
}

/**
 * @param {string} pgn
 * @param {string} game
 */
export function savePgn(pgn, game) {
  saveFile(new Blob([pgn], { type: "application/x-chess-pgn;charset=utf-8" }), `${game}.pgn`);
}

/**
 * @param {Setup} setup
 * @param {Details} details
 */
export async function reviewGame(setup, details) {
  await navigate(withWholeRecord(reviewLink(setup, details), recordSource(setup, details)));
}

/** Opens the files dropped on any page, which the browser would otherwise show in the app's place. */
export function acceptDrops() {
  /** @type {(type: "dragover" | "dragleave" | "drop", then?: (files: File[]) => unknown) => void} */
  const listen = (type, then) =>
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      then?.([...event.dataTransfer.files]);
    });
  listen("dragover");
  listen("dragleave");
  listen("drop", takeFiles);
}
