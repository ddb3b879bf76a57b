// Which of a lesson's positions were solved in this browser.

import { saveSetting, setting } from "../settings.js";

/**
 * @param {string} game
 * @returns {number[]} Indexes into the lesson's problems.
 */
export function solvedProblems(game) {
  return setting(`solved.${game}`)?.match(/\d+/g)?.map(Number) ?? [];
}

/**
 * @param {string} game
 * @param {number} index
 */
export function markSolved(game, index) {
  saveSetting(`solved.${game}`, [...new Set([...solvedProblems(game), index])].join(" "));
}
