// Where pins stand, in rows or in a ring.

/** @import { Layout, Point, Spot } from "./layouts.js" */
import { t } from "../i18n.js";
import { svg } from "../ui/dom.js";
import { pin } from "./shapes.js";
import { single } from "./spot.js";
import { box, caption } from "./wood.js";

const PITCH = 50;
const LINE = 150;

/** @type {(standing: boolean, place: number, centre: Point, width: number) => Spot} */
const skittle = (standing, place, centre, width) =>
  single(place, Number(standing), centre, [width, 92], t("page-counter", { name: place + 1 }), pin);

/**
 * The sign that a row goes on in another line.
 * @type {(x: number, y: number) => SVGElement}
 */
const fold = (x, y) => svg("path", { class: "fold", d: `M${x - 3} ${y - 8}l6 8-6 8` });

/**
 * @param {boolean[][]} rows
 * @param {{ring: boolean, narrow: boolean}} options
 * @returns {Layout}
 */
export function layOutPins(rows, { ring, narrow }) {
  if (!ring) return inRows(rows, narrow, false);
  const [{ length }] = rows;
  // A large circle is mostly empty, and leaves its pins too small.
  if (length <= (narrow ? 12 : 24)) return inCircle(rows[0]);
  const layout = inRows(rows, narrow, true);
  const ends = caption(
    "coordinate",
    { x: layout.width / 2, y: layout.height + 14 },
    t("page-ring-ends", { last: length }),
  );
  return { ...layout, height: layout.height + 30, scenery: [...layout.scenery, ends] };
}

/** @type {(rows: boolean[][], narrow: boolean, closed: boolean) => Layout} */
function inRows(rows, narrow, closed) {
  const longest = Math.max(1, ...rows.map((row) => row.length));
  const most = narrow ? 7 : longest > 60 ? 20 : 15;
  const columns = Math.ceil(longest / Math.ceil(longest / most));
  /** @type {Layout} */
  const layout = { width: PITCH * columns + 28, height: 0, scenery: [], spots: [] };
  for (const row of rows.filter(({ length }) => length > 0)) {
    const top = layout.height;
    const height = LINE * Math.ceil(row.length / columns) + 6;
    const width = PITCH * Math.min(row.length, columns) + 28;
    layout.height += height + 14;
    layout.scenery.push(box("lane", { x: layout.width / 2, y: top + height / 2 + 7 }, width, height, 16));
    row.forEach((standing, index) => {
      const column = index % columns;
      const x = (layout.width - width) / 2 + 14 + PITCH * (column + 0.5);
      const y = top + 84 + LINE * Math.floor(index / columns);
      if (column === 0 && (index > 0 || closed)) layout.scenery.push(fold(x - 30, y));
      if (index === row.length - 1 ? closed : column === columns - 1) layout.scenery.push(fold(x + 30, y));
      layout.scenery.push(caption("coordinate", { x, y: y + 60 }, layout.spots.length + 1));
      layout.spots.push(skittle(standing, layout.spots.length, { x, y }, PITCH));
    });
  }
  return layout;
}

/** @type {(ring: boolean[]) => Layout} */
function inCircle(ring) {
  const radius = Math.max(110, 15 * ring.length);
  const middle = radius + 76;
  /** @type {(place: number, distance: number) => Point} */
  const at = (place, distance) => {
    const angle = (2 * Math.PI * place) / ring.length;
    return { x: middle + distance * Math.sin(angle), y: middle - distance * Math.cos(angle) };
  };
  const lane = svg("circle", { class: "round-lane", cx: middle, cy: middle, r: radius });
  const numbers = ring.map((_, place) => caption("coordinate", at(place, radius + 64), place + 1));
  const spots = ring.map((standing, place) => skittle(standing, place, at(place, radius), 68));
  return { width: 2 * middle, height: 2 * middle, scenery: [lane, ...numbers], spots, round: true };
}
