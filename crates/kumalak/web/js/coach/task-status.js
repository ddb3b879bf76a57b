// The words beside a task's board: what is asked, and how the last try went.

/** @import { Side } from "../api-types.js" */
/** @import { Child } from "../ui/dom.js" */
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const ICONS = /** @type {const} */ ({ right: "check", wrong: "close", given: "hint" });

export class TaskStatus {
  element = h("div", { class: "challenge-status", role: "status" });
  #side;

  /** @param {Side} side The user's. */
  constructor(side) {
    this.#side = side;
  }

  /**
   * @param {"asking" | "right" | "wrong" | "given"} mood
   * @param {string} headline
   * @param {Child} text
   */
  say(mood, headline, text) {
    const badge = mood === "asking" ? h("span", { class: `side-dot ${this.#side}` }) : icon(ICONS[mood]);
    this.element.dataset.mood = mood;
    fill(this.element, badge, h("div", {}, h("b", {}, headline), h("div", {}, text)));
  }
}
