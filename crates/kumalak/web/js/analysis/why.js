// Shows why a take-away position is won or lost.

/** @import { Figure, Solution } from "../api-types.js" */
import { fill, h } from "../ui/dom.js";
import { showError } from "../ui/notices.js";
import { sideways } from "../ui/sideways.js";

/**
 * Binary columns under their titles. The last row is the sum, whose ones mark the columns to mend.
 * @param {string[][]} rows
 */
export function columns([titles, ...rows]) {
  const sum = rows[rows.length - 1];
  /** @type {(cell: string, column: number) => HTMLElement} */
  const figure = (cell, column) => {
    if (column === 0) return h("th", { scope: "row" }, cell);
    const isBit = /^\d+$/.test(titles[column]);
    return h("td", { "data-bit": isBit && cell, "data-odd": isBit && sum[column] === "1" }, cell);
  };
  const head = h(
    "tr",
    {},
    titles.map((title) => (title ? h("th", { scope: "col" }, title) : h("td"))),
  );
  const body = rows.map((row) => h("tr", {}, row.map(figure)));
  const table = h("table", { class: "nim-sum" }, h("thead", {}, head), h("tbody", {}, body));
  return sideways(table);
}

/**
 * A place for a figure, which the game's own module fills as soon as it has loaded.
 * @param {string} game
 * @param {Figure} figure
 */
function figureSlot(game, figure) {
  const slot = h("div");
  import(`../games/${game}.js`).then(({ drawFigure }) => fill(slot, drawFigure(figure)), showError);
  return slot;
}

/**
 * The sentences, tables and figure of an explanation.
 * @param {string} game
 * @param {Solution} solution
 */
export function explanationView(game, { explanation, figure }) {
  return h(
    "div",
    { class: "why stack" },
    explanation.steps.map((step) => (step.kind === "text" ? h("p", {}, step.text) : columns(step.rows))),
    figure && figureSlot(game, figure),
  );
}
