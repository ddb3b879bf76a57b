// The analysis page. Its address holds the moves with their variations, and the one shown.

/** @import { Render } from "../router.js" */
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
import { lineEnd } from "./tree.js";
import { readMoves, writeMoves, writingOrder } from "./tree-link.js";

/** @param {AnalysisBoard} analysis */
function keepInAddress({ tree, current, setup, board }) {
  const at = current === lineEnd(tree.root) ? null : writingOrder(tree.root).indexOf(current);
  replaceAddress(
    gameLink("analysis", { ...setup, moves: writeMoves(tree.root) }, { at, flip: board.flipped ? 1 : null }),
  );
}

/** @type {Render} */
export const renderAnalysis = async (visit) => {
  const { query, signal } = visit;
  const game = gameOf(visit).name;
  const setup = readSetup(game, query);
  const at = readPart(query, "at", /^\d+$/);
  const analysis = await AnalysisBoard.open({
    setup,
    line: readMoves(setup.moves),
    flipped: query.has("flip"),
    book: true,
    signal,
    onChange: keepInAddress,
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
