// The parts of the report on a player.

/** @import { Departure, PlayedGameLine, PlayerReport, Repeated } from "../api-types.js" */
/** @import { Child } from "../ui/dom.js" */
import { getState } from "../api.js";
import { boardPicture } from "../board/board.js";
import { hasPits } from "../games.js";
import { t } from "../i18n.js";
import { address } from "../links.js";
import { reasonNote } from "../reasons/reason.js";
import { button } from "../ui/controls.js";
import { h, svg } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { showError } from "../ui/notices.js";
import { dotted, RESULTS } from "./parts.js";
import { retry } from "./retry.js";

const MOST_DIAGRAMS = 6;

/**
 * @param {string} key
 * @param {Child[]} content
 */
function section(key, ...content) {
  return h("section", { class: "card padded stack", "data-part": key }, h("h2", {}, t(key)), ...content);
}

/** @param {number | null} accuracy */
function percent(accuracy) {
  return accuracy === null ? "–" : `${Math.round(accuracy)}%`;
}

/** @param {PlayedGameLine[]} history */
function trend(history) {
  const lowest = Math.min(50, ...history.map(({ accuracy }) => Math.floor(accuracy / 10) * 10));
  const points = history.map(
    ({ accuracy }, index) => `${(100 * (index + 0.5)) / history.length},${(100 * (100 - accuracy)) / (100 - lowest)}`,
  );
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    svg("polyline", { points: points.join(" ") }),
    svg("path", { d: points.map((point) => `M${point}h0`).join("") }),
  );
  const rows = [...history].reverse().map(({ id, date, opponent, side, result, accuracy }) => {
    const name = h("b", {}, opponent ?? t("puzzle-source", { id }));
    const details = h("span", { class: "muted small" }, dotted(date, t(`side-${side}`), RESULTS[result]));
    const link = h("a", { href: address("/review", { id }) }, name, details);
    return h("li", { class: "game-row" }, link, h("span", { class: "result" }, percent(accuracy)));
  });
  const ends = [history[0], history[history.length - 1]].map(({ date }) => h("span", {}, date));
  return [
    h(
      "div",
      { class: "trend muted small" },
      h("div", { class: "levels" }, h("span", {}, "100%"), h("span", {}, `${lowest}%`)),
      drawing,
      h("div", { class: "dates" }, ends),
    ),
    h("details", {}, h("summary", {}, t("report-each-game")), h("ul", { class: "game-list" }, rows)),
  ];
}

/**
 * @param {string} prefix Of the rows' messages.
 * @param {[string, number][]} counts
 * @param {number} total
 */
function bars(prefix, counts, total) {
  const rows = counts.map(([name, count]) =>
    h("div", { "--share": count / total }, h("dt", {}, t(prefix + name)), h("dd", {}, count)),
  );
  return h("dl", { class: "bars" }, rows);
}

/**
 * @param {Repeated} fault
 * @param {AbortSignal} signal
 */
async function repeatedFault(fault, signal) {
  const { setup, label, games, id, ply, line, best_line } = fault;
  const state = await getState(setup, signal);
  const flipped = hasPits(state) && state.mover === "black";
  const again = () => retry([{ setup, label, why: fault, answer: best_line[0] }]).catch(showError);
  return h(
    "article",
    { class: "stack repeated" },
    h(
      "h3",
      {},
      h("a", { href: address("/review", { id, ply }) }, label),
      ` · ${t("report-in-games", { count: games })}`,
    ),
    boardPicture(state, { flipped, marks: [{ move: line[0], kind: "played" }] }),
    reasonNote(setup, fault, { flipped }),
    button(t("coach-try-again"), { kind: "primary", icon: "rematch", onclick: again }),
  );
}

/** @param {Departure} departure */
function departureRow({ games, id, ply, line, side, text }) {
  const details = h(
    "span",
    { class: "muted small" },
    dotted(t(`side-${side}`), t("report-in-games", { count: games }), text),
  );
  return h(
    "li",
    { class: "game-row" },
    h("a", { href: address("/review", { id, ply }) }, h("span", {}, line), details),
  );
}

/**
 * @param {PlayerReport} report
 * @param {AbortSignal} signal
 */
export async function reportSections({ games, accuracy, faults, left_out, practice, history, repeated, book }, signal) {
  const summary = t("report-summary", { games, accuracy: percent(accuracy), faults: faults.total });
  const advice = practice.map(({ text, link }) =>
    h("li", {}, h("a", { href: link }, h("span", {}, text), icon("next"))),
  );
  const causes = Object.entries(faults.by_reason).sort(([, one], [, other]) => other - one);
  const diagrams = await Promise.all(repeated.slice(0, MOST_DIAGRAMS).map((fault) => repeatedFault(fault, signal)));
  return [
    games > 0 &&
      h("p", { class: "report-summary" }, summary, left_out > 0 && ` ${t("report-left-out", { count: left_out })}`),
    advice.length > 0 && section("report-practise", h("ul", { class: "advice" }, advice)),
    history.length > 0 && section("report-history", trend(history)),
    faults.total > 0 && section("report-by-phase", bars("phase-", Object.entries(faults.by_phase), faults.total)),
    faults.total > 0 && section("report-by-reason", bars("cause-", causes, faults.total)),
    diagrams.length > 0 && section("report-repeated", diagrams),
    book.length > 0 && section("report-book", h("ul", { class: "game-list" }, book.map(departureRow))),
    games > 0 && h("p", { class: "muted small" }, t("report-legend")),
  ];
}
