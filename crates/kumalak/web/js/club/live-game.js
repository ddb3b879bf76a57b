// One browser's part in a live game: it follows the room, and sends its player's moves.

/** @import { Room, SeenRoom, Side, State } from "../api-types.js" */
import { ApiError, getState, isAbort } from "../api.js";
import { actInRoom, roomPath } from "../api-club.js";
import { Board } from "../board/board.js";
import { persist } from "../connection.js";
import { hasPits, setupOf } from "../games.js";
import { InputQueue } from "../ui/input-queue.js";
import { errorText, showError } from "../ui/notices.js";
import { newestOnly } from "../ui/timing.js";
import { notePlaying } from "./fair-play.js";
import { follow } from "./following.js";
import { RoomClocks } from "./room-clocks.js";

/**
 * @param {Room} room
 * @param {number} [plies]
 */
export function setupAt(room, plies) {
  return setupOf({ ...room, played: room.moves.slice(0, plies) });
}

/**
 * Answers and events travel apart, so either may be the older.
 * @param {Room} room
 */
function progress({ moves, stage }) {
  return moves.length + Number(stage === "over");
}

export class LiveGame {
  clocks = new RoomClocks();
  /** @type {string | undefined} Why the room can no longer be followed. */
  failure;
  /** @type {number | undefined} How many moves the user has gone back to. */
  #earlier;
  #isSending = false;
  /** @type {Promise<unknown>} */
  #drawn = Promise.resolve();
  #input;
  #nextState;
  #signal;
  #onChange;

  /**
   * @param {SeenRoom} room
   * @param {State} state The one on the board, which may be behind the room.
   * @param {{seat: string | null, signal: AbortSignal, onChange: () => void}} options
   */
  constructor(room, state, { seat, signal, onChange }) {
    /** @type {Room} */
    this.room = room;
    this.state = state;
    /** @type {Side | undefined} A watcher has none. */
    this.side = room.side;
    this.seat = room.side ? seat : null;
    this.#signal = signal;
    this.#onChange = onChange;
    this.#nextState = newestOnly(signal);
    this.#input = new InputQueue(signal, showError);
    const playing = {
      onMove: (/** @type {string} */ move) => this.#input.addIfIdle(() => this.#play(move)),
      onType: (/** @type {string} */ text) => this.#input.addIfIdle(() => this.#type(text)),
      showsLanding: () => false,
      keys: signal,
    };
    this.board = new Board({ ...(room.side && playing), flipped: hasPits(state) && room.side === "black" });
    signal.addEventListener("abort", () => this.clocks.stop());
  }

  get viewed() {
    return this.#earlier ?? this.room.moves.length;
  }

  get isLookingBack() {
    return this.#earlier !== undefined;
  }

  get isUsersTurn() {
    return this.room.stage === "playing" && this.room.mover === this.side && !this.failure;
  }

  begin() {
    this.#take(this.room);
    let isFresh = false;
    const listener = {
      signal: this.#signal,
      onConnect: () => {
        isFresh = true;
      },
      onRoom: (/** @type {Room} */ room) => {
        // What a new connection says first stands, even if a power cut has taken moves back.
        if ((isFresh && !this.#isSending) || progress(room) >= progress(this.room)) this.#take(room);
        isFresh = false;
      },
      onBreak: () => this.clocks.stop(),
    };
    const query = { seat: this.seat, stay: true };
    follow(`${roomPath(this.room.room)}/events`, { query }, listener).catch((error) => this.#fail(error));
  }

  /** @param {number} plies Shows an earlier position, or the current one again. */
  view(plies) {
    this.#earlier = plies < this.room.moves.length ? Math.max(0, plies) : undefined;
    this.#drawn = this.#draw();
  }

  /**
   * @param {"resign" | "draw" | "rematch" | "close"} step
   * @param {{decline?: boolean}} [details]
   */
  act(step, details = {}) {
    this.#send(step, details).catch(showError);
  }

  /** An offer of a rematch is taken back, or a game could begin without its player. */
  leave() {
    const { room, rematch_offer } = this.room;
    if (rematch_offer === this.side) actInRoom(room, "rematch", { seat: this.seat, decline: true }).catch(showError);
  }

  /**
   * @param {Parameters<typeof actInRoom>[1]} step
   * @param {Parameters<typeof actInRoom>[2]} details
   */
  async #send(step, details) {
    try {
      const room = await persist(() => actInRoom(this.room.room, step, { seat: this.seat, ...details }), this.#signal);
      if (progress(room) > progress(this.room)) this.#take(room);
    } catch (error) {
      if (error instanceof ApiError && error.code === "club-not-your-seat") {
        notePlaying(this.room.room, null);
        this.side = undefined;
        this.seat = null;
        this.#onChange();
      }
      throw error;
    }
  }

  /** @param {string} text */
  #type(text) {
    if (!hasPits(this.state)) return this.#play(text);
    const move = this.state.legal_moves.find(({ pit }) => String(pit) === text);
    return move ? this.#play(move.move) : false;
  }

  /** @param {string} move */
  async #play(move) {
    const plies = this.room.moves.length;
    if (!this.isUsersTurn || this.isLookingBack || this.state.played.length !== plies) return false;
    this.#isSending = true;
    this.board.freeze();
    try {
      await this.#send("move", { ply: plies + 1, move });
    } finally {
      this.#isSending = false;
      // If the move was refused, the board takes another.
      if (this.room.moves.length === plies) this.#drawn = this.#draw();
    }
    await this.#drawn;
  }

  /** @param {Room} room */
  #take(room) {
    const before = this.room;
    this.room = room;
    if (room.clock) this.clocks.show(room.clock);
    if (this.seat) notePlaying(room.room, room.stage === "playing" ? this.seat : null);
    if (room.moves.length !== before.moves.length && this.isUsersTurn) this.#earlier = undefined;
    // An offer must not clear the counters that the user is selecting.
    if (room === before || room.stage !== before.stage || progress(room) !== progress(before)) {
      this.#drawn = this.#draw();
    } else this.#onChange();
  }

  async #draw() {
    const [signal, plies] = [this.#nextState(), this.viewed];
    const animate = plies === this.state.played.length + 1 && !this.isLookingBack;
    this.#onChange();
    try {
      if (plies !== this.state.played.length) {
        this.board.freeze();
        this.state = await persist(() => getState(setupAt(this.room, plies), signal), signal);
      }
      this.board.show(this.state, { animate, interactive: this.isUsersTurn && !this.isLookingBack });
      this.#onChange();
    } catch (error) {
      showError(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    if (isAbort(error)) return;
    this.failure = errorText(error);
    this.board.freeze();
    this.#onChange();
  }
}
