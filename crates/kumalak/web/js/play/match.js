// The course of one game: turns, the computer's moves, clocks, hints and endings.

/** @import { Choice, Clock, GameResult, Progress, Side, State } from "../api-types.js" */
/** @import { Terms } from "./terms.js" */
import { choose, getState, isAbort } from "../api.js";
import { Board } from "../board/board.js";
import { persist } from "../connection.js";
import { gameInfo, hasPits, opponent, setupOf } from "../games.js";
import { animates } from "../settings.js";
import { errorText, showError } from "../ui/notices.js";
import { newestOnly, pause } from "../ui/timing.js";
import { Clocks } from "./clocks.js";

/**
 * @typedef {{how: string, loser: Side}} Forfeit `how` is "resigned" or "time".
 * @typedef {{kind: "hint", choice?: Choice} | {kind: "progress", progress: Progress} | {kind: "unproven"}
 *   | {kind: "failure", text: string, retry: () => unknown}} Remark
 */

const FULL_STRENGTH = 8;
const HINT_MS = 1500;
/** An instant reply is hard to follow. */
const REPLY_DELAY_MS = 250;

export class Match {
  /** @type {Remark | undefined} */
  remark;
  /** The number of moves played in the position on the board, which is less while the user looks back. */
  viewed;
  #nextTurn;
  #nextAside;
  #onChange;

  /**
   * @param {State} state
   * @param {Terms & {side: Side}} terms
   * @param {{forfeit?: Forfeit, timeLeft: string | null, signal: AbortSignal, onChange: () => void}} options
   */
  constructor(state, terms, { forfeit, timeLeft, signal, onChange }) {
    this.state = state;
    this.terms = terms;
    this.forfeit = forfeit;
    this.viewed = state.played.length;
    this.#nextTurn = newestOnly(signal);
    this.#nextAside = newestOnly(signal);
    this.#onChange = onChange;
    const flipped = hasPits(state) && terms.level !== null && terms.side === "black";
    this.board = new Board({ onMove: (move) => this.#play(move), keys: signal, flipped });
    this.clocks = terms.clock
      ? new Clocks(terms.clock, timeLeft, (loser) => this.#end({ how: "time", loser }))
      : undefined;
    signal.addEventListener("abort", () => this.clocks?.stop());
  }

  /** @returns {GameResult} */
  get result() {
    if (!this.forfeit) return this.state.result;
    return this.forfeit.loser === "white" ? "0-1" : "1-0";
  }

  get isOver() {
    return this.result !== "*";
  }

  get isUsersTurn() {
    return !this.isOver && !this.isComputer(this.state.mover);
  }

  /** How many moves Undo takes back: to the user's last turn. */
  get undoable() {
    const plies = this.isComputer(opponent(this.state.mover)) ? 2 : 1;
    return plies <= this.state.played.length ? plies : 0;
  }

  /** @param {Side} side */
  isComputer(side) {
    return this.terms.level !== null && side !== this.terms.side;
  }

  begin() {
    this.#attempt((signal) => this.#arrive(this.state, false, signal));
  }

  undo() {
    if (!this.undoable || this.forfeit?.how === "time") return;
    this.forfeit = undefined;
    this.#goTo(this.state.played.slice(0, -this.undoable), false);
  }

  resign() {
    if (!this.isOver) this.#end({ how: "resigned", loser: this.terms.level ? this.terms.side : this.state.mover });
  }

  async hint() {
    if (!this.isUsersTurn) return;
    if (this.viewed < this.state.played.length) await this.view(this.state.played.length);
    this.#say({ kind: "hint" });
    try {
      const choice = await this.#choose(FULL_STRENGTH, { time_ms: HINT_MS }, this.#nextAside());
      this.board.mark([{ move: choice.move.move, kind: "best" }]);
      this.#say({ kind: "hint", choice });
    } catch (error) {
      if (!isAbort(error)) this.#say({ kind: "failure", text: errorText(error), retry: () => this.hint() });
    }
  }

  /**
   * Shows an earlier position, or the current one again.
   * @param {number} ply
   */
  async view(ply) {
    const { played } = this.state;
    if (ply < 0 || ply > played.length || ply === this.viewed) return;
    const signal = this.#nextAside();
    this.viewed = ply;
    this.#say(this.remark?.kind === "hint" ? undefined : this.remark);
    if (ply === played.length) return this.board.show(this.state, { interactive: this.isUsersTurn });
    const earlier = getState({ ...setupOf(this.state), moves: played.slice(0, ply) }, signal);
    await earlier.then((state) => this.board.show(state, { interactive: false }), showError);
  }

  /** @param {string} move */
  #play(move) {
    this.#goTo([...this.state.played, move], true);
  }

  /**
   * @param {string[]} moves
   * @param {boolean} forward Whether this is one move on from the current state.
   */
  #goTo(moves, forward) {
    this.clocks?.stop();
    this.#nextAside();
    this.#attempt(async (signal) => {
      const state = await persist(() => getState({ ...setupOf(this.state), moves }, signal), signal);
      if (forward && moves.length > 1) this.clocks?.addIncrement(this.state.mover);
      await this.#arrive(state, forward && this.viewed === moves.length - 1, signal);
    });
  }

  /**
   * Runs a step of the game in place of any other. If the server refuses it, the game stays as it was.
   * @param {(signal: AbortSignal) => Promise<void>} step
   */
  async #attempt(step) {
    if (this.remark?.kind !== "unproven" || this.isUsersTurn) this.remark = undefined;
    try {
      await step(this.#nextTurn());
    } catch (error) {
      if (isAbort(error)) return;
      this.board.show(this.state, { interactive: this.isUsersTurn });
      if (this.isUsersTurn) this.#startClock();
      this.#say({ kind: "failure", text: errorText(error), retry: () => this.#attempt(step) });
    }
  }

  /**
   * @param {State} state
   * @param {boolean} animate
   * @param {AbortSignal} signal
   */
  async #arrive(state, animate, signal) {
    this.state = state;
    this.viewed = state.played.length;
    const shown = this.board.show(state, { animate, interactive: this.isUsersTurn });
    this.#onChange();
    if (this.isOver) return;
    if (this.isUsersTurn) return shown.then(() => void (signal.aborted || this.#startClock()));
    const delay = shown.then(() => pause(animates() ? REPLY_DELAY_MS : 0, signal));
    const choice = await persist(() => this.#think(signal), signal);
    await delay;
    signal.throwIfAborted();
    const guessed = this.terms.level === FULL_STRENGTH && gameInfo(state.game).exact && !choice.proven;
    this.remark = guessed ? { kind: "unproven" } : undefined;
    this.#play(choice.move.move);
  }

  /** @param {AbortSignal} signal */
  async #think(signal) {
    this.#startClock();
    try {
      return await this.#choose(
        this.terms.level ?? FULL_STRENGTH,
        { clock: this.clocks?.read(this.state.mover) },
        signal,
      );
    } finally {
      if (!signal.aborted) this.clocks?.stop();
    }
  }

  /**
   * @param {number} level
   * @param {{time_ms?: number, clock?: Clock}} time
   * @param {AbortSignal} signal
   */
  #choose(level, time, signal) {
    /** @param {Progress} progress */
    const onProgress = (progress) => {
      this.clocks?.stop();
      this.#say({ kind: "progress", progress });
    };
    return choose({ ...setupOf(this.state), level, ...time }, { signal, onProgress });
  }

  /** The clocks wait for the first move. */
  #startClock() {
    if (this.state.played.length > 0) this.clocks?.start(this.state.mover);
  }

  /** @param {Forfeit} forfeit */
  #end(forfeit) {
    this.forfeit = forfeit;
    this.clocks?.stop();
    this.#nextAside();
    this.begin();
  }

  /** @param {Remark | undefined} remark */
  #say(remark) {
    this.remark = remark;
    this.#onChange();
  }
}
