// The figure of an explanation in Wythoff's game.

/** @import { Figure } from "../api-types.js" */
import { t } from "../i18n.js";
import { h, svg, times } from "../ui/dom.js";

/**
 * The heaps as a queen that moves toward the corner, with the squares on which the mover loses.
 * @param {Figure} figure
 */
export function drawFigure({ lost, heaps: [first, second] }) {
  const size = Math.max(first, second, 7) + 1;
  const cell = 300 / size;
  /** @type {(a: number, b: number) => [number, number]} */
  const at = (a, b) => [26 + cell * (a + 0.5), 304 - cell * (b + 0.5)];
  const both = Math.min(first, second);
  const squares = lost
    .filter(([a, b]) => a < size && b < size)
    .map(([a, b]) => {
      const [x, y] = at(a - 0.5, b + 0.5);
      const reached =
        (a === first && b < second) || (b === second && a < first) || (a < first && first - a === second - b);
      return svg(
        "rect",
        { class: reached ? "lost reached" : "lost", x, y, width: cell, height: cell },
        svg("title", {}, `${a}, ${b}`),
      );
    });
  const grid = times(size + 1, (line) => `M${26 + cell * line} 4v300M26 ${4 + cell * line}h300`).join("");
  const every = size > 12 ? 5 : 1;
  const ticks = times(Math.ceil(size / every), (index) => {
    const [x, y] = at(index * every, index * every);
    return [svg("text", { x, y: 320 }, index * every), svg("text", { x: 12, y: y + 4 }, index * every)];
  });
  const [cx, cy] = at(first, second);
  const reach = [at(0, second), at(first, 0), at(first - both, second - both)]
    .map((end) => `M${cx} ${cy}L${end}`)
    .join("");
  const map = svg(
    "svg",
    { class: "square-map wythoff-map", viewBox: "0 0 330 326", "aria-hidden": true },
    squares,
    svg("path", { class: "grid", d: grid }),
    svg("path", { class: "reach", d: reach }),
    svg("circle", { cx, cy, r: Math.max(4, cell * 0.36) }),
    ticks,
  );
  return h("figure", {}, map, h("figcaption", { class: "muted small" }, t("page-wythoff-map")));
}
