// /values/GAME plots the nim-values of single heaps, and marks their period.

/** @import { Setup, ValueTable } from "../api-types.js" */
/** @import { Render } from "../router.js" */
import { getValues, isAbort } from "../api.js";
import { findGame, gameName, games } from "../games.js";
import { t } from "../i18n.js";
import { address, gameLink, readPart } from "../links.js";
import { NotFound } from "../problems.js";
import { navigate, replaceAddress } from "../router.js";
import { ruleFields } from "../rule-fields.js";
import { button, field, note, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { errorText } from "../ui/notices.js";
import { saveFile } from "../ui/save-file.js";
import { newestOnly } from "../ui/timing.js";
import { plot, valueGrid } from "./plot.js";

const USUAL_HEAPS = 120;
const MOST_HEAPS = 1_000_000;
/** Most periods are proven at once. The plot waits no longer for the others. */
const GLANCE_MS = 300;

/** @type {Render} */
export const render = ({ path, query, signal }) => {
  const offered = games().filter((game) => game.has_values);
  const game = path.length === 1 ? offered.at(-1) : findGame(path[1]);
  if (!game?.has_values || path.length > 2) throw new NotFound();
  /** @type {Setup} */
  const setup = { game: game.name, rule: query.get("rule") };
  const value = readPart(query, "upto", /^\d{1,7}$/) ?? USUAL_HEAPS;
  const upto = h("input", { type: "number", min: 1, max: MOST_HEAPS, required: true, value });
  const [status, result] = [h("div", { role: "status" }), h("div", { class: "stack" })];
  const nextSearch = newestOnly(signal);

  /** @type {(table: ValueTable, isFinal: boolean) => void} */
  const show = (table, isFinal) => {
    const { period, preperiod, obstacle, rule } = table;
    const unproven = obstacle ? (isFinal ? "values-no-period" : "values-looking") : "values-sizes";
    fill(status, h("p", {}, period ? t("values-period", { period, preperiod: preperiod ?? 0 }) : t(unproven)));
    const save = button(t("values-save"), { icon: "save", onclick: () => saveFile(csv(table), "nim-values.csv") });
    const play = gameLink("new", { game: game.name, rule, ending: "normal" });
    fill(
      result,
      plot(table),
      valueGrid(table),
      h("div", { class: "row" }, save, button(t("page-set-up"), { href: play })),
    );
  };
  const search = async () => {
    if (!form.reportValidity()) return;
    const [request, watch] = [{ ...setup, upto: Number(upto.value) }, { signal: nextSearch() }];
    replaceAddress(address(`/values/${game.name}`, { rule: setup.rule, upto: request.upto }));
    fill(status, h("p", { class: "muted" }, t("page-working")));
    fill(result);
    try {
      const glance = await getValues({ ...request, time_ms: GLANCE_MS }, watch).catch((error) => {
        if (error.code !== "values-out-of-reach") throw error;
      });
      if (glance) show(glance, false);
      if (!glance || glance.obstacle) show(await getValues(request, watch), true);
    } catch (error) {
      if (!isAbort(error)) fill(status, note(errorText(error), "warning"));
    }
  };
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    search();
  };

  const options = offered.map(({ name }) => ({ value: name, label: gameName(name) }));
  const form = h(
    "form",
    { class: "card padded stack", onsubmit },
    field(
      t("page-game"),
      select(options, game.name, (name) => navigate(`/values/${name}`)),
    ),
    ruleFields({ ...game, ending: null }, setup, search),
    h(
      "div",
      { class: "row values-range" },
      field(t("values-upto"), upto),
      button(t("values-show"), { kind: "primary", type: "submit" }),
    ),
  );
  // The router has the address once the page is shown.
  setTimeout(() => signal.aborted || search());
  const intro = h("p", { class: "muted" }, t("values-intro"));
  const element = h("div", { class: "page stack values" }, h("h1", {}, t("values-title")), intro, form, status, result);
  return { title: `${t("values-title")} · ${gameName(game.name)}`, element };
};

/** @param {ValueTable} table */
function csv({ values }) {
  return new Blob(["heap,value\r\n", values.map((value, heap) => `${heap},${value}\r\n`).join("")], {
    type: "text/csv",
  });
}
