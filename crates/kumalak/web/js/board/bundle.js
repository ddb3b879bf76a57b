// A heap too large to lay out is a bar, as long as the heap is large, followed by its last few counters.

/** @import { MoveView } from "../api-types.js" */
import { svg } from "../ui/dom.js";
import { box, caption } from "./wood.js";

/**
 * @typedef {object} Bundle The bar that stands for all of a heap but its loose counters.
 * @property {number} place
 * @property {string} size Of the whole heap.
 * @property {number} loose How many counters lie beside the bar.
 * @property {number} left
 * @property {number} top
 * @property {number} length
 * @property {number} room The length of the largest heap's bar.
 */

export const BUNDLE_HEIGHT = 122;
const THICKNESS = 36;
const DIGIT_WIDTH = 15;

/** @type {(bundle: Bundle, className: string, from: number, grown: number) => SVGElement} */
function bar({ left, top, length }, className, from, grown) {
  const centre = { x: left + (from + length) / 2, y: top + 62 };
  return box(className, centre, length - from + grown, THICKNESS + grown, 6);
}

/** @param {Bundle} bundle */
export function drawBundle(bundle) {
  const { left, top, length, size } = bundle;
  const ribs = svg("path", { class: "bundle-ribs", d: `M${left + 5} ${top + 62}H${left + length - 3}` });
  return [caption("amount from-left", { x: left, y: top + 24 }, size), bar(bundle, "bundle", 0, 0), ribs];
}

/**
 * Frames the share of the bar that a move takes, and says how many counters that is in all.
 * @param {Bundle} bundle
 * @param {MoveView} move
 * @param {string} kind
 * @param {boolean} labelled Several moves in one heap would write over each other.
 */
export function markBundle(bundle, move, kind, labelled) {
  const { place, size, loose, left, top, length, room } = bundle;
  const count = move.takes.find((take) => take.place === place)?.count;
  if (!count || Number(count) <= loose) return [];
  const share = (Number(count) - loose) / (Number(size) - loose);
  // A move that leaves something must never look as if it took everything, nor the other way round.
  const from = count === size ? 0 : Math.min(length - 5, Math.max(10, length * (1 - share)));
  const half = (DIGIT_WIDTH * (count.length + 1)) / 2;
  const x = left + Math.max(half, Math.min(room - half, (from + length) / 2));
  const label = labelled && caption(`amount taken ${kind}`, { x, y: top + 104 }, `−${count}`);
  return [bar(bundle, `move-frame share ${kind}`, from, 4), label];
}
