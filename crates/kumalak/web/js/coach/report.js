// The report on a player: a pupil's habits, or a rival's.

/** @import { PlayerReport } from "../api-types.js" */
/** @import { Render } from "../router.js" */
import { ApiError } from "../api.js";
import { getPlayerReport, listPlayers, playerReportUrl } from "../api-coach.js";
import { t } from "../i18n.js";
import { address } from "../links.js";
import { navigate } from "../router.js";
import { button, note, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { showError } from "../ui/notices.js";
import { reviewedPlayer, reviewInBackground, wasStopped } from "./background.js";
import { readFilter } from "./filter.js";
import { emptyState, troublesNote } from "./parts.js";
import { reportSections } from "./report-sections.js";

const FILTERS = ["player", "side", "game", "from", "to"];

/**
 * @param {Record<string, string>} filter
 * @param {string[]} players
 */
function choosers(filter, players) {
  const choose = (/** @type {string} */ name) => async (/** @type {string} */ value) => {
    await navigate(address("/report", { ...filter, [name]: value }));
    document.getElementById(`report-${name}`)?.focus();
  };
  const known = filter.player && !players.includes(filter.player) ? [filter.player, ...players] : players;
  const names = [...(filter.player ? [] : [""]), ...known].map((value) => ({
    value,
    label: value || t("report-choose"),
  }));
  const sides = ["", "white", "black"].map((value) => ({
    value,
    label: t(value ? `side-${value}` : "report-both-sides"),
  }));
  return [
    select(names, filter.player ?? "", choose("player"), {
      id: "report-player",
      "aria-label": t("coach-filter-player"),
    }),
    filter.player &&
      select(sides, filter.side ?? "", choose("side"), { id: "report-side", "aria-label": t("coach-filter-side") }),
  ];
}

/** @param {PlayerReport} report */
function unreviewedNote({ player, unreviewed }) {
  if (unreviewed.length === 0) return null;
  const onclick = (/** @type {MouseEvent} */ { currentTarget }) => {
    /** @type {HTMLElement} */ (currentTarget).remove();
    reviewInBackground(player, unreviewed);
  };
  const resume = reviewedPlayer() !== player && button(t("report-review-them"), { icon: "chart", onclick });
  return note([h("p", {}, t("report-unreviewed", { count: unreviewed.length })), resume]);
}

/**
 * Draws the report, and again as reviews come in.
 * @param {HTMLElement} body
 * @param {Record<string, string>} filter
 * @param {AbortSignal} signal
 */
async function follow(body, filter, signal) {
  const first = await getPlayerReport(filter, signal);
  if (first.unreviewed.length > 0 && !wasStopped && reviewedPlayer() !== first.player)
    reviewInBackground(first.player, first.unreviewed);
  /** @param {typeof first} report */
  const draw = async (report) => {
    const sections = await reportSections(report, signal);
    const focusable = () => [...body.querySelectorAll("a, button, summary")];
    const at = document.activeElement ? focusable().indexOf(document.activeElement) : -1;
    const wasOpen = body.querySelector("details")?.open;
    fill(body, troublesNote(report.troubles), unreviewedNote(report), sections);
    if (wasOpen) body.querySelector("details")?.setAttribute("open", "");
    /** @type {HTMLElement | undefined} */ (focusable()[at])?.focus({ preventScroll: true });
  };
  await draw(first);
  // One after another, and no more often than they can be made.
  let [drawn, isDue] = [Promise.resolve(), false];
  const renew = () => {
    if (isDue) return;
    isDue = true;
    const redraw = async () => {
      isDue = false;
      await draw(await getPlayerReport(filter, signal));
    };
    drawn = drawn.then(redraw).catch(showError);
  };
  addEventListener("reviewed", renew, { signal });
}

/** @type {Render} */
export const renderReport = async ({ query, signal }) => {
  const [filter, players] = [readFilter(query, FILTERS), await listPlayers(signal)];
  const title = filter.player ? t("report-title", { name: filter.player }) : t("report-open");
  const body = h("div", { class: "stack" });
  const print = button(t("report-print"), { icon: "print", href: playerReportUrl(filter), target: "_blank" });
  /** @param {string} text */
  const showNothing = (text) => {
    print.hidden = true;
    fill(body, emptyState("chart", text, players.length === 0 && button(t("coach-add-games"), { href: "/import" })));
  };
  if (!filter.player) showNothing(t("report-intro"));
  else {
    await follow(body, filter, signal).catch((error) => {
      if (!(error instanceof ApiError && error.code === "report-no-games")) throw error;
      showNothing(error.message);
    });
  }
  const actions = h("div", { class: "row" }, players.length > 0 && choosers(filter, players), print);
  const head = h("div", { class: "page-head" }, h("h1", {}, title), actions);
  return { title, element: h("div", { class: "page narrow stack report" }, head, body) };
};
