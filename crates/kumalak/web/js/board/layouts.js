// Where the counters of each take-away game lie on the table.

/** @import { Picture } from "./board.js" */
/** @import { Bundle } from "./bundle.js" */
import { gameInfo } from "../games.js";
import { t } from "../i18n.js";
import { svg, times } from "../ui/dom.js";
import { layOutHeaps } from "./heap-layouts.js";
import { layOutPins } from "./pin-layouts.js";
import { coin, disc } from "./shapes.js";
import { single } from "./spot.js";
import { box, caption } from "./wood.js";

/**
 * @typedef {{x: number, y: number}} Point
 *
 * @typedef {object} Spot Something to tap: a counter, the gap that it left, or a stack.
 * @property {number} place The server's number for its heap, cell or stack.
 * @property {number} count How many go from the place if this is taken; 0 or less for a gap.
 * @property {number} [height] For a stack, its coins.
 * @property {Point} centre
 * @property {[number, number]} size
 * @property {string} label
 * @property {{depth: number, y?: number, parts: SVGElement[]}[]} counters Each goes if `depth` or more are taken.
 *
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {SVGElement[]} scenery
 * @property {Spot[]} spots
 * @property {Bundle[]} [bundles]
 * @property {boolean} [round] The counters stand in a circle.
 * @property {boolean} [partial] Some counters are not drawn.
 * @property {number} [textSize] Of its smallest text, if that is not the usual.
 */

const CELL = 72;

/** @param {number} column */
function letters(column) {
  return (
    (column >= 26 ? String.fromCharCode(96 + Math.floor(column / 26)) : "") + String.fromCharCode(97 + (column % 26))
  );
}

/**
 * The middle of a cell of the grid.
 * @param {number} column
 * @param {number} row
 */
export function cellCentre(column, row) {
  return { x: 26 + CELL * (column + 0.5), y: 26 + CELL * (row + 0.5) };
}

/** @type {(width: number, height: number, cells: boolean[]) => Layout} */
function discs(width, height, cells) {
  const spots = cells.map((full, place) => {
    const [column, row] = [place % width, Math.floor(place / width)];
    const label = t("page-counter", { name: letters(column) + (row + 1) });
    return single(place, Number(full), cellCentre(column, row), [CELL, CELL], label, disc);
  });
  const scenery = [
    ...spots.map(({ centre }) => box("lane", centre, CELL - 4, CELL - 4, 10)),
    ...times(width, (column) => caption("coordinate", { x: cellCentre(column, 0).x, y: 8 }, letters(column))),
    ...times(height, (row) => caption("coordinate", { x: 10, y: cellCentre(0, row).y }, row + 1)),
  ];
  // Larger names let a large grid shrink further before it has to scroll.
  const textSize = Math.max(width, height) > 6 ? 30 : undefined;
  return { width: CELL * width + 52, height: CELL * height + 36, scenery, spots, textSize };
}

/** @type {(heights: number[]) => Layout} */
function coins(heights) {
  const pitch = 76 + 19 * Math.max(3, ...heights);
  /** @type {(column: number, row: number) => Point} */
  const at = (column, row) => ({ x: 102 + 140 * column, y: pitch * (row + 0.5) });
  const floor = pitch / 2 - 38;
  const spots = heights.map((height, place) => {
    const counters = times(height, (level) => {
      const number = level === height - 1 ? [caption("coin-number", { x: 0, y: 0 }, height)] : [];
      return { depth: height - level, y: floor - 17 - 19 * level, parts: [...coin(), ...number] };
    });
    const label = t("page-stack", { name: letters(place % 3) + (Math.floor(place / 3) + 1), count: height });
    /** @type {[number, number]} */
    const size = [132, pitch - 6];
    return {
      place,
      count: Math.min(height, 1),
      height,
      centre: at(place % 3, Math.floor(place / 3)),
      size,
      label,
      counters,
    };
  });
  const scenery = [
    ...spots.map(({ centre }) =>
      svg("ellipse", { class: "lane", cx: centre.x, cy: centre.y + floor + 2, rx: 60, ry: 29 }),
    ),
    ...times(3, (column) => caption("coordinate", { x: at(column, 0).x, y: 3 * pitch + 14 }, letters(column))),
    ...times(3, (row) => caption("coordinate", { x: 16, y: at(0, row).y + floor }, row + 1)),
  ];
  return { width: 484, height: 3 * pitch + 24, scenery, spots };
}

/** @returns {Layout} */
function tooLarge() {
  const scenery = [caption("amount", { x: 220, y: 60 }, t("page-too-large"))];
  return { width: 440, height: 120, scenery, spots: [], partial: true };
}

/**
 * @param {Picture} picture
 * @param {boolean} narrow For a phone, where short lines keep the counters large enough to tap.
 * @returns {Layout}
 */
export function layOut({ game, board, start }, narrow) {
  switch (board.kind) {
    case "heaps":
      return layOutHeaps(board.heaps, { start, kind: gameInfo(game).board.kind, narrow }) ?? tooLarge();
    case "rows":
      return layOutPins(board.rows, { ring: board.ring, narrow });
    case "grid":
      return discs(board.width, board.height, board.cells);
    case "stacks":
      return coins(board.heights);
    default:
      return tooLarge();
  }
}
