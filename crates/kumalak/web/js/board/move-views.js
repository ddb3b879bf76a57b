/** @import { MoveView, State } from "../api-types.js" */
/** @import { Picture } from "./board.js" */
import { getEffects } from "../api.js";
import { setupOf } from "../games.js";
import { showError } from "../ui/notices.js";

const MOST_ASKED = 100;

/** What the moves of one position do. A list of legal moves may be cut short, and then the server is asked. */
export class MoveViews {
  /** @type {Map<string, MoveView | undefined>} A move with no view is being asked about. */
  #known;
  #picture;
  #onLearnt;

  /**
   * @param {Picture} picture
   * @param {() => void} onLearnt Is called when more moves can be found.
   */
  constructor(picture, onLearnt) {
    this.#known = new Map(picture.legal_moves?.map((view) => [view.move, view]));
    this.#picture = picture;
    this.#onLearnt = onLearnt;
  }

  /**
   * The marks whose moves are known so far, each with what its move does.
   * @template Kind
   * @param {{move: string, kind: Kind}[]} marks
   */
  resolve(marks) {
    const missing = marks.map(({ move }) => move).filter((move) => !this.#known.has(move));
    if (missing.length > 0 && this.#picture.truncated) this.#learn(missing.slice(0, MOST_ASKED));
    return marks.flatMap(({ move, kind }) => {
      const view = this.#known.get(move);
      return view ? [{ move: view, kind }] : [];
    });
  }

  /** @param {string[]} moves */
  async #learn(moves) {
    for (const move of moves) this.#known.set(move, undefined);
    try {
      const views = await getEffects({ ...setupOf(/** @type {State} */ (this.#picture)), of: moves });
      for (const [index, move] of moves.entries()) this.#known.set(move, views[index]);
      this.#onLearnt();
    } catch (error) {
      for (const move of moves) this.#known.delete(move);
      showError(error);
    }
  }
}
