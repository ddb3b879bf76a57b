// The list of games, and the words for their parts.

/** @import { Family, GameInfo, Setup, Side, State } from "./api-types.js" */
import { getGames } from "./api.js";
import { t, tIfKnown } from "./i18n.js";

/** @type {GameInfo[]} */
let catalogue = [];

export async function loadGames() {
  catalogue = await getGames();
}

export function games() {
  return catalogue;
}

/** @param {string | undefined} id */
export function findGame(id) {
  return catalogue.find((game) => game.name === id?.toLowerCase());
}

/** @param {string} game */
export function gameName(game) {
  return t(`game-${game}`);
}

/**
 * What a game that the server has named says of itself.
 * @param {string} game
 */
export function gameInfo(game) {
  const info = findGame(game);
  if (!info) throw new Error(`no game "${game}"`);
  return info;
}

/** The game that is meant where none is named. */
export function usualGame() {
  return catalogue[0];
}

/** @param {Family} family */
export function gamesOf(family) {
  return catalogue.filter((game) => game.family === family);
}

/**
 * Whether each side has its own row, so that the board can be turned.
 * @param {Pick<State, "board">} state
 */
export function hasPits({ board }) {
  return board.kind === "pits";
}

/**
 * @param {Side} side
 * @returns {Side}
 */
export function opponent(side) {
  return side === "white" ? "black" : "white";
}

/**
 * What messages call a side.
 * @param {string} game
 * @param {Side} side
 */
export function sideKey(game, side) {
  return gameInfo(game).sides[side === "white" ? 0 : 1];
}

/**
 * White and Black, or the first and second player.
 * @param {string} game
 * @param {Side} side
 */
export function sideName(game, side) {
  return t(`side-${sideKey(game, side)}`);
}

/**
 * Who won, or null.
 * @param {string} result
 * @returns {Side | null}
 */
export function winnerOf(result) {
  if (result === "1-0") return "white";
  return result === "0-1" ? "black" : null;
}

/**
 * "White wins" or "Draw".
 * @param {string} game
 * @param {string} result
 */
export function resultText(game, result) {
  const winner = winnerOf(result);
  return winner ? t("status-won", { side: sideKey(game, winner) }) : t("status-draw");
}

/**
 * The setup that leads to a state, without what is the game's default.
 * @param {Pick<State, "game" | "rule" | "ending" | "start" | "played">} state
 * @returns {Setup & {moves: string[]}}
 */
export function setupOf({ game, rule, ending, start, played }) {
  const usual = findGame(game);
  return {
    game,
    rule: rule === usual?.rules[0] ? null : rule,
    ending: ending === usual?.ending ? null : ending,
    start: start === usual?.presets[0] ? null : start,
    moves: played,
  };
}

/**
 * A rule's name. One that has none, as in an open set of rules, stands for itself.
 * @param {string} rule
 */
export function ruleName(rule) {
  return tIfKnown(`page-rule-${inKey(rule)}`) ?? rule;
}

/**
 * What a rule means, if the game has words for it.
 * @param {string} game
 * @param {string} rule
 */
export function ruleMeaning(game, rule) {
  return tIfKnown(`page-meaning-${game}-${inKey(rule)}`);
}

/**
 * The rule and the ending in a few words, where there is a choice.
 * @param {Pick<State, "rule" | "ending">} state
 */
export function rulesSummary({ rule, ending }) {
  const named = rule && rule !== "standard" && ruleName(rule);
  return [ending && t(`page-ending-${ending}`), named].filter(Boolean).join(" · ");
}

/**
 * A message's key can hold no mark but a hyphen.
 * @param {string} rule
 */
function inKey(rule) {
  return rule.replace(/[.:,]/g, "-");
}

/**
 * Whether an answer that is only an estimate should say so.
 * @param {string} game
 */
export function canBeSolved(game) {
  return gameInfo(game).exact || gameInfo(game).has_table;
}
