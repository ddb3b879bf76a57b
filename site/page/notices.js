// What the site says on every page: under the top bar, or at the bottom where a board must not move.

/** @import { Child } from "../../crates/kumalak/web/js/ui/dom.js" */
import { formatNumber, t } from "../../crates/kumalak/web/js/i18n.js";
import { iconButton, note } from "../../crates/kumalak/web/js/ui/controls.js";
import { h, landmark } from "../../crates/kumalak/web/js/ui/dom.js";

const areas = { top: h("div", { class: "site-notices" }), bottom: h("div", { class: "site-notices floating" }) };

/** @typedef {{area: keyof typeof areas, kind?: "info" | "warning", closable?: boolean, content: () => Child}} Notice */

/** @type {Map<string, {notice: Notice, element: HTMLElement}>} */
const shown = new Map();
let language = "";

addEventListener("pagechange", () => {
  if (language === document.documentElement.lang) return;
  for (const [name, { notice }] of [...shown]) showNotice(name, notice);
});

/**
 * @param {keyof typeof areas} area
 * @param {HTMLElement} element
 */
function place(area, element) {
  if (!areas[area].isConnected) landmark("main")[area === "top" ? "before" : "after"](areas[area]);
  areas[area].append(element);
}

/**
 * Takes the place of an earlier notice of the same name.
 * @param {string} name
 * @param {Notice} notice
 */
export function showNotice(name, notice) {
  removeNotice(name);
  const element = note(notice.content(), notice.kind);
  if (notice.kind !== "warning") element.setAttribute("role", "status");
  if (notice.closable) element.append(iconButton("close", t("page-close"), { onclick: () => removeNotice(name) }));
  language = document.documentElement.lang;
  shown.set(name, { notice, element });
  place(notice.area, element);
}

/** @param {string} name */
export function removeNotice(name) {
  shown.get(name)?.element.remove();
  shown.delete(name);
}

/**
 * A bar that appears if a download begins.
 * @param {number} total
 * @param {() => void} onBegin
 */
export function showDownload(total, onBegin) {
  const bar = h("progress", { max: total });
  /** @type {HTMLElement | undefined} */
  let element;
  /** @param {number} done */
  const update = (done) => {
    bar.value = done;
    if (element) return;
    onBegin();
    const size = formatNumber(total / 1e6, { maximumSignificantDigits: 2 });
    element = note(h("label", { class: "field" }, t("site-downloading", { size }), bar));
    element.classList.add("download");
    place("bottom", element);
  };
  return { update, remove: () => element?.remove() };
}
