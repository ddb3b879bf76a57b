// Where the counters of each take-away game lie on the table.

/** @import { Picture } from "./board.js" */
import { gameInfo } from "../games.js";
import { t } from "../i18n.js";
import { svg, times } from "../ui/dom.js";
import { coin, disc, matchstick, pebble, pin } from "./shapes.js";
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
 * @typedef {{width: number, height: number, scenery: SVGElement[], spots: Spot[], partial?: boolean}} Layout
 *   `partial` says that some counters are not drawn.
 */

const CELL = 72;
const MOST_SPOTS = 1200;
const LONGEST_HEAP = 60;

/**
 * @param {number} place
 * @param {number} count
 * @param {Point} centre
 * @param {[number, number]} size
 * @param {string} label
 * @param {() => SVGElement[]} shape
 * @returns {Spot}
 */
function single(place, count, centre, size, label, shape) {
  return { place, count, centre, size, label, counters: count > 0 ? [{ depth: count, parts: shape() }] : [] };
}

/**
 * How many counters each heap shows, and how many places it keeps, so that the table never changes size in a game.
 * @param {string[]} heaps
 * @param {string} [start]
 */
function measureHeaps(heaps, start) {
  const atStart = start?.split(",").map(Number) ?? [];
  return heaps.map((text, index) => {
    const shown = Math.min(Number(text), LONGEST_HEAP);
    return { text, shown, room: Math.min(Math.max(shown, atStart[index] || 0), LONGEST_HEAP) };
  });
}

/** @type {(heap: number, count: number, size: string) => string} */
const heapLabel = (heap, count, size) => t("page-heap-take", { heap: heap + 1, count, size });

/** @type {(heaps: ReturnType<typeof measureHeaps>) => Layout} */
function matches(heaps) {
  const columns = Math.min(15, Math.max(5, ...heaps.map(({ room }) => room)));
  const digits = Math.max(...heaps.map(({ text }) => text.length));
  const width = 110 + 54 * columns + 16 * digits;
  // Many heaps stand in several tiers side by side, which keeps the table about square.
  const lines = heaps.reduce((sum, { room }) => sum + Math.max(1, Math.ceil(room / columns)), 0);
  const tiers = Math.min(heaps.length, Math.max(1, Math.round(Math.sqrt((128 * lines) / width))));
  const perTier = Math.ceil(heaps.length / tiers);
  /** @type {Layout} */
  const layout = { width: (width + 8) * tiers - 8, height: 0, scenery: [], spots: [] };
  let top = 0;
  heaps.forEach(({ text, shown, room }, place) => {
    if (place % perTier === 0) top = 0;
    const left = (width + 8) * Math.floor(place / perTier);
    const height = 96 * Math.max(1, Math.ceil(room / columns));
    layout.scenery.push(
      box("lane", { x: left + width / 2, y: top + height / 2 + 4 }, width, height, 16),
      caption("coordinate", { x: left + 28, y: top + 52 }, place + 1),
      caption("amount", { x: left + width - 24 - 8 * digits, y: top + 52 }, text),
    );
    for (let index = 0; index < room; index++) {
      const centre = { x: left + 84 + 54 * (index % columns), y: top + 52 + 96 * Math.floor(index / columns) };
      layout.spots.push(
        single(place, shown - index, centre, [54, 92], heapLabel(place, shown - index, text), matchstick),
      );
    }
    top += height + 8;
    layout.height = Math.max(layout.height, top);
  });
  return layout;
}

/** @type {(heaps: ReturnType<typeof measureHeaps>) => Layout} */
function trays(heaps) {
  const rows = Math.max(4, ...heaps.map(({ room }) => Math.ceil(room / 5)));
  const height = 52 * rows + 116;
  const scenery = heaps.flatMap(({ text }, place) => {
    const x = 142 + 304 * place;
    return [
      box("lane", { x, y: height / 2 }, 284, height, 20),
      caption(text.length > 12 ? "amount" : "amount large", { x, y: 36 }, text),
      caption("coordinate", { x, y: height - 24 }, t("page-heap", { heap: place + 1 })),
    ];
  });
  const spots = heaps.flatMap(({ text, shown, room }, place) =>
    times(room, (index) => {
      const centre = { x: 38 + 304 * place + 52 * (index % 5), y: height - 74 - 52 * Math.floor(index / 5) };
      return single(place, shown - index, centre, [52, 52], heapLabel(place, shown - index, text), pebble);
    }),
  );
  return { width: 588, height, scenery, spots };
}

/** @type {(standing: boolean, place: number, centre: Point) => Spot} */
const skittle = (standing, place, centre) =>
  single(place, Number(standing), centre, [50, 92], t("page-counter", { name: place + 1 }), pin);

/** @type {(rows: boolean[][]) => Layout} */
function pinRows(rows) {
  const longest = Math.max(1, ...rows.map((row) => row.length));
  const columns = Math.min(longest, longest > 60 ? 30 : 15);
  /** @type {Layout} */
  const layout = { width: 50 * columns + 20, height: 0, scenery: [], spots: [] };
  for (const row of rows.filter(({ length }) => length > 0)) {
    const top = layout.height;
    const height = 146 * Math.ceil(row.length / columns) + 6;
    const width = 50 * Math.min(row.length, columns) + 20;
    layout.height += height + 14;
    layout.scenery.push(box("lane", { x: layout.width / 2, y: top + height / 2 + 7 }, width, height, 16));
    row.forEach((standing, index) => {
      const x = (layout.width - width) / 2 + 35 + 50 * (index % columns);
      const y = top + 82 + 146 * Math.floor(index / columns);
      layout.scenery.push(caption("coordinate", { x, y: y + 60 }, layout.spots.length + 1));
      layout.spots.push(skittle(standing, layout.spots.length, { x, y }));
    });
  }
  return layout;
}

/** @type {(ring: boolean[]) => Layout} */
function pinRing(ring) {
  const radius = Math.max(110, 15 * ring.length);
  const middle = radius + 76;
  /** @type {(place: number, distance: number) => Point} */
  const at = (place, distance) => {
    const angle = (2 * Math.PI * place) / ring.length;
    return { x: middle + distance * Math.sin(angle), y: middle - distance * Math.cos(angle) };
  };
  const lane = svg("circle", { class: "round-lane", cx: middle, cy: middle, r: radius });
  const numbers = ring.map((_, place) => caption("coordinate", at(place, radius + 64), place + 1));
  const spots = ring.map((standing, place) => skittle(standing, place, at(place, radius)));
  return { width: 2 * middle, height: 2 * middle, scenery: [lane, ...numbers], spots };
}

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
    ...times(height, (row) => caption("coordinate", { x: 8, y: cellCentre(0, row).y }, row + 1)),
  ];
  return { width: CELL * width + 52, height: CELL * height + 36, scenery, spots };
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
  const scenery = [caption("amount", { x: 280, y: 60 }, t("page-too-large"))];
  return { width: 560, height: 120, scenery, spots: [], partial: true };
}

/**
 * @param {Picture} picture
 * @returns {Layout}
 */
export function layOut({ game, board, start }) {
  switch (board.kind) {
    case "heaps": {
      const heaps = measureHeaps(board.heaps, start);
      if (heaps.reduce((sum, { room }) => sum + Math.max(room, 30), 0) > MOST_SPOTS) return tooLarge();
      const partial = board.heaps.some((text) => Number(text) > LONGEST_HEAP);
      return { ...(gameInfo(game).board.kind === "trays" ? trays(heaps) : matches(heaps)), partial };
    }
    case "rows":
      return board.ring ? pinRing(board.rows[0]) : pinRows(board.rows);
    case "grid":
      return discs(board.width, board.height, board.cells);
    case "stacks":
      return coins(board.heights);
    default:
      return tooLarge();
  }
}
