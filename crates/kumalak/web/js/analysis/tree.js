// A game with its variations.

/** @import { Setup, State } from "../api-types.js" */
import { setupOf } from "../games.js";
import { shortMove } from "../links.js";

/**
 * @typedef {"best" | "good" | "inaccuracy" | "mistake" | "blunder"} Verdict
 * @typedef {{before?: string, comment?: string | null, verdict?: Verdict | null, nags?: number[]}} Notes `nags` as in PGN: 1 is "!".
 * @typedef {Notes & {move: string, variations?: WrittenMove[][]}} WrittenMove
 *   A move of a line, as in a record: its variations are played instead of it.
 * @typedef {{move: string, ply: number, notes: Notes, parent?: MoveNode, children: MoveNode[], state?: State}} MoveNode
 *   The first child is the main one. The root has no move.
 */

export class MoveTree {
  /** @param {State} start */
  constructor(start) {
    this.start = start;
    /** @type {MoveNode} */
    this.root = { move: "", ply: 0, notes: {}, children: [], state: start };
  }

  /**
   * Replaces all the moves.
   * @param {WrittenMove[]} line
   */
  load(line) {
    this.root.children = [];
    addLine(this.root, line);
  }

  /**
   * The game up to a node.
   * @param {MoveNode} node
   * @returns {Setup & {moves: string[]}}
   */
  setupAt(node) {
    return { ...setupOf(this.start), moves: pathTo(node).map(({ move }) => move) };
  }

  /**
   * The number that a score sheet gives to the move at `ply`, and whether it is White's.
   * @param {number} ply
   */
  numbering(ply) {
    const { first, first_number } = this.start;
    const half = ply - 1 + (first === "black" ? 1 : 0);
    return { number: first_number + Math.floor(half / 2), white: half % 2 === 0 };
  }
}

/**
 * The root of a tree that no board shows.
 * @param {WrittenMove[]} line
 */
export function treeOf(line) {
  /** @type {MoveNode} */
  const root = { move: "", ply: 0, notes: {}, children: [] };
  addLine(root, line);
  return root;
}

/**
 * The child with this move, made if there is none.
 * @param {MoveNode} parent
 * @param {string} move
 */
export function childWith(parent, move) {
  return parent.children.find((child) => shortMove(child.move) === shortMove(move)) ?? addChild(parent, move);
}

/**
 * @param {MoveNode} parent
 * @param {string} move
 * @param {Notes} [notes]
 */
function addChild(parent, move, notes = {}) {
  /** @type {MoveNode} */
  const child = { move, ply: parent.ply + 1, notes, parent, children: [] };
  parent.children.push(child);
  return child;
}

/**
 * @param {MoveNode} from
 * @param {WrittenMove[]} line
 */
function addLine(from, line) {
  let parent = from;
  for (const { move, variations = [], ...notes } of line) {
    const child = addChild(parent, move, notes);
    for (const variation of variations) addLine(parent, variation);
    parent = child;
  }
}

/**
 * Adds a line to those that are there, and gives its last node.
 * @param {MoveNode} from
 * @param {WrittenMove[]} line
 */
export function mergeLine(from, line) {
  let parent = from;
  for (const { move, variations = [], ...notes } of line) {
    const child = childWith(parent, move);
    const said = Object.entries(notes).filter(([, value]) => value && String(value));
    Object.assign(child.notes, Object.fromEntries(said));
    for (const variation of variations) mergeLine(parent, variation);
    parent = child;
  }
  return parent;
}

/**
 * The line that begins with a node, as a record writes it.
 * @param {MoveNode | undefined} first
 * @returns {WrittenMove[]}
 */
export function writeLine(first) {
  return lineFrom(first).map((node) => ({
    ...node.notes,
    move: node.move,
    variations: alternatives(node).map(writeLine),
  }));
}

/**
 * The same text for lines with the same moves, comments, marks and variations.
 * @param {WrittenMove[]} line
 * @returns {string}
 */
export function lineText(line) {
  const parts = line.map(({ move, before, comment, nags = [], variations = [] }) => [
    [shortMove(move), before ?? "", comment ?? "", nags],
    variations.map(lineText).join("|"),
  ]);
  return parts.map(([own, others]) => `${JSON.stringify(own)}(${others})`).join("");
}

/**
 * Whether any move of a line, or of its variations, has a comment or a mark.
 * @param {WrittenMove[]} line
 * @returns {boolean}
 */
export function hasRemarks(line) {
  return line.some(
    ({ before, comment, nags, variations }) => before || comment || nags?.length || variations?.some(hasRemarks),
  );
}

/**
 * A node and the main moves after it.
 * @param {MoveNode | undefined} first
 */
export function lineFrom(first) {
  const line = [];
  for (let node = first; node; node = node.children[0]) line.push(node);
  return line;
}

/**
 * The moves played instead of a main one.
 * @param {MoveNode} node
 */
export function alternatives(node) {
  return node.parent?.children[0] === node ? node.parent.children.slice(1) : [];
}

/**
 * The node `plies` main moves on, or the last one.
 * @param {MoveNode} from
 */
export function lineEnd(from, plies = Infinity) {
  const line = lineFrom(from);
  return line[Math.min(plies, line.length - 1)];
}

/**
 * The moves from the start to a node.
 * @param {MoveNode} last
 */
export function pathTo(last) {
  const path = [];
  for (let node = last; node.parent; node = node.parent) path.push(node);
  return path.reverse();
}

/** @param {MoveNode} node */
export function isMainLine(node) {
  return pathTo(node).every((step) => step.parent?.children[0] === step);
}

/**
 * Makes the way to a node the main line.
 * @param {MoveNode} node
 */
export function promote(node) {
  for (const step of pathTo(node)) {
    if (step.parent) step.parent.children = [step, ...step.parent.children.filter((child) => child !== step)];
  }
}
