// Small pieces that the coach's pages share.

/** @import { GameResult, Side } from "../api-types.js" */
/** @import { Attributes, Child } from "../ui/dom.js" */
/** @import { IconName } from "../ui/icons.js" */
import { gameName, sideName, usualGame } from "../games.js";
import { t } from "../i18n.js";
import { button, note, uniqueId } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { errorText } from "../ui/notices.js";

/**
 * @typedef {Record<string, string>} Tags
 * @typedef {{game: string, tags: Tags}} Tagged
 */

/** @type {Record<GameResult, string>} */
export const RESULTS = { "1-0": "1–0", "1/2-1/2": "½–½", "0-1": "0–1", "*": "–" };

/**
 * A tag's value, unless it is one of PGN's ways to say "unknown".
 * @param {Tags} tags
 * @param {string} name
 */
export function known(tags, name) {
  return /[^?.\- ]/.test(tags[name] ?? "") ? tags[name] : undefined;
}

/**
 * @param {Tagged} record
 * @param {Side} side
 */
export function playerName({ game, tags }, side) {
  return known(tags, side === "white" ? "White" : "Black") ?? sideName(game, side);
}

/** @param {Tagged} record */
export function pairing(record) {
  return `${playerName(record, "white")} – ${playerName(record, "black")}`;
}

/** @param {Tagged & {plies: number}} record */
export function gameDetails({ game, tags, plies }) {
  const length = t("coach-moves", { count: Math.ceil(plies / 2) }).replace(" ", "\u00a0");
  return dotted(game !== usualGame().name && gameName(game), known(tags, "Event"), known(tags, "Date"), length);
}

/** @param {(string | false | null | undefined)[]} parts */
export function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {IconName} name
 * @param {string} text
 * @param {Child[]} actions
 */
export function emptyState(name, text, ...actions) {
  return h("div", { class: "empty card" }, icon(name), h("p", {}, text), h("div", { class: "row" }, ...actions));
}

/** What a guest gets in place of a page of the library. */
export function ownerOnlyPage() {
  const title = t("coach-library");
  const instead = button(t("coach-import-title"), { kind: "primary", href: "/import" });
  const content = [h("h1", {}, title), emptyState("book", t("coach-owner-only"), instead)];
  return { title, element: h("div", { class: "page narrow stack" }, content) };
}

/**
 * A field that suggests players' names.
 * @param {string[]} players
 * @param {Attributes} attributes
 */
export function playerInput(players, attributes) {
  const list = uniqueId();
  const names = players.map((value) => h("option", { value }));
  const input = h("input", { type: "text", autocomplete: "off", list, ...attributes });
  return h("span", { class: "suggesting" }, input, h("datalist", { id: list }, names));
}

/**
 * A dialog with a form, which stays open to show why the server refused it.
 * @param {string} title
 * @param {string} action The label of the button that sends it.
 * @param {Child} fields
 * @param {(values: Record<string, string>) => Promise<unknown>} submit The dialog stays open if it gives false.
 */
export function formDialog(title, action, fields, submit) {
  const problem = h("div", { class: "problem-slot" });
  const send = button(action, { kind: "primary", type: "submit" });
  const buttons = h("div", { class: "row end" }, button(t("page-cancel"), { onclick: () => dialog.close() }), send);
  const form = h("form", { class: "stack" }, fields, problem, buttons);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    // A double click sends once.
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    try {
      if ((await submit(formValues(form))) !== false) dialog.close();
    } catch (error) {
      fill(problem, note(errorText(error), "warning"));
    } finally {
      form.removeAttribute("aria-busy");
    }
  });
  const dialog = openDialog(title, form);
  form.querySelector("input")?.focus();
}

/** @param {HTMLFormElement} form */
export function formValues(form) {
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value).trim()]));
}

/**
 * @param {string} label
 * @param {number} [done]
 * @param {number} [total] Without it the bar only shows that work goes on.
 */
export function progressBar(label, done, total) {
  return h("label", { class: "field muted" }, label, h("progress", total ? { value: done, max: total } : {}));
}

/**
 * Names what the library could not read, if there is anything.
 * @param {string[]} [troubles]
 */
export function troublesNote(troubles = []) {
  const lines = troubles.map((text) => h("p", {}, text));
  return troubles.length > 0 && note(h("div", { class: "troubles", tabindex: 0 }, lines), "warning");
}
