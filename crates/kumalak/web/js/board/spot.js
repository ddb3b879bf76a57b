/** @import { Point, Spot } from "./layouts.js" */

/**
 * The place of one counter, which is there if `count` is above 0.
 * @param {number} place
 * @param {number} count
 * @param {Point} centre
 * @param {[number, number]} size
 * @param {string} label
 * @param {() => SVGElement[]} shape
 * @returns {Spot}
 */
export function single(place, count, centre, size, label, shape) {
  return { place, count, centre, size, label, counters: count > 0 ? [{ depth: count, parts: shape() }] : [] };
}
