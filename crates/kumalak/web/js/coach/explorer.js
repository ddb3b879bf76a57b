// The opening explorer: what the library's games played in a position, and how they ended.

/** @import { Filter } from "../api-coach.js" */
/** @import { Exploration, Side } from "../api-types.js" */
/** @import { Render } from "../router.js" */
import { AnalysisBoard } from "../analysis/analysis-board.js";
import { isAbort } from "../api.js";
import { explore, listPlayers } from "../api-coach.js";
import { gameName, gamesOf } from "../games.js";
import { formatNumber, t } from "../i18n.js";
import { address, gameLink, readSetup } from "../links.js";
import { gameOf, NotFound } from "../problems.js";
import { navigate, replaceAddress } from "../router.js";
import { note, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { errorText } from "../ui/notices.js";
import { newestOnly } from "../ui/timing.js";
import { filterForm, readFilter } from "./filter.js";

/** @typedef {Exploration["moves"][number]} Tally */

/** A narrower part of the bar has no room for its figure. */
const LEAST_LABELLED_SHARE = 0.22;

/** @param {Tally} tally */
function resultsBar({ white_wins, draws, black_wins }) {
  const finished = white_wins + draws + black_wins;
  const parts = Object.entries({ white: white_wins, draw: draws, black: black_wins }).map(([name, count]) => {
    const share = count / finished;
    return (
      count > 0 &&
      h("span", { class: name, "--share": share }, share >= LEAST_LABELLED_SHARE && `${Math.round(100 * share)}%`)
    );
  });
  const label = t("coach-tally", { white: white_wins, draws, black: black_wins });
  return h("div", { class: "results-bar", role: "img", "aria-label": label, title: label }, parts);
}

/**
 * @param {Tally[]} moves
 * @param {Side} mover
 * @param {string | undefined} caption
 * @param {AnalysisBoard} analysis
 * @param {AnalysisBoard["current"]} node The position that they were played in.
 */
function movesTable(moves, mover, caption, analysis, node) {
  const rows = moves.map((tally) =>
    h(
      "tr",
      {
        onclick: () => analysis.choose([tally.move], node),
        onpointerenter: () => analysis.board.mark([{ move: tally.move, kind: "best" }]),
        onpointerleave: () => analysis.board.mark([]),
      },
      h("th", { scope: "row" }, h("button", { type: "button", class: "move" }, tally.move)),
      h("td", {}, formatNumber(tally.games)),
      h("td", {}, tally.score === null ? "–" : `${Math.round(100 * tally.score)}%`),
      h("td", {}, resultsBar(tally)),
    ),
  );
  const score = t("library-column-score", { side: mover });
  const titles = [t("coach-column-move"), t("coach-column-games"), score, t("coach-column-results")].map((title) =>
    h("th", { scope: "col" }, title),
  );
  const head = [caption && h("caption", {}, caption), h("thead", {}, h("tr", {}, titles))];
  return h("table", { class: "table" }, head, h("tbody", {}, rows));
}

/**
 * A player's own moves and those played against them each have a table.
 * @param {Exploration} explored
 * @param {Filter} filter
 * @param {AnalysisBoard} analysis
 * @param {AnalysisBoard["current"]} node
 */
function tablesOf({ mover, moves, against }, { player, side }, analysis, node) {
  const parts = [
    { moves, whose: !side || side === mover ? "by" : "against" },
    { moves: against?.moves ?? [], whose: "against" },
  ];
  return parts
    .filter(({ moves }) => moves.length > 0)
    .map(({ moves, whose }) => {
      const caption = player ? t(`library-moves-${whose}`, { player, side: mover }) : undefined;
      return movesTable(moves, mover, caption, analysis, node);
    });
}

/** @type {Render} */
export const renderExplorer = async (visit) => {
  const { query, signal } = visit;
  const game = gameOf(visit).name;
  const explorable = gamesOf("sowing").map(({ name }) => name);
  if (!explorable.includes(game)) throw new NotFound();
  const initial = readFilter(query, ["player", "side"]);
  /** @type {Filter} */
  let filter = initial;
  const found = h("div", { class: "explored" });
  const nextLookup = newestOnly(signal);

  /** @param {AnalysisBoard} analysis */
  const lookUp = async (analysis) => {
    const { tree, current } = analysis;
    const here = { ...filter, game, position: current.state?.position };
    replaceAddress(gameLink("explorer", tree.setupAt(current), filter));
    try {
      const explored = await explore({ ...here, rule: tree.start.rule }, nextLookup());
      const games = explored.games + (explored.against?.games ?? 0);
      const tables = tablesOf(explored, here, analysis, current);
      const hadFocus = found.contains(document.activeElement);
      const link = games > 0 && h("a", { href: address("/library", here) }, t("coach-games-here", { count: games }));
      fill(found, tables.length ? tables : h("p", { class: "none muted" }, t("coach-unexplored")), link);
      if (hadFocus) found.querySelector("button")?.focus();
    } catch (error) {
      if (!isAbort(error)) fill(found, note(errorText(error), "warning"));
    }
  };

  const options = {
    setup: readSetup(game, query),
    engine: false,
    book: true,
    flipped: filter.side === "black",
    signal,
    onChange: lookUp,
  };
  const [analysis, players] = await Promise.all([AnalysisBoard.open(options), listPlayers(signal)]);
  const form = filterForm([["player", "side"]], initial, players, (chosen) => {
    filter = chosen;
    lookUp(analysis);
  });
  const title = t("coach-explorer");
  const choices = explorable.map((value) => ({ value, label: gameName(value) }));
  const open = (/** @type {string} */ other) => navigate(address(`/explorer/${other}`, filter));
  fill(analysis.slots.head, h("h1", {}, title), select(choices, game, open, { "aria-label": t("page-game") }));
  fill(analysis.slots.side, h("section", { class: "card explorer" }, form, found));
  return { title, element: analysis.element };
};
