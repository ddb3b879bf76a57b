// The analysis board: a board, its move tree and the engine. The review pages build on it too.

/** @import { Setup, Sheet, State } from "../api-types.js" */
/** @import { Details } from "../coach/actions.js" */
/** @import { MoveNode, Notes, WrittenMove } from "./tree.js" */
import { getState, isAbort } from "../api.js";
import { readSheet } from "../api-coach.js";
import { Board } from "../board/board.js";
import { describeLastMove } from "../board/describe.js";
import { persist } from "../connection.js";
import { hasPits } from "../games.js";
import { h } from "../ui/dom.js";
import { InputQueue } from "../ui/input-queue.js";
import { digitKeys, isShortcut, onKeys } from "../ui/keys.js";
import { announce, showError } from "../ui/notices.js";
import { newestOnly } from "../ui/timing.js";
import { BookPanel } from "./book-panel.js";
import { EnginePanel } from "./engine-panel.js";
import { EvaluationBar } from "./evaluation.js";
import { MoveList, stepKeys } from "./move-list.js";
import { editNotes } from "./note-editor.js";
import { AnalysisTools } from "./tools.js";
import { childWith, isMainLine, lineEnd, lineFrom, MoveTree, mergeLine, pathTo, promote, writeLine } from "./tree.js";

/**
 * @typedef {object} AnalysisOptions
 * @property {Setup} setup The game, its rules and its start. Its `moves` are the game if there is no `line`.
 * @property {WrittenMove[]} [line] The moves with their comments, verdicts and variations.
 * @property {number} [ply] How many moves of the main line to open after; by default all.
 * @property {Details} [details] The tags and result that go with the game when it is saved or reviewed.
 * @property {boolean} [engine] Whether live analysis starts on; by default, as the user left it.
 * @property {boolean} [book] Whether the opening book is shown.
 * @property {boolean} [flipped]
 * @property {AbortSignal} signal The visit's.
 * @property {(details: Details) => unknown} [onSave]
 * @property {() => unknown} [onNote] The user has written a comment or a mark.
 * @property {(analysis: AnalysisBoard) => void} [onChange] Called when a position is shown or the tree changed.
 */

export class AnalysisBoard {
  /** Empty places for a host page: the heading, the top of the side panel, and under the board. */
  slots = {
    head: h("div", { class: "stage-head" }),
    side: h("div", { class: "side-slot stack" }),
    below: h("div", { class: "stack" }),
  };
  #bar = new EvaluationBar();
  #list = new MoveList((node) => this.#goToNode(() => node));
  #engine;
  #book;
  #tools;
  #options;
  #nextVisit;
  #input;
  /** @type {MoveNode | undefined} */
  #onBoard;
  /** @type {Details} */
  #details = {};
  /** The last move of the game that has the result in `#details`. @type {MoveNode | undefined} */
  #resultAt;

  /**
   * Throws an `ApiError` if the start or a move of the main line is wrong.
   * @param {AnalysisOptions} options
   */
  static async open(options) {
    const { setup, signal, line = setup.moves?.map((move) => ({ move })) ?? [] } = options;
    const [start, end] = await Promise.all(
      [[], line.map(({ move }) => move)].map((moves) => getState({ ...setup, moves }, signal)),
    );
    const tree = new MoveTree(start);
    tree.load(line.map((written, index) => ({ ...written, move: end.played[index] })));
    lineEnd(tree.root).state = end;
    const analysis = new AnalysisBoard(tree, options);
    await analysis.goTo(options.ply ?? Infinity);
    return analysis;
  }

  /**
   * @private
   * @param {MoveTree} tree
   * @param {AnalysisOptions} options
   */
  constructor(tree, options) {
    const { signal, flipped } = options;
    this.tree = tree;
    this.current = tree.root;
    this.#describe(options.details ?? {});
    this.#options = options;
    this.#nextVisit = newestOnly(signal);
    this.#input = new InputQueue(signal, (error) => {
      if (this.current.state) this.board.show(this.current.state);
      showError(error);
    });
    const play = (/** @type {string[]} */ moves) => this.choose(moves);
    const onType = (/** @type {string} */ move) => this.play([move]);
    this.board = new Board({ onMove: (move) => play([move]), onType, gauge: this.#bar.element, flipped });
    this.#engine = new EnginePanel(
      { tree, board: this.board, signal, play, showScore: (score) => this.#bar.show(score) },
      options.engine,
    );
    this.#book = new BookPanel({ play, signal });
    this.#tools = new AnalysisTools(this);
    this.#bar.show(undefined);
    const sheet = h("section", { class: "sheet card" }, this.#list.element, this.#tools.entry);
    const book = options.book && this.#book.element;
    const panel = h("div", { class: "panel" }, this.slots.side, this.#engine.element, book, sheet, this.#tools.steps);
    const below = h("div", { class: "stage-below stack" }, this.slots.below, this.#tools.element);
    this.element = h("div", { class: "stage analysis" }, this.slots.head, this.board.element, panel, below);
    this.element.classList.toggle("flipped", this.board.flipped);
    const shortcuts = {
      ...stepKeys((plies) => this.step(plies)),
      ...(hasPits(tree.start) ? digitKeys((digit) => this.play([String(digit)])) : {}),
      Backspace: () => this.#input.add(async () => void (this.current.children.length === 0 && this.#remove())),
      c: () => this.comment(),
      f: () => this.flip(),
      l: () => this.#engine.toggle(),
    };
    onKeys(shortcuts, signal);
    addEventListener("keydown", (event) => this.#switchVariation(event), { signal });
  }

  /** The game with its main line. */
  get setup() {
    return this.tree.setupAt(lineEnd(this.tree.root));
  }

  /** The game's tags and its place in the library, and its result while the main line still holds its moves. */
  get details() {
    return this.#resultAt && isMainLine(this.#resultAt) ? this.#details : { ...this.#details, result: undefined };
  }

  /** @param {Details} details What the game has just been saved with. */
  saved(details) {
    this.#describe(details);
    this.#changed();
    this.#options.onSave?.(details);
  }

  /** @param {Details["base"]} base What has just been written to the library's game. */
  notesSaved(base) {
    this.#details = { ...this.#details, base };
  }

  /** @param {Details} details */
  #describe(details) {
    this.#details = details;
    this.#resultAt = lineEnd(this.tree.root);
  }

  /** The whole tree, as a record writes it. */
  get line() {
    return writeLine(this.tree.root.children[0]);
  }

  /**
   * Shows the position after `ply` moves of the main line.
   * @param {number} ply
   */
  goTo(ply) {
    return this.#goToNode(() => lineEnd(this.tree.root, ply));
  }

  /** @param {number} plies Forward along the current line, or back if negative. */
  step(plies) {
    return this.#goToNode(() => {
      const back = pathTo(this.current)[Math.max(-1, this.current.ply + plies - 1)] ?? this.tree.root;
      const target = plies > 0 ? lineEnd(this.current, plies) : back;
      return target === this.current ? undefined : target;
    });
  }

  /**
   * Shows a node now, whatever input is waiting.
   * @param {MoveNode} node
   */
  async visit(node) {
    const signal = this.#nextVisit();
    if (!node.state) this.board.freeze();
    this.current = node;
    this.#list.show(this.tree, node);
    try {
      node.state ??= await persist(() => getState(this.tree.setupAt(node), signal), signal);
      this.#present(node, node.state);
    } catch (error) {
      showError(error);
      if (!isAbort(error)) await this.visit(this.#onBoard ?? this.tree.root);
    }
  }

  /**
   * Plays moves from the current position, as a variation if others follow it. Resolves to whether all were legal.
   * @param {string[]} moves
   */
  play(moves) {
    return this.#input.add(() => this.#play(moves));
  }

  /**
   * Plays moves that were offered for one position, unless that has been left or is being left.
   * @param {string[]} moves
   * @param {MoveNode} [offeredAt] By default, the position on the board.
   */
  choose(moves, offeredAt = this.#onBoard) {
    return this.#input.addIfIdle(() => offeredAt === this.current && this.#play(moves));
  }

  /**
   * Plays as much of a typed text as fits. Resolves to whether all did.
   * @param {string} text
   * @param {(sheet: Sheet) => unknown} onRead
   */
  enter(text, onRead) {
    return this.#input.add(async () => {
      const { signal } = this.#options;
      this.board.freeze();
      const sheet = await persist(() => readSheet(this.tree.setupAt(this.current), text, signal), signal);
      const last = mergeLine(this.tree.root, sheet.line);
      if (last === lineEnd(this.tree.root)) {
        const result = sheet.result === "*" ? this.details.result : sheet.result;
        this.#describe({ ...this.#details, tags: { ...sheet.tags, ...this.#details.tags }, result });
      }
      onRead(sheet);
      await this.visit(last);
      return sheet.rest.length === 0;
    });
  }

  /**
   * Adds comments or verdicts to the main line: `notes[0]` to its first move.
   * @param {(Notes | undefined)[]} notes
   */
  annotate(notes) {
    for (const [index, node] of lineFrom(this.tree.root.children[0]).entries()) Object.assign(node.notes, notes[index]);
    this.#list.show(this.tree, this.current);
  }

  /** Lets the user write on the current move. */
  comment() {
    return this.#input.add(() => {
      const node = this.current;
      if (!node.parent) return;
      editNotes(node, async (notes) => {
        Object.assign(node.notes, notes);
        this.#list.show(this.tree, this.current);
        this.#changed();
        await this.#options.onNote?.();
      });
    });
  }

  /** Deletes the current move and all that follows it, unless other input is about to change which that is. */
  remove() {
    return this.#input.addIfIdle(() => this.#remove());
  }

  /** Waits for all input so far, and says whether none of it was refused. */
  settled() {
    return this.#input.add(() => true);
  }

  /** Makes the current variation the main line. */
  promote() {
    return this.#input.add(() => {
      promote(this.current);
      return this.visit(this.current);
    });
  }

  flip() {
    if (!hasPits(this.tree.start)) return;
    this.board.flip();
    this.element.classList.toggle("flipped", this.board.flipped);
    this.#changed();
  }

  #remove() {
    const { parent } = this.current;
    if (!parent) return;
    parent.children = parent.children.filter((child) => child !== this.current);
    return this.visit(parent);
  }

  /** @param {string[]} moves */
  async #play(moves) {
    const { signal } = this.#options;
    let node = this.current;
    const setup = this.tree.setupAt(node);
    this.board.freeze();
    const state = await persist(() => getState({ ...setup, moves: [...setup.moves, ...moves] }, signal), signal);
    for (const move of state.played.slice(node.ply)) node = childWith(node, move);
    node.state = state;
    await this.visit(node);
  }

  /**
   * Visits a node in its turn. Later input does not wait for its position to arrive, so that stepping stays quick.
   * @param {() => MoveNode | undefined} find
   */
  async #goToNode(find) {
    let shown;
    await this.#input.add(() => {
      const node = find();
      const isInTree = node && pathTo(node).every((step) => step.parent?.children.includes(step));
      if (isInTree) shown = this.visit(node);
    });
    await shown;
  }

  /**
   * @param {MoveNode} node
   * @param {State} state
   */
  #present(node, state) {
    const animate = node.parent !== undefined && node.parent === this.#onBoard;
    if (!animate && this.#onBoard) announce(describeLastMove(state));
    this.#onBoard = node;
    this.board.show(state, { animate });
    this.#engine.follow(state);
    if (this.#options.book) this.#book.follow(state);
    this.#changed();
  }

  #changed() {
    this.#tools.update();
    this.#options.onChange?.(this);
  }

  /**
   * Up and Down choose between a move and its variations, and scroll the page where there are none.
   * @param {KeyboardEvent} event
   */
  #switchVariation(event) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const siblings = this.current.parent?.children ?? [];
    if (!by || siblings.length < 2 || !isShortcut(event)) return;
    event.preventDefault();
    this.#goToNode(() => {
      const moves = this.current.parent?.children ?? [];
      return moves.at((moves.indexOf(this.current) + by) % moves.length);
    });
  }
}
