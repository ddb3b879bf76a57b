// The course of one game: turns, the computer's moves, clocks, hints and endings.

/** @import { Choice, Clock, GameResult, Progress, Side, State, Why } from "../api-types.js" */
/** @import { Terms } from "./terms.js" */
import { choose, getState, isAbort } from "../api.js";
import { findFault } from "../api-training.js";
import { Board } from "../board/board.js";
import { persist } from "../connection.js";
import { canBeSolved, gameInfo, hasPits, opponent, setupOf } from "../games.js";
import { animates, setting } from "../settings.js";
import { InputQueue } from "../ui/input-queue.js";
import { errorText, showError } from "../ui/notices.js";
import { newestOnly, pause } from "../ui/timing.js";
import { Clocks } from "./clocks.js";

/**
 * @typedef {{how: string, loser: Side}} Forfeit `how` is "resigned" or "time".
 * @typedef {{kind: "hint", choice?: Choice, fault?: Why | null} | {kind: "progress", progress: Progress} | {kind: "unproven"}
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
  #input;
  #nextTurn;
  #nextAside;
  #onChange;

  /**
   * @param {State} state
   * @param {Terms & {side: Side}} terms
   * @param {{forfeit?: Forfeit, timeLeft: string | null, flipped: boolean, signal: AbortSignal, onChange: () => void}} options
   */
  constructor(state, terms, { forfeit, timeLeft, flipped, signal, onChange }) {
    this.state = state;
    this.terms = terms;
    this.forfeit = forfeit;
    this.viewed = state.played.length;
    this.#nextTurn = newestOnly(signal);
    this.#nextAside = newestOnly(signal);
    this.#onChange = onChange;
    this.#input = new InputQueue(signal, showError);
    this.board = new Board({
      onMove: (move) => this.#input.addIfIdle(() => this.#play(move)),
      onType: (text) => this.#input.add(() => this.#type(text)),
      showsLanding: () => setting("landing-hint") !== "off",
      keys: signal,
      flipped,
    });
    this.clocks = terms.clock
      ? new Clocks(terms.clock, timeLeft, (loser) => this.#input.add(() => this.#end({ how: "time", loser })))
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

  get isLookingBack() {
    return this.viewed < this.state.played.length;
  }

  /** Whether the remark is about a move that was chosen at full strength, and not proven. */
  get hasEstimated() {
    return this.remark?.kind === "unproven" || (this.remark?.kind === "hint" && this.remark.choice?.proven === null);
  }

  get canUndo() {
    return this.forfeit ? this.forfeit.how === "resigned" : this.#undoable > 0;
  }

  /** @param {Side} side */
  isComputer(side) {
    return this.terms.level !== null && side !== this.terms.side;
  }

  begin() {
    this.#arrive(this.state);
  }

  /** Takes back a resignation, or else the moves since the user's last turn. */
  undo() {
    this.#input.add(() => {
      if (!this.canUndo) return;
      if (!this.forfeit) return this.#goTo(this.state.played.slice(0, -this.#undoable));
      this.forfeit = undefined;
      this.begin();
    });
  }

  /** @param {Side} loser */
  resign(loser) {
    this.#input.add(() => this.#end({ how: "resigned", loser }));
  }

  /** The search holds up no input: whatever changes the board stops it. */
  hint() {
    this.#input.add(() => void (this.isUsersTurn && this.#findHint()));
  }

  /**
   * Shows an earlier position, or the current one again.
   * @param {number} ply
   */
  view(ply) {
    this.#input.add(() => void this.#view(ply));
  }

  /** @param {number} plies Forward, or back if negative. */
  step(plies) {
    this.#input.add(() => void this.#view(this.viewed + plies));
  }

  get #undoable() {
    const plies = this.isComputer(opponent(this.state.mover)) ? 2 : 1;
    return plies <= this.state.played.length ? plies : 0;
  }

  async #findHint() {
    this.#view(Infinity);
    const { state } = this;
    const signal = this.#nextAside();
    this.#say({ kind: "hint" });
    try {
      const choice = await this.#choose(FULL_STRENGTH, { time_ms: HINT_MS }, signal);
      // Where a game can be solved, only a proven win gets the winning colour.
      const isGuess = gameInfo(this.state.game).exact && choice.proven !== "win";
      this.board.mark([{ move: choice.move.move, kind: isGuess ? "guess" : "best" }]);
      this.#say({ kind: "hint", choice });
      if (choice.proven !== "loss") this.#explainHint(choice, signal);
    } catch (error) {
      if (!isAbort(error)) this.#say({ kind: "failure", text: errorText(error), retry: () => this.hint() });
    }
    // The clock stands while a table is built for the hint.
    this.#input.add(() => void (this.state === state && this.isUsersTurn && this.#startClock()));
  }

  /**
   * Adds what is wrong with the best of the worse moves. The hint stands without it.
   * @param {Choice} choice
   * @param {AbortSignal} signal
   */
  async #explainHint(choice, signal) {
    const fault = await findFault({ ...setupOf(this.state), best: choice.move.move }, signal).catch(showError);
    if (fault?.reasons.length && !signal.aborted) this.#say({ kind: "hint", choice, fault });
  }

  /** @param {number} wanted */
  async #view(wanted) {
    const { played } = this.state;
    const ply = Math.max(0, Math.min(wanted, played.length));
    if (ply === this.viewed) return;
    const signal = this.#nextAside();
    const ofHint = this.remark?.kind === "hint" || (this.remark?.kind === "progress" && this.isUsersTurn);
    this.viewed = ply;
    this.#say(ofHint ? undefined : this.remark);
    if (!this.isLookingBack) return this.board.show(this.state, { interactive: this.isUsersTurn });
    this.board.freeze();
    try {
      const state = await getState({ ...setupOf(this.state), moves: played.slice(0, ply) }, signal);
      this.board.show(state, { interactive: false });
    } catch (error) {
      if (!isAbort(error)) this.#view(Infinity);
      showError(error);
    }
  }

  /**
   * A move may be typed ahead of the board, but not ahead of the computer's reply.
   * @param {string} text
   */
  #type(text) {
    if (!this.isUsersTurn || this.isLookingBack) return false;
    if (!hasPits(this.state)) return this.#play(text);
    const move = this.state.legal_moves.find(({ pit }) => String(pit) === text);
    return move ? this.#play(move.move) : false;
  }

  /** @param {string} move */
  #play(move) {
    return this.#goTo([...this.state.played, move]);
  }

  /**
   * Resolves to whether the server took the moves. If it did not, the game stays as it was.
   * @param {string[]} moves One more than were played, or fewer.
   */
  async #goTo(moves) {
    const signal = this.#nextTurn();
    this.#nextAside();
    this.clocks?.stop();
    this.board.freeze();
    if (this.remark?.kind !== "unproven" || this.isUsersTurn) this.#say(undefined);
    try {
      const state = await persist(() => getState({ ...setupOf(this.state), moves }, signal), signal);
      this.#setClocks(moves.length);
      this.#arrive(state);
      return true;
    } catch (error) {
      this.#fail(error, () => this.#goTo(moves));
      return false;
    }
  }

  /** @param {number} plies How many moves the game is about to have. */
  #setClocks(plies) {
    const { played, mover } = this.state;
    if (plies > played.length) return this.clocks?.press(mover, plies);
    for (let ply = played.length, side = opponent(mover); ply > plies; ply--, side = opponent(side)) {
      this.clocks?.takeBack(side, ply);
    }
  }

  /**
   * @param {unknown} error
   * @param {() => unknown} again
   */
  #fail(error, again) {
    if (isAbort(error)) return;
    this.viewed = this.state.played.length;
    this.board.show(this.state, { interactive: this.isUsersTurn });
    if (this.isUsersTurn) this.#startClock();
    this.#say({ kind: "failure", text: errorText(error), retry: () => this.#input.addIfIdle(again) });
  }

  /**
   * Shows a state, and begins its turn. No input waits for that.
   * @param {State} state
   */
  async #arrive(state) {
    const signal = this.#nextTurn();
    this.#nextAside();
    const isOneOn = state.played.length > this.state.played.length;
    const animate = isOneOn && !this.isLookingBack;
    this.state = state;
    this.viewed = state.played.length;
    const shown = this.board.show(state, { animate, interactive: this.isUsersTurn });
    this.#say(isOneOn && this.remark?.kind === "unproven" ? this.remark : undefined);
    if (this.isOver) return;
    if (this.isUsersTurn) return shown.then(() => void (signal.aborted || this.#startClock()));
    try {
      const delay = shown.then(() => pause(animates() ? REPLY_DELAY_MS : 0, signal));
      const choice = await persist(() => this.#think(signal), signal);
      await delay;
      this.#input.add(() => signal.aborted || this.#reply(choice));
    } catch (error) {
      this.#fail(error, () => this.begin());
    }
  }

  /** @param {Choice} choice */
  #reply({ move, proven }) {
    const guessed = this.terms.level === FULL_STRENGTH && canBeSolved(this.state.game) && !proven;
    this.remark = guessed ? { kind: "unproven" } : undefined;
    return this.#play(move.move);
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
    const onDownload = () => this.clocks?.stop();
    return choose({ ...setupOf(this.state), level, ...time }, { signal, onProgress, onDownload });
  }

  /** The clocks wait for the first move. */
  #startClock() {
    if (this.state.played.length > 0) this.clocks?.start(this.state.mover);
  }

  /** @param {Forfeit} forfeit */
  #end(forfeit) {
    if (this.isOver) return;
    this.forfeit = forfeit;
    this.clocks?.stop();
    this.begin();
  }

  /** @param {Remark | undefined} remark */
  #say(remark) {
    this.remark = remark;
    this.#onChange();
  }
}
