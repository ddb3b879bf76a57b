// Where the counters of heaps lie.

/** @import { Bundle } from "./bundle.js" */
/** @import { Layout } from "./layouts.js" */
import { t } from "../i18n.js";
import { times } from "../ui/dom.js";
import { BUNDLE_HEIGHT, drawBundle } from "./bundle.js";
import { matchstick, pebble } from "./shapes.js";
import { single } from "./spot.js";
import { box, caption } from "./wood.js";

/**
 * @typedef {object} Heap
 * @property {string} size
 * @property {boolean} bundled Whether it is too large to lay out.
 * @property {number} room The places that it keeps, so that the table seldom changes size in a game.
 * @property {number} atStart
 *
 * @typedef {object} Style
 * @property {() => SVGElement[]} shape
 * @property {[number, number]} size
 * @property {number} line
 * @property {[number, number]} columns The most in one line, on a wide screen and on a narrow one.
 * @property {number} [loose] The fewest that lie beside a bundle, if one line may be too few.
 * @property {typeof heapLabel} [label]
 */

const MOST_HEAPS = 40;
const MOST_SPOTS = 1200;
export const LONGEST_HEAP = 60;
const GUTTER = 44;
const SHORTEST_BAR = 24;

/** @type {Style} */
const MATCHES = { shape: matchstick, size: [54, 92], line: 96, columns: [15, 7] };
/** @type {Style} */
const PEBBLES = { shape: pebble, size: [52, 52], line: 52, columns: [10, 5] };
/** @type {Style} */
const STICKS = {
  ...MATCHES,
  loose: 10,
  label: (heap, count, size) =>
    t("page-heap-match", { heap: heap + 1, number: String(BigInt(size) - BigInt(count) + 1n), size }),
};

/**
 * @param {string[]} sizes
 * @param {{start?: string, kind: string, narrow: boolean}} options
 * @returns {Layout | undefined} Nothing, if there is too much to draw.
 */
export function layOutHeaps(sizes, { start, kind, narrow }) {
  const inTrays = kind === "trays";
  const starts = start?.split(",").map(Number) ?? [];
  const heaps = sizes.map((size, index) => {
    const atStart = Math.max(Number(size), starts[index] || 0);
    const bundled = Number(size) > LONGEST_HEAP;
    const room = atStart <= LONGEST_HEAP ? atStart : bundled ? 10 : 10 * Math.ceil(Number(size) / 10);
    return { size, bundled, room, atStart };
  });
  if (heaps.length > MOST_HEAPS || heaps.reduce((sum, { room }) => sum + room, 0) > MOST_SPOTS) return;
  if (inTrays && !narrow && !heaps.some(({ bundled }) => bundled)) return trays(heaps);
  return lanes(heaps, inTrays ? PEBBLES : kind === "sticks" ? STICKS : MATCHES, narrow);
}

/** @type {(heap: number, count: number, size: string) => string} */
const heapLabel = (heap, count, size) => t("page-heap-take", { heap: heap + 1, count, size });

/** @type {(heaps: Heap[], style: Style, narrow: boolean) => Layout} */
function lanes(heaps, { shape, size: spot, line, columns: most, loose = 1, label = heapLabel }, narrow) {
  const columns = Math.min(most[Number(narrow)], Math.max(5, ...heaps.map(({ room }) => room)));
  const width = GUTTER + spot[0] * columns + 50;
  const largest = Math.max(...heaps.map(({ atStart }) => atStart));
  const looseLines = Math.ceil(loose / columns);
  /** @param {Heap} heap */
  const heightOf = ({ bundled, room }) =>
    8 + (bundled ? BUNDLE_HEIGHT + line * looseLines : line * Math.max(1, Math.ceil(room / columns)));
  // Many heaps stand in several tiers side by side, which keeps the table about square.
  const total = heaps.reduce((sum, heap) => sum + heightOf(heap), 0);
  const tiers = narrow ? 1 : Math.min(heaps.length, Math.max(1, Math.round(Math.sqrt((1.1 * total) / width))));
  const perTier = Math.ceil(heaps.length / tiers);
  /** @type {Bundle[]} */
  const bundles = [];
  /** @type {Layout} */
  const layout = { width: (width + 8) * tiers - 8, height: 0, scenery: [], spots: [], bundles };
  let top = 0;
  heaps.forEach((heap, place) => {
    if (place % perTier === 0) top = 0;
    const { size, bundled } = heap;
    const [left, height] = [(width + 8) * Math.floor(place / perTier), heightOf(heap)];
    const [shown, room] = bundled ? [columns * looseLines, columns * looseLines] : [Number(size), heap.room];
    const firstLine = top + 4 + line / 2 + (bundled ? BUNDLE_HEIGHT : 0);
    layout.scenery.push(
      box("lane", { x: left + width / 2, y: top + height / 2 }, width, height, 16),
      caption("coordinate", { x: left + 22, y: bundled ? top + 62 : firstLine }, place + 1),
    );
    if (bundled) {
      const full = width - GUTTER - 16;
      const length = Math.max(SHORTEST_BAR, (full * Number(size)) / largest);
      const bundle = { place, size, loose: shown, left: left + GUTTER, top, length, room: full };
      bundles.push(bundle);
      layout.scenery.push(...drawBundle(bundle), caption("amount", { x: left + GUTTER - 16, y: firstLine }, "…"));
    } else {
      layout.scenery.push(caption("amount", { x: left + width - 27, y: firstLine }, size));
    }
    for (let index = 0; index < room; index++) {
      const x = left + GUTTER + spot[0] * ((index % columns) + 0.5);
      const centre = { x, y: firstLine + line * Math.floor(index / columns) };
      layout.spots.push(single(place, shown - index, centre, spot, label(place, shown - index, size), shape));
    }
    layout.height = Math.max(layout.height, top + height);
    top += height + 8;
  });
  return { ...layout, partial: bundles.length > 0 };
}

/** @type {(heaps: Heap[]) => Layout} */
function trays(heaps) {
  const rows = Math.max(4, ...heaps.map(({ room }) => Math.ceil(room / 5)));
  const height = 52 * rows + 116;
  const scenery = heaps.flatMap(({ size }, place) => {
    const x = 142 + 304 * place;
    return [
      box("lane", { x, y: height / 2 }, 284, height, 20),
      caption("amount large", { x, y: 36 }, size),
      caption("coordinate", { x, y: height - 24 }, t("page-heap", { heap: place + 1 })),
    ];
  });
  const spots = heaps.flatMap(({ size, room }, place) =>
    times(room, (index) => {
      const centre = { x: 38 + 304 * place + 52 * (index % 5), y: height - 74 - 52 * Math.floor(index / 5) };
      const count = Number(size) - index;
      return single(place, count, centre, PEBBLES.size, heapLabel(place, count, size), pebble);
    }),
  );
  return { width: 588, height, scenery, spots };
}
