// How a tournament's progress and results are written.

/** @import { BoardResult, TournamentEntry } from "../api-types.js" */
import { RESULTS } from "../coach/parts.js";
import { t } from "../i18n.js";

/** @type {Record<BoardResult, string>} */
export const BOARD_RESULTS = { ...RESULTS, "+/-": "+ : −", "-/+": "− : +", "-/-": "− : −" };

/** @param {TournamentEntry} entry */
export function progressText({ finished, round, rounds }) {
  if (finished) return t("club-finished");
  return round === 0 ? t("club-not-begun") : t("club-round-of", { round, rounds });
}
