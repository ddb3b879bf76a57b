// Carries one tab's comments, marks and variations over to a game that another tab may have changed meanwhile.

/** @import { MoveNode, WrittenMove } from "./tree.js" */
import { shortMove } from "../links.js";
import { childWith, lineText, treeOf, writeLine } from "./tree.js";

/** @type {(parent: MoveNode | undefined, node: MoveNode) => MoveNode | undefined} */
const twin = (parent, { move }) => parent?.children.find((child) => shortMove(child.move) === shortMove(move));

/** @type {(one: MoveNode, other: MoveNode) => boolean} */
function isSame(one, other) {
  const [text, otherText] = [one, other].map((node) => lineText(writeLine({ ...node, parent: undefined })));
  return text === otherText;
}

/**
 * Where both have changed a comment, both texts stand.
 * @param {MoveNode | undefined} was
 * @param {MoveNode} mine
 * @param {MoveNode} into
 */
function carryNotes(was, { notes }, into) {
  const old = was?.notes ?? {};
  if (String(notes.nags ?? []) !== String(old.nags ?? [])) into.notes.nags = notes.nags;
  const [before, own, theirs] = [old, notes, into.notes].map(({ comment }) => comment ?? "");
  if (own === before || own === theirs) return;
  into.notes.comment = (theirs === before ? own : `${theirs} ${own}`.trim()) || null;
}

/**
 * @param {MoveNode | undefined} base
 * @param {MoveNode} mine
 * @param {MoveNode} into
 * @param {boolean} isGame Whether this position is on the game's own line, whose moves stay.
 */
function carry(base, mine, into, isGame) {
  const [gameMove] = isGame ? into.children : [];
  /** @type {(node: MoveNode, other: MoveNode) => boolean} */
  const wasDeletedIn = (node, other) => {
    const was = twin(base, node);
    return !twin(other, node) && was !== undefined && isSame(was, node);
  };
  const own = mine.children.filter((child) => !wasDeletedIn(child, into));
  into.children = into.children.filter((child) => child === gameMove || !wasDeletedIn(child, mine));
  for (const child of own) {
    const [was, target] = [twin(into, child) && twin(base, child), childWith(into, child.move)];
    carryNotes(was, child, target);
    carry(was, child, target, target === gameMove);
  }
}

/**
 * `theirs` with what `mine` has changed since `base`. It begins with the moves of `theirs`, and may go on past them.
 * @param {WrittenMove[]} base
 * @param {WrittenMove[]} mine
 * @param {WrittenMove[]} theirs
 */
export function rebase(base, mine, theirs) {
  const into = treeOf(theirs);
  carry(treeOf(base), treeOf(mine), into, true);
  return writeLine(into.children[0]);
}

/**
 * `game`, no longer than it is, with the notes that `edited` has changed since `base`.
 * @param {WrittenMove[]} game
 * @param {WrittenMove[]} base
 * @param {WrittenMove[]} edited
 */
export function withNotesFrom(game, base, edited) {
  return rebase(base, edited, game).slice(0, game.length);
}
