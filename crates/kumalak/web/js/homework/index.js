// Homework: the coach's sets, a pupil's work on one, and its results.

/** @import { HomeworkEntry } from "../api-types.js" */
/** @import { Page, Render } from "../router.js" */
import { ApiError } from "../api.js";
import { listHomework, openHomework } from "../api-training.js";
import { backupButton } from "../coach/backup.js";
import { dotted, ownerOnlyPage } from "../coach/parts.js";
import { t } from "../i18n.js";
import { address } from "../links.js";
import { NotFound, problemPage } from "../problems.js";
import { navigate } from "../router.js";
import { serverInfo } from "../sharing.js";
import { button, field, notationInput, note } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { pickerPage } from "./picker.js";
import { resultPage, resultsPage } from "./results.js";
import { workPage } from "./work.js";

/** A link made on another address of the app opens here too. */
function pasteForm() {
  const [input, problem] = [notationInput({ required: true }), h("div", { class: "problem-slot" })];
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const [, name, code] = input.value.match(/[?&](set|result)=([\w-]+)/) ?? [];
    if (code) navigate(address("/homework", { [name]: code }));
    else fill(problem, note(t("homework-not-a-link"), "warning"));
  };
  const open = button(t("homework-open"), { type: "submit" });
  const form = h("form", { class: "position-form", onsubmit }, field(t("homework-paste"), input), open);
  return h("div", { class: "card padded stack" }, form, problem);
}

/** @param {HomeworkEntry} entry */
function setRow({ code, title, date, puzzles, results }) {
  const details = dotted(
    date,
    t("homework-puzzles", { count: puzzles }),
    t("homework-results-count", { count: results }),
  );
  const href = address("/homework/results", { set: code });
  return h(
    "li",
    { class: "game-row" },
    h("a", { href }, h("b", {}, title), h("span", { class: "muted small" }, details)),
  );
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Page>}
 */
async function listPage(signal) {
  const [title, { owner }] = [t("homework-title"), serverInfo()];
  const sets = owner ? await listHomework(signal) : [];
  const create = owner && button(t("homework-new"), { kind: "primary", icon: "plus", href: "/homework/new" });
  const content = [
    h(
      "div",
      { class: "page-head" },
      h("h1", {}, title),
      h("div", { class: "row" }, create, sets.length > 0 && backupButton(true)),
    ),
    h("p", { class: "muted" }, t(owner ? "homework-intro" : "homework-intro-pupil")),
    sets.length > 0 && h("section", { class: "card batch sets" }, h("ul", { class: "game-list" }, sets.map(setRow))),
    pasteForm(),
  ];
  return { title, element: h("div", { class: "page narrow stack" }, content) };
}

/** @type {Render} */
export const render = async (visit) => {
  const { path, query, signal } = visit;
  const [part, code] = [path.slice(1).join("/"), query.get("result") ?? query.get("set")];
  if (!["", "new", "results"].includes(part)) throw new NotFound();
  if (part && !serverInfo().owner) return ownerOnlyPage();
  if (part === "new") return pickerPage(signal);
  if (code === null) return listPage(signal);
  try {
    const homework = await openHomework(code, signal);
    if (homework.result) return await resultPage(homework, homework.result, code, signal);
    return await (part ? resultsPage(homework, signal) : workPage(homework, signal));
  } catch (error) {
    if (!(error instanceof ApiError) || error.code === "offline") throw error;
    return problemPage(t("page-broken-link"), error.message);
  }
};
