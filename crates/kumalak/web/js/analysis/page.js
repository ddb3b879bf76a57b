// The analysis page. Its address holds the moves with their variations, and the one shown.

/** @import { Render } from "../router.js" */
import { ApiError } from "../api.js";
import { openRecord } from "../api-coach.js";
import { recordSource } from "../coach/actions.js";
import { detailsQuery, readDetails, storedFor, withWholeRecord } from "../coach/sources.js";
import { gameSwitch } from "../game-switch.js";
import { gameName, rulesSummary } from "../games.js";
import { t } from "../i18n.js";
import { gameLink, readPart, readSetup } from "../links.js";
import { gameOf } from "../problems.js";
import { replaceAddress } from "../router.js";
import { openLinkSharing } from "../sharing.js";
import { iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { AnalysisBoard } from "./analysis-board.js";
import { hasRemarks, lineEnd } from "./tree.js";
import { readMoves, writeMoves, writingOrder } from "./tree-link.js";

/** @param {AnalysisBoard} analysis */
function keepInAddress({ tree, current, setup, board, details }) {
  const at = current === lineEnd(tree.root) ? null : writingOrder(tree.root).indexOf(current);
  // A result that the board gives needs no place in the address.
  const result = lineEnd(tree.root).state?.result === details.result ? undefined : details.result;
  const more = { at, flip: board.flipped ? 1 : null, ...detailsQuery({ ...details, result }) };
  replaceAddress(gameLink("analysis", { ...setup, moves: writeMoves(tree.root) }, more));
}

/**
 * An address leaves out the kazans' totals, which only the rules can give back to its variations.
 * @param {ReturnType<typeof readSetup>} setup
 * @param {AbortSignal} signal
 */
async function lineOf(setup, signal) {
  // Comments are too long for an address, so they wait in the tab's storage.
  const kept = storedFor(gameLink("analysis", setup));
  if (kept && "line" in kept && kept.line) return kept.line;
  const line = readMoves(setup.moves);
  if (!setup.moves.includes("(")) return line;
  try {
    const record = await openRecord(recordSource({ ...setup, moves: [] }, { line }), signal);
    return record.warnings.length > 0 ? line : record.line;
  } catch (error) {
    // A wrong move in a variation is told when it is visited.
    if (error instanceof ApiError && error.code !== "offline") return line;
    throw error;
  }
}

/** @type {Render} */
export const renderAnalysis = async (visit) => {
  const { query, signal } = visit;
  const game = gameOf(visit).name;
  const setup = readSetup(game, query);
  const at = readPart(query, "at", /^\d+$/);
  /** @type {string | undefined} Where this board keeps its comments. Other addresses may hold another's. */
  let keptAt;
  /** @param {AnalysisBoard} changed */
  const keepComments = ({ setup, tree, line }) => {
    if (keptAt) withWholeRecord(keptAt, undefined);
    const link = gameLink("analysis", { ...setup, moves: writeMoves(tree.root) });
    keptAt = hasRemarks(line) ? withWholeRecord(link, recordSource(setup, { line })) : undefined;
  };
  const analysis = await AnalysisBoard.open({
    setup,
    line: await lineOf(setup, signal),
    details: readDetails(query),
    flipped: query.has("flip"),
    book: true,
    signal,
    onChange: (changed) => {
      keepInAddress(changed);
      keepComments(changed);
    },
  });
  if (at) await analysis.visit(writingOrder(analysis.tree.root)[Number(at)] ?? analysis.current);
  fill(
    analysis.slots.head,
    h(
      "div",
      {},
      h("h1", {}, t("page-nav-analysis")),
      h("p", { class: "muted small" }, rulesSummary(analysis.tree.start)),
    ),
    gameSwitch("analysis", game),
    iconButton("link", t("page-link-title"), { onclick: openLinkSharing }),
  );
  return { title: `${t("page-nav-analysis")} · ${gameName(game)}`, element: analysis.element };
};
