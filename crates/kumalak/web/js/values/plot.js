// Nim-values as a picture, and as a table with one period in a line.

/** @import { ValueTable } from "../api-types.js" */
import { formatNumber, t } from "../i18n.js";
import { h, svg, times } from "../ui/dom.js";
import { sideways } from "../ui/sideways.js";

const [LEFT, TOP, BOTTOM, RIGHT, HEIGHT] = [44, 10, 26, 18, 280];
const MOST_REPEATS_MARKED = 60;
const MOST_CELLS = 300;
const LONGEST_LINE = 40;

/**
 * Round numbers from 0 to `most`.
 * @param {number} most
 * @param {number} count At most so many steps.
 */
function ticks(most, count) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, most / count)));
  const step = unit * ([1, 2, 5].find((factor) => most / (factor * unit) <= count) ?? 10);
  return times(Math.floor(most / step) + 1, (index) => index * step);
}

/** @param {ValueTable} table */
export function plot({ values, period, preperiod }) {
  const width = Math.min(900, Math.max(300, document.documentElement.clientWidth - 32));
  const [last, highest] = [values.length - 1, values.reduce((a, b) => Math.max(a, b), 1)];
  const x = (/** @type {number} */ heap) => LEFT + ((width - LEFT - RIGHT) * (heap + 0.5)) / (last + 1);
  const y = (/** @type {number} */ value) => HEIGHT - BOTTOM - 6 - ((HEIGHT - TOP - BOTTOM - 6) * value) / highest;
  /** @param {number} number */
  const short = (number) => (number < 10_000 ? number : formatNumber(number, { notation: "compact" }));

  // One dot stands for all that fall on its pixel.
  const [losing, others] = [new Set(), new Set()];
  values.forEach(
    (value, heap) => void (value ? others : losing).add(`M${Math.round(x(heap))} ${Math.round(y(value))}h0`),
  );
  const dot = Math.min(7, Math.max(2, width / (last + 1)));
  /** @type {(set: Set<string>, kind: string) => SVGElement} */
  const dots = (set, kind) => svg("path", { class: `dots ${kind}`, d: [...set].join(""), "stroke-width": dot });

  const from = preperiod ?? Infinity;
  const isMarked = period && from <= last;
  const edge = (/** @type {number} */ heap) => x(Math.min(heap, last + 1) - 0.5);
  const repeats = isMarked ? Math.floor((last - from) / period) + 1 : 0;
  const marks = isMarked && [
    svg("rect", {
      class: "period",
      x: edge(from),
      y: 0,
      width: Math.max(2, edge(from + period) - edge(from)),
      height: HEIGHT - BOTTOM,
    }),
    svg("path", {
      class: "repeat",
      d: times(
        repeats > MOST_REPEATS_MARKED ? 1 : repeats,
        (index) => `M${edge(from + index * period)} 0V${HEIGHT - BOTTOM}`,
      ).join(""),
    }),
  ];
  const picture = svg(
    "svg",
    {
      class: "value-plot",
      viewBox: `0 0 ${width} ${HEIGHT}`,
      role: "img",
      "aria-label": t("values-plot", { upto: last }),
    },
    marks || null,
    ticks(highest, 6).map((value) => [
      svg("path", { class: "grid", d: `M${LEFT} ${y(value)}H${width - RIGHT}` }),
      svg("text", { class: "of-value", x: LEFT - 6, y: y(value) + 4 }, short(value)),
    ]),
    ticks(last, width / 70).map((heap) => svg("text", { x: x(heap), y: HEIGHT - 8 }, short(heap))),
    dots(others, ""),
    dots(losing, "losing"),
  );
  const caption = [t("values-plot-legend"), period && t(isMarked ? "values-plot-period" : "values-plot-beyond")];
  return h("figure", {}, picture, h("figcaption", { class: "muted small" }, caption.filter(Boolean).join(" ")));
}

/**
 * The first values. Those that differ from the period are marked.
 * @param {ValueTable} table
 */
export function valueGrid({ values, period, preperiod }) {
  const line = period && period <= LONGEST_LINE ? period * Math.max(1, Math.floor(10 / period)) : 10;
  const shown = values.slice(0, line * Math.floor(MOST_CELLS / line));
  const from = preperiod ?? 0;
  /** @param {number} heap */
  const isException = (heap) => {
    const later = period && heap < from ? values[heap + period * Math.ceil((from - heap) / period)] : undefined;
    return later !== undefined && later !== values[heap];
  };
  const cell = (/** @type {number} */ heap) =>
    h("td", {}, isException(heap) ? h("mark", {}, shown[heap]) : shown[heap]);
  const rows = times(Math.ceil(shown.length / line), (row) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, row * line),
      times(Math.min(line, shown.length - row * line), (at) => cell(row * line + at)),
    ),
  );
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, t("lesson-heap")),
    times(line, (at) => h("th", { scope: "col" }, `+${at}`)),
  );
  const hasExceptions = shown.some((_, heap) => isException(heap));
  return [
    sideways(h("table", { class: "value-grid" }, h("thead", {}, head), h("tbody", {}, rows))),
    hasExceptions && h("p", { class: "muted small" }, t("values-exceptions")),
    shown.length < values.length && h("p", { class: "muted small" }, t("values-more", { upto: shown.length - 1 })),
  ];
}
