// The latest reviews, so that a reload and the report in another tab cost no search.

import { saveSetting, setting } from "../../crates/kumalak/web/js/settings.js";

/** About twenty games, and a fifth of what a browser allows all settings. */
const MOST_CHARACTERS = 1_000_000;

/** As JSON pairs of a game and its review, the latest first. */
export function recentReviews() {
  return setting("reviews") ?? "[]";
}

/**
 * @param {string} line
 * @param {string} review
 */
export function keepReview(line, review) {
  /** @type {[string, string][]} */
  const earlier = JSON.parse(recentReviews());
  const all = [[line, review], ...earlier.filter(([other]) => other !== line)];
  while (all.length > 1 && JSON.stringify(all).length > MOST_CHARACTERS) all.pop();
  saveSetting("reviews", JSON.stringify(all));
}
