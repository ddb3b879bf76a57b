// What the coach sees: a set's link, and who has solved what.

/** @import { Attempt, HandedIn, HomeworkPuzzle, HomeworkResult, OpenedHomework } from "../api-types.js" */
/** @import { Page } from "../router.js" */
import { ApiError } from "../api.js";
import { handIn, keepHomework, listResults, removeHomework } from "../api-training.js";
import { dotted } from "../coach/parts.js";
import { t } from "../i18n.js";
import { address, gameLink } from "../links.js";
import { IS_SITE } from "../platform.js";
import { navigate, refresh } from "../router.js";
import { saveSetting, setting } from "../settings.js";
import { linkDetails, openClassSharing, serverInfo } from "../sharing.js";
import { button, field, iconButton, notationInput, note } from "../ui/controls.js";
import { confirmAction } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { showError } from "../ui/notices.js";

const RECHECK_MS = 3000;

/**
 * @param {HomeworkPuzzle} puzzle
 * @param {Attempt} attempt
 */
function attemptRow({ solution, ...setup }, { solved, wrong }) {
  const tries = wrong.map(([plies, move]) => {
    const moves = [...solution.slice(0, plies), move];
    return [" ", h("a", { href: gameLink("analysis", { ...setup, moves }) }, `${moves.join(" ")}?`)];
  });
  const verdict = t(solved ? (wrong.length > 0 ? "homework-solved-later" : "homework-solved") : "homework-unsolved");
  const link = h("a", { href: gameLink("analysis", { ...setup, moves: solution }, { at: 0 }) }, verdict);
  return h(
    "li",
    { "data-solved": String(solved) },
    link,
    wrong.length > 0 && h("div", { class: "small" }, t("homework-wrong-tries"), tries.flat()),
  );
}

/**
 * @param {HomeworkPuzzle[]} puzzles
 * @param {HomeworkResult} result
 * @param {HTMLElement} [action]
 */
function resultCard(puzzles, { name, date, attempts }, action) {
  const score = t("homework-score", { solved: attempts.filter(({ solved }) => solved).length, total: attempts.length });
  const rows = attempts.map((attempt, index) => attemptRow(puzzles[index], attempt));
  const head = h(
    "header",
    {},
    h("div", {}, h("h3", {}, name), h("p", { class: "muted small" }, dotted(score, date))),
    action,
  );
  return h("article", { class: "card padded result-card" }, head, h("ol", {}, rows));
}

/**
 * The pupils' link. The installed program makes it for its shared address, or for a site that the coach names.
 * @param {string} path
 * @param {AbortSignal} signal
 */
function linkCard(path, signal) {
  const details = h("div", { class: "stack sharing" });
  const site = notationInput({ type: "url", value: setting("site-address"), placeholder: "https://" });
  const draw = () => {
    const typed = site.value.trim().replace(/\/(index\.html)?([?#].*)?$/, "");
    const base = !IS_SITE && site.checkValidity() && /^https?:\/\//.test(typed) ? typed : undefined;
    const share = button(t("page-share-class"), { icon: "share", onclick: openClassSharing });
    const isLocal = !base && !serverInfo().shared_url;
    fill(
      details,
      typed && !base && !IS_SITE && note(t("homework-bad-site"), "warning"),
      isLocal && note([h("p", {}, t("page-link-local")), share]),
      linkDetails(path, { base, qr: true }),
    );
  };
  site.addEventListener("change", () => {
    saveSetting("site-address", site.value);
    draw();
  });
  addEventListener("sharechange", draw, { signal });
  draw();
  const atHome = !IS_SITE && [
    field(t("homework-site"), site),
    h("p", { class: "muted small" }, t("homework-site-text")),
  ];
  return h("section", { class: "card padded stack" }, h("h2", {}, t("homework-link")), details, atHome);
}

/**
 * @param {string} code
 * @param {string} question
 * @param {() => unknown} then
 */
async function askToRemove(code, question, then) {
  if (await confirmAction(question, t("coach-remove"))) await removeHomework(code).then(then, showError);
}

/**
 * @param {OpenedHomework} homework
 * @param {AbortSignal} signal
 * @returns {Promise<Page>}
 */
export async function resultsPage({ code, set }, signal) {
  const list = h("div", { class: "stack" });
  /** @param {HandedIn} result */
  const card = (result) => {
    const onclick = () => askToRemove(result.code, t("homework-remove-result", { name: result.name }), renew);
    return resultCard(set.puzzles, result, iconButton("trash", t("coach-remove"), { onclick }));
  };
  let drawn = "";
  const renew = async () => {
    const results = await listResults(code, signal);
    if (JSON.stringify(results) === drawn) return;
    drawn = JSON.stringify(results);
    const keep = button(t("homework-keep"), {
      icon: "save",
      onclick: () => keepHomework({ code }).then(refresh, showError),
    });
    if (!results) fill(list, note([h("p", {}, t("homework-unknown")), keep]));
    else fill(list, results.length > 0 ? results.map(card) : h("p", {}, t("homework-no-results")));
  };
  await renew();
  /** The next check finds the server if it is back. */
  const recheck = () => renew().catch((error) => error instanceof ApiError || showError(error));
  const timer = setInterval(() => !document.hidden && !IS_SITE && recheck(), RECHECK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("focus", recheck, { signal });

  const remove = () => askToRemove(code, t("homework-remove-set"), () => navigate("/homework"));
  const content = [
    h(
      "div",
      {},
      h("h1", {}, set.title),
      h("p", { class: "muted" }, dotted(set.date, t("homework-puzzles", { count: set.puzzles.length }))),
    ),
    linkCard(address("/homework", { set: code }), signal),
    h("h2", {}, t("homework-results")),
    h("p", { class: "muted small" }, t("homework-trust")),
    list,
    h(
      "div",
      { class: "row" },
      button(t("homework-all"), { href: "/homework" }),
      button(t("coach-remove"), { kind: "danger", icon: "trash", onclick: remove }),
    ),
  ];
  return { title: set.title, element: h("div", { class: "page narrow stack homework" }, content) };
}

/**
 * A result's link. Opened by the coach who has its set, it joins the others.
 * @param {OpenedHomework} homework
 * @param {HomeworkResult} result
 * @param {string} resultCode
 * @param {AbortSignal} signal
 * @returns {Promise<Page>}
 */
export async function resultPage({ code, set }, result, resultCode, signal) {
  const all = address("/homework/results", { set: code });
  const isKept = serverInfo().owner && Boolean(await listResults(code, signal)) && (await handIn(resultCode));
  const keep = () => keepHomework({ code: resultCode }).then(() => navigate(all), showError);
  const offer = isKept
    ? [h("p", {}, t("homework-added")), button(t("homework-results"), { href: all })]
    : [h("p", {}, t("homework-unknown")), button(t("homework-keep"), { icon: "save", onclick: keep })];
  const content = [
    h("h1", {}, set.title),
    resultCard(set.puzzles, result),
    h("p", { class: "muted small" }, t("homework-trust")),
    serverInfo().owner && note(offer),
  ];
  return { title: set.title, element: h("div", { class: "page narrow stack homework" }, content) };
}
