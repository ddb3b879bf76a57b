// The link to a worksheet, and the choice of the puzzles on it.

/** @import { Filter } from "../api-coach.js" */
/** @import { ExerciseView } from "../api-types.js" */
import { worksheetUrl } from "../api-coach.js";
import { t } from "../i18n.js";
import { button, setEnabled } from "../ui/controls.js";
import { fill, h, setAttributes } from "../ui/dom.js";

export class Worksheet {
  #filter;
  #onChoose;
  /** @type {string[]} Each puzzle's game and ply. */
  #places = [];
  /** @type {string[] | undefined} Until the user chooses, all are printed. */
  #chosen;
  #summary = h("summary");
  /** @type {HTMLInputElement} */
  #all = h("input", { type: "checkbox", onchange: () => this.#choose(this.#all.checked ? this.#places : []) });
  /** @type {HTMLElement} */
  #numbers = h("div", { class: "numbers", onchange: () => this.#choose(this.#ticked()) });
  #choice = h("details", {}, this.#summary, h("label", {}, this.#all, t("coach-all-puzzles")), this.#numbers);
  #print = button(t("coach-worksheet"), {
    icon: "print",
    href: "/",
    target: "_blank",
    onclick: (event) => this.#ticked().length === 0 && event.preventDefault(),
  });
  element = h("div", { class: "worksheet stack" }, this.#choice, this.#print);

  /**
   * @param {Filter} filter
   * @param {string | null} choice What {@link Worksheet.choice} was.
   * @param {() => unknown} onChoose
   */
  constructor(filter, choice, onChoose) {
    this.#filter = filter;
    this.#chosen = choice?.split(",");
    this.#onChoose = onChoose;
  }

  /** The chosen puzzles as an address holds them, or nothing for all. */
  get choice() {
    return this.#chosen && (this.#ticked().join(",") || "none");
  }

  /** @param {ExerciseView[]} puzzles */
  offer(puzzles) {
    this.#places = puzzles.map(({ id, ply }) => `${id}-${ply}`);
    const boxes = this.#places.map((value, index) => {
      const name = t("coach-worksheet-puzzle", { number: index + 1 });
      const box = h("input", { type: "checkbox", value, "aria-label": name });
      return h("label", { title: puzzles[index].source }, box, index + 1);
    });
    fill(this.#numbers, boxes);
    this.element.hidden = puzzles.length === 0;
    this.#choice.hidden = puzzles.length === 1 && !this.#chosen;
    this.#show();
  }

  #boxes() {
    return [...this.#numbers.querySelectorAll("input")];
  }

  #ticked() {
    return this.#boxes().flatMap((box) => (box.checked ? [box.value] : []));
  }

  /** @param {string[]} places */
  #choose(places) {
    this.#chosen = places.length === this.#places.length ? undefined : places;
    this.#show();
    this.#onChoose();
  }

  #show() {
    for (const box of this.#boxes()) box.checked = this.#chosen?.includes(box.value) ?? true;
    const [count, all] = [this.#ticked().length, this.#places.length];
    this.#all.checked = count === all;
    this.#all.indeterminate = count > 0 && count < all;
    fill(this.#summary, t("coach-worksheet-choice", { count, all }));
    setEnabled(this.#print, count > 0);
    setAttributes(this.#print, { href: worksheetUrl({ ...this.#filter, puzzles: this.choice }) });
  }
}
