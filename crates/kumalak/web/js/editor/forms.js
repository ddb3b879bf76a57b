// The editor's fields for the take-away boards. Each form changes its board in place.

/** @import { Board } from "../api-types.js" */
/** @import { Child } from "../ui/dom.js" */
import { t } from "../i18n.js";
import { button, field, iconButton, toggle } from "../ui/controls.js";
import { h, times } from "../ui/dom.js";
import { countInput } from "./count-input.js";

/**
 * @typedef {{fields: Child[], pick?: (place: number) => void}} Form `pick` answers a click on the board.
 * @typedef {(options?: {rebuild?: boolean}) => void} Changed `rebuild` also draws the form afresh.
 */

const LONGEST_ROW = 100;
const LONGEST_SIDE = 32;
const MOST_HEAPS = 20;
const CUBE_HEIGHT = 3;

/**
 * The sizes of a list of heaps or rows, which can grow and shrink.
 * @template T
 * @param {T[]} items
 * @param {{label: (number: number) => string, input: (index: number, label: string) => HTMLElement, fresh?: () => T}} kind
 * @param {Changed} changed
 */
function sizeList(items, { label, input, fresh }, changed) {
  /** @type {(name: "plus" | "minus", change: () => void) => HTMLElement} */
  const resizer = (name, change) => {
    const onclick = () => {
      change();
      changed({ rebuild: true });
    };
    return iconButton(name, t(`page-editor-${name}`), { class: "button square", id: `editor-${name}`, onclick });
  };
  const sizes = items.map((_, index) => field(label(index + 1), input(index, label(index + 1))));
  const resizers = fresh && [
    resizer("minus", () => items.length > 1 && items.pop()),
    resizer("plus", () => items.length < MOST_HEAPS && items.push(fresh())),
  ];
  return [h("div", { class: "sizes" }, sizes), resizers && h("div", { class: "row" }, resizers)];
}

/** @type {(board: Extract<Board, {kind: "heaps"}>, changed: Changed, growable: boolean) => Form} */
export function heapsForm({ heaps }, changed, growable) {
  /** @type {(index: number, label: string) => HTMLElement} */
  const input = (index, label) =>
    countInput(label, heaps[index], [0, Infinity], (text) => {
      heaps[index] = text;
      changed();
    });
  return {
    fields: sizeList(
      heaps,
      { label: (heap) => t("page-heap", { heap }), input, fresh: growable ? () => "1" : undefined },
      changed,
    ),
  };
}

/** @type {(board: Extract<Board, {kind: "rows"}>, changed: Changed) => Form} */
export function rowsForm(board, changed) {
  const { rows } = board;
  /** @type {(index: number, label: string) => HTMLElement} */
  const input = (index, label) =>
    countInput(label, rows[index].length, [1, LONGEST_ROW], (text) => {
      rows[index] = times(Number(text), (place) => rows[index][place] ?? true);
      changed();
    });
  const ring = toggle(t("page-editor-ring"), board.ring, (on) => {
    Object.assign(board, { ring: on, rows: [rows.flat()] });
    changed({ rebuild: true });
  });
  ring.querySelector("input")?.setAttribute("id", "editor-ring");
  const list = sizeList(
    rows,
    { label: (row) => t("page-row", { row }), input, fresh: board.ring ? undefined : () => [true] },
    changed,
  );
  /** @param {number} place */
  const pick = (place) => {
    const [row, index] = rows.flatMap((each) => each.map((_, at) => /** @type {const} */ ([each, at])))[place];
    row[index] = !row[index];
  };
  return { fields: [h("p", { class: "muted" }, t("page-editor-toggle")), ...list, ring], pick };
}

/** @type {(board: Extract<Board, {kind: "grid"}>, changed: Changed) => Form} */
export function gridForm(board, changed) {
  const side = (/** @type {"width" | "height"} */ name) => {
    const input = countInput(t(`page-editor-${name}`), board[name], [1, LONGEST_SIDE], (text) => {
      const old = { ...board };
      board[name] = Number(text);
      board.cells = times(board.width * board.height, (place) => {
        const [column, row] = [place % board.width, Math.floor(place / board.width)];
        return column >= old.width || (old.cells[row * old.width + column] ?? true);
      });
      changed();
    });
    return field(t(`page-editor-${name}`), input);
  };
  /** @type {(key: string, full: boolean) => HTMLElement} */
  const filler = (key, full) => {
    const onclick = () => {
      board.cells.fill(full);
      changed();
    };
    return button(t(key), { onclick });
  };
  const fields = [
    h("p", { class: "muted" }, t("page-editor-toggle")),
    h("div", { class: "sizes" }, side("width"), side("height")),
    h("div", { class: "row" }, filler("page-editor-fill", true), filler("page-editor-clear", false)),
  ];
  /** @param {number} place */
  const pick = (place) => {
    board.cells[place] = !board.cells[place];
  };
  return { fields, pick };
}

/** @type {(board: Extract<Board, {kind: "stacks"}>) => Form} */
export function stacksForm({ heights }) {
  /** @param {number} place */
  const pick = (place) => {
    heights[place] = heights[place] === 0 ? CUBE_HEIGHT : heights[place] - 1;
  };
  return { fields: [h("p", { class: "muted" }, t("page-editor-stacks"))], pick };
}
