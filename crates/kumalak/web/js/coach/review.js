// The review page: a record on the analysis board, judged move by move.

/** @import { RecordView } from "../api-types.js" */
/** @import { Render } from "../router.js" */
import { AnalysisBoard } from "../analysis/analysis-board.js";
/** @import { Draft } from "./sources.js" */
import { rebase } from "../analysis/rebase.js";
import { isMainLine } from "../analysis/tree.js";
import { isAbort } from "../api.js";
import { openRecord, review } from "../api-coach.js";
import { persist } from "../connection.js";
import { gameName, rulesSummary, setupOf } from "../games.js";
import { t } from "../i18n.js";
import { address, readPart } from "../links.js";
import { refresh, replaceAddress } from "../router.js";
import { openLinkSharing } from "../sharing.js";
import { inTurn } from "../tab-turns.js";
import { button, iconButton, note } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { announce, errorText } from "../ui/notices.js";
import { Handout } from "./handout.js";
import { dotted, known, pairing, progressBar, RESULTS } from "./parts.js";
import { sourceOf, withWholeRecord } from "./sources.js";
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
 * @param {AnalysisBoard} analysis
 * @param {string} link
 */
function keepInAddress({ current, board }, link) {
  const ply = isMainLine(current) ? current.ply || null : new URLSearchParams(location.search).get("ply");
  const more = address("", { ply, flip: board.flipped ? 1 : null });
  replaceAddress(link + (link.includes("?") ? more.replace("?", "&") : more));
}

/** @type {Render} */
export const renderReview = async (visit) => {
  const { query, signal } = visit;
  const source = await sourceOf(visit);
  const id = "id" in source.linked ? source.linked.id : undefined;
  const original = id === undefined ? source.whole : source.linked;
  const record = await openRecord(original, signal);
  const { base, line: unsaved } = /** @type {Draft} */ (source.whole);
  /** @type {Verdicts | undefined} */
  let verdicts;
  /** @type {Handout | undefined} */
  let handout;
  const analysis = await AnalysisBoard.open({
    setup: setupOf({ ...record, played: [] }),
    line: base && unsaved ? rebase(base, unsaved, record.line) : record.line,
    ply: Number(readPart(query, "ply", /^\d+$/) ?? 0),
    details: { id, tags: record.tags, result: record.result, base: record.line },
    flipped: query.has("flip"),
    engine: false,
    signal,
    onChange: (changed) => {
      keepInAddress(changed, source.link);
      verdicts?.update();
      handout?.update();
    },
    onNote: () => handout?.save(),
    onSave: (saved) => {
      // The game that was opened may have been left as it was, and these notes are saved.
      if (id !== undefined) withWholeRecord(source.link, undefined);
      const link = withWholeRecord(`/review?id=${saved.id}`, undefined);
      keepInAddress(analysis, link);
      refresh();
    },
  });
  const { head, side, below } = analysis.slots;
  handout = new Handout(analysis, record, source);
  handout.update();
  const { unsaved: offerToSave, element: takeaways } = handout;
  const warnings = record.warnings.map((warning) => note(warning));

  const judge = async (again = false) => {
    /** @type {(done?: number, total?: number) => unknown} */
    const showProgress = (done, total) =>
      fill(side, h("div", { class: "card move-comment" }, progressBar(t("coach-reviewing"), done, total)));
    showProgress();
    try {
      const onProgress = (/** @type {{done: number, total: number}} */ step) => showProgress(step.done, step.total);
      const onWait = () => fill(side, h("div", { class: "card move-comment" }, progressBar(t("page-other-tabs"))));
      const ask = () => inTurn((signal) => review(original, { signal, onProgress }, again), signal, onWait);
      const judged = await persist(ask, signal);
      verdicts = new Verdicts(analysis, record, judged);
      verdicts.update();
      fill(side, verdicts.beside);
      const renew = h("div", {}, button(t("coach-review-again"), { onclick: () => judge(true) }));
      const outdated = judged.outdated && note([h("p", {}, t("coach-review-outdated")), renew]);
      fill(below, offerToSave, outdated, verdicts.below, warnings, takeaways);
      announce(judged.summary.join(" "));
    } catch (error) {
      const retry = h("div", {}, button(t("page-try-again"), { onclick: () => judge(again) }));
      if (!isAbort(error)) fill(side, note([errorText(error), retry], "warning"));
    }
  };

  // A link into the library would open for nobody else.
  const share = !("id" in source.linked) && iconButton("link", t("page-link-title"), { onclick: openLinkSharing });
  fill(head, heading(record), share);
  fill(below, offerToSave, warnings);
  if (record.moves.length > 0) judge();
  else fill(side, note(t("review-no-moves")));
  analysis.element.classList.add("review");
  return { title: pairing(record), element: analysis.element };
};
