// Draws a layout on a felt table, and the marks over it.

import { svg } from "../ui/dom.js";
import { cellCentre } from "./layouts.js";
/** @import { MirrorGuide, RunValue } from "../api-types.js" */
/** @import { Layout, Spot } from "./layouts.js" */
/** @import { Counts } from "./selection.js" */
import { isTaken } from "./selection.js";
import { box, caption, woodenSlab } from "./wood.js";

/** @typedef {Spot & {element: SVGGElement, drawn: {depth: number, element: SVGGElement}[]}} Piece */

const PADDING = 40;
const NARROW_PADDING = 24;
const TEXT_SIZE = 22;
/** In pixels on the screen. */
const LEAST_TEXT = 11.5;
const EASY_TARGET = 44;

/**
 * The table around a layout. A small layout gets a margin, so that counters never grow huge.
 * @param {Layout} layout
 * @param {SVGElement[]} layers
 * @param {{aspect?: number, narrow: boolean}} shape `aspect` is width over height; by default whatever suits the layout.
 */
export function table(layout, layers, { aspect, narrow }) {
  const [padding, leastWidth, leastHeight] = narrow ? [NARROW_PADDING, 400, 0] : [PADDING, 480, 400];
  const height = Math.max(layout.height + 2 * padding, (layout.width + 2 * padding) / (aspect ?? 2), leastHeight);
  // A tall table is not widened to match, which would only shrink its counters.
  const width = Math.max(layout.width + 2 * padding, aspect ? height * aspect : leastWidth, leastWidth);
  const transform = `translate(${(width - layout.width) / 2} ${(height - layout.height) / 2})`;
  const content = [
    woodenSlab(width, height, 20),
    box("felt", { x: width / 2, y: height / 2 }, width - 28, height - 28, 10),
    svg("g", { transform }, svg("g", { "aria-hidden": true }, layout.scenery), layers),
  ];
  const textSize = layout.textSize ?? TEXT_SIZE;
  // A picture of a given shape is a thumbnail, which shows no text and takes no taps.
  const sizes = {
    "--text-size": `${textSize}px`,
    "--least-width": `${aspect ? 0 : (width * LEAST_TEXT) / textSize}px`,
    "--easy-width": `${aspect ? 0 : (width * EASY_TARGET) / (layout.spots[0]?.size[0] ?? width)}px`,
  };
  return { viewBox: `0 0 ${width} ${height}`, content, sizes };
}

/**
 * @param {Spot} spot
 * @param {boolean} justTaken
 * @returns {Piece}
 */
export function piece(spot, justTaken) {
  const { centre, size, counters } = spot;
  const origin = { x: 0, y: 0 };
  const drawn = counters.map(({ depth, y = 0, parts }) => ({
    depth,
    element: svg("g", { class: "counter" }, svg("g", { transform: `translate(0 ${y})` }, parts)),
  }));
  const element = svg(
    "g",
    {
      class: "spot",
      transform: `translate(${centre.x} ${centre.y})`,
      "data-place": spot.place,
      "data-count": spot.count,
    },
    box(justTaken && spot.height !== undefined ? "target just-taken" : "target", origin, size[0] - 2, size[1] - 2, 12),
    spot.count <= 0 &&
      spot.height === undefined &&
      svg("circle", { class: justTaken ? "gap just-taken" : "gap", r: justTaken ? 13 : 4 }),
    drawn.map((counter) => counter.element),
  );
  return { ...spot, element, drawn };
}

/**
 * Gives a class to the counters that `counts` takes, and to no others.
 * @param {Piece[]} pieces
 * @param {string} className
 * @param {Counts[]} counts
 */
export function tint(pieces, className, ...counts) {
  for (const { place, drawn } of pieces) {
    const here = counts.filter((each) => each.has(place));
    for (const { depth, element } of drawn) {
      element.classList.toggle(
        className,
        here.some((each) => isTaken(each, { place, count: depth })),
      );
    }
  }
}

/**
 * Splits pieces into runs that lie side by side in one line.
 * @param {Piece[]} pieces
 */
function straightRuns(pieces) {
  /** @type {Piece[][]} */
  const runs = [];
  for (const next of pieces) {
    const last = runs.at(-1)?.at(-1);
    const [dx, dy] = last ? [next.centre.x - last.centre.x, next.centre.y - last.centre.y] : [];
    const touches = (dy === 0 && dx === next.size[0]) || (dx === 0 && dy === next.size[1]);
    if (touches) runs.at(-1)?.push(next);
    else runs.push([next]);
  }
  return runs;
}

/**
 * Frames around the counters of one move.
 * @param {Piece[]} pieces
 * @param {Counts} counts
 * @param {string} className
 */
export function frames(pieces, counts, className) {
  const taken = pieces.filter((piece) => isTaken(counts, piece));
  return straightRuns(taken).map((run) => {
    const [{ centre: first, size }, { centre: last }] = [run[0], run[run.length - 1]];
    const centre = { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 };
    const radius = size[0] === size[1] ? size[0] / 2 - 1 : 14;
    return box(
      `move-frame ${className}`,
      centre,
      last.x - first.x + size[0] - 2,
      last.y - first.y + size[1] - 2,
      radius,
    );
  });
}

/**
 * A bracket over a row of pins, with the row's nim-value. Over a folded row it stays open until the last line.
 * @param {Piece[]} pieces
 * @param {RunValue} row
 * @param {Layout} layout
 */
export function valueBracket(pieces, { first, last, value }, { round }) {
  const runs = straightRuns(pieces.slice(first, last + 1)).slice(0, round ? 1 : undefined);
  const lines = runs.map((run) => {
    const [{ x, y }, end] = [run[0].centre, run[run.length - 1].centre];
    return { left: x - 18, right: end.x + 18, y: y - 60 };
  });
  if (lines.length === 0) return null;
  const strokes = lines.map(
    ({ left, right, y }, index) =>
      `M${left} ${index === 0 ? y + 10 : y}V${y}H${right}${index === lines.length - 1 ? "v10" : ""}`,
  );
  const centre = { x: (lines[0].left + lines[0].right) / 2, y: lines[0].y };
  const bracket = svg("path", { d: strokes.join("") });
  return svg("g", { class: "row-value" }, bracket, box("", centre, 30, 26, 13), caption("", centre, value));
}

/**
 * @param {MirrorGuide} mirror
 * @param {Layout} layout
 */
export function mirrorLine({ axis, x: column, y: row }, { width, height }) {
  const { x, y } = cellCentre(column, row);
  if (axis === "centre") return svg("path", { class: "mirror solid", d: `M${x - 14} ${y}h28M${x} ${y - 14}v28` });
  return svg("path", { class: "mirror", d: axis === "left-right" ? `M${x} 26V${height}` : `M26 ${y}H${width - 16}` });
}
