// The review page: a record on the analysis board, judged move by move.

/** @import { RecordSource, RecordView } from "../api-types.js" */
/** @import { Render } from "../router.js" */
import { AnalysisBoard } from "../analysis/analysis-board.js";
import { isMainLine } from "../analysis/tree.js";
import { isAbort } from "../api.js";
import { addGame, openRecord, reportUrl, review } from "../api-coach.js";
import { persist } from "../connection.js";
import { gameName, rulesSummary, setupOf } from "../games.js";
import { t } from "../i18n.js";
import { readPart } from "../links.js";
import { navigate, replaceAddress } from "../router.js";
import { openLinkSharing, serverInfo } from "../sharing.js";
import { inTurn } from "../tab-turns.js";
import { button, iconButton, note } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { announce, errorText, showError } from "../ui/notices.js";
import { dotted, known, pairing, progressBar, RESULTS } from "./parts.js";
import { sourceOf } from "./sources.js";
import { Verdicts } from "./verdicts.js";

/** @param {RecordView} record */
function heading(record) {
  const { game, tags, result } = record;
  const details = dotted(
    result !== "*" && RESULTS[result],
    gameName(game),
    rulesSummary(record),
    known(tags, "Event"),
    known(tags, "Date"),
  );
  return h("div", { class: "record-head" }, h("h1", {}, pairing(record)), h("p", { class: "muted small" }, details));
}

/**
 * @param {RecordView} record
 * @param {{linked: RecordSource, whole: RecordSource}} source
 */
function takeaways(record, { linked, whole }) {
  const findPuzzles = async () => navigate(`/puzzles?id=${"id" in whole ? whole.id : (await addGame(whole)).id}`);
  const label = t("id" in whole ? "coach-game-puzzles" : "coach-save-for-puzzles");
  const pgn = `data:application/x-chess-pgn;charset=utf-8,${encodeURIComponent(record.pgn)}`;
  return h(
    "div",
    { class: "row" },
    serverInfo().owner && button(label, { icon: "hint", onclick: () => findPuzzles().catch(showError) }),
    button(t("coach-report"), { icon: "print", href: reportUrl(linked), target: "_blank" }),
    button("PGN", { icon: "download", href: pgn, download: `${record.game}.pgn` }),
  );
}

/** @type {Render} */
export const renderReview = async (visit) => {
  const { query, signal } = visit;
  const source = sourceOf(visit);
  const record = await openRecord(source.whole, signal);
  /** @type {Verdicts | undefined} */
  let verdicts;
  const analysis = await AnalysisBoard.open({
    setup: setupOf({ ...record, played: [] }),
    line: record.line,
    ply: Number(readPart(query, "ply", /^\d+$/) ?? 0),
    details: { tags: record.tags, result: record.result },
    engine: false,
    signal,
    onChange: ({ current }) => {
      const joint = source.link.includes("?") ? "&" : "?";
      if (isMainLine(current)) replaceAddress(current.ply ? `${source.link}${joint}ply=${current.ply}` : source.link);
      verdicts?.update();
    },
  });
  const { head, side, below } = analysis.slots;
  const warnings = record.warnings.map((warning) => note(warning));

  const judge = async (again = false) => {
    /** @type {(done?: number, total?: number) => unknown} */
    const showProgress = (done, total) =>
      fill(side, h("div", { class: "card move-comment" }, progressBar(t("coach-reviewing"), done, total)));
    showProgress();
    try {
      const onProgress = (/** @type {{done: number, total: number}} */ step) => showProgress(step.done, step.total);
      const onWait = () => fill(side, h("div", { class: "card move-comment" }, progressBar(t("page-other-tabs"))));
      const ask = () => inTurn((signal) => review(source.whole, { signal, onProgress }, again), signal, onWait);
      const judged = await persist(ask, signal);
      verdicts = new Verdicts(analysis, record, judged);
      verdicts.update();
      fill(side, verdicts.beside);
      const renew = h("div", {}, button(t("coach-review-again"), { onclick: () => judge(true) }));
      const outdated = judged.outdated && note([h("p", {}, t("coach-review-outdated")), renew]);
      fill(below, outdated, verdicts.below, warnings, takeaways(record, source));
      announce(judged.summary.join(" "));
    } catch (error) {
      const retry = h("div", {}, button(t("page-try-again"), { onclick: () => judge(again) }));
      if (!isAbort(error)) fill(side, note([errorText(error), retry], "warning"));
    }
  };

  // A link into the library would open for nobody else.
  const share = !("id" in source.linked) && iconButton("link", t("page-link-title"), { onclick: openLinkSharing });
  fill(head, heading(record), share);
  fill(below, warnings);
  if (record.moves.length > 0) judge();
  else fill(side, note(t("review-no-moves")));
  analysis.element.classList.add("review");
  return { title: pairing(record), element: analysis.element };
};
