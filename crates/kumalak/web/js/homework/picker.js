// The coach picks puzzles for a set: shipped ones by theme and level, and those of the library's games.

/** @import { HomeworkPuzzle, Origin } from "../api-types.js" */
/** @import { Page } from "../router.js" */
import { getState } from "../api.js";
import { findPuzzles } from "../api-coach.js";
import { getDrills, getTask, keepHomework } from "../api-training.js";
import { boardPicture } from "../board/board.js";
import { today } from "../coach/actions.js";
import { dotted, progressBar } from "../coach/parts.js";
import { hasPits, rulesSummary, sideName } from "../games.js";
import { t } from "../i18n.js";
import { address } from "../links.js";
import { navigate } from "../router.js";
import { button, choices, field, note, setEnabled } from "../ui/controls.js";
import { fill, h, times } from "../ui/dom.js";
import { errorText, showError, toast } from "../ui/notices.js";
import { newestOnly } from "../ui/timing.js";

/** @typedef {{puzzle: HomeworkPuzzle, about: string}} Offer */

/** The server's limits. */
const MOST_PUZZLES = 20;
export const LONGEST_NAME = 60;
const PAGE_SIZE = 6;
const OWN = "own";

/** @type {(origin: Origin, solution: string[]) => HomeworkPuzzle} */
function puzzleOf({ game, rule, ending, start }, solution) {
  return { game, rule, ending, start, solution };
}

class Picker {
  /** @type {Map<string, HomeworkPuzzle>} */
  #chosen = new Map();
  #theme;
  #level = 1;
  #shown = 0;
  #nextLoad;
  #cards = h("div", { class: "offers" });
  #finder = h("div", { class: "problem-slot" });
  #more = button(t("homework-more"), { icon: "plus", onclick: () => this.#load().catch(showError) });
  #title = h("input", { type: "text", maxlength: LONGEST_NAME, required: true, value: t("homework-title") });
  #make = button("", { kind: "primary", type: "submit" });
  #problem = h("div", { class: "problem-slot" });
  #levels;

  /**
   * @param {{themes: string[], levels: number}} shipped
   * @param {AbortSignal} signal
   */
  constructor({ themes, levels }, signal) {
    this.#theme = themes[0];
    this.#nextLoad = newestOnly(signal);
    const sources = [
      ...themes.map((value) => ({ value, label: t(`drill-theme-${value}`) })),
      { value: OWN, label: t("drill-own-puzzles") },
    ];
    const numbers = times(levels, (index) => ({ value: String(index + 1), label: index + 1 }));
    this.#levels = choices(t("drill-level"), numbers, "1", (level) =>
      this.show(this.#theme, Number(level)).catch(showError),
    );
    const source = choices(t("drill-theme"), sources, this.#theme, (theme) =>
      this.show(theme, this.#level).catch(showError),
    );
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#send();
    };
    this.element = h(
      "form",
      { class: "page narrow stack", onsubmit },
      h("h1", {}, t("homework-new")),
      h("div", { class: "card padded stack" }, field(t("homework-set-name"), this.#title), source, this.#levels),
      this.#cards,
      this.#more,
      this.#finder,
      h("div", { class: "stack make-set" }, this.#problem, this.#make),
    );
    this.#count();
  }

  /**
   * @param {string} theme
   * @param {number} level
   */
  show(theme, level) {
    [this.#theme, this.#level, this.#shown] = [theme, level, 0];
    this.#levels.hidden = theme === OWN;
    fill(this.#cards);
    return this.#load();
  }

  async #load() {
    const signal = this.#nextLoad();
    const { offers, total, unsearched } = await (this.#theme === OWN ? this.#own(signal) : this.#shipped(signal));
    const cards = await Promise.all(offers.map((offer) => this.#card(offer, signal)));
    signal.throwIfAborted();
    this.#shown += offers.length;
    this.#cards.append(...cards);
    const find = button(t("coach-find-puzzles"), { icon: "analyse", onclick: () => this.#search().catch(showError) });
    const offer = unsearched > 0 && note([h("p", {}, t("coach-unsearched", { count: unsearched })), find]);
    fill(this.#finder, offer || (total === 0 && note(t("coach-no-puzzles"))));
    this.#more.hidden = this.#shown >= total;
  }

  /** Looks for puzzles in some more of the library's games. */
  async #search() {
    const signal = this.#nextLoad();
    /** @param {{done?: number, total?: number}} progress */
    const onProgress = ({ done, total }) => fill(this.#finder, progressBar(t("puzzle-progress"), done, total));
    onProgress({});
    await findPuzzles({}, true, { signal, onProgress }).finally(() => signal.aborted || this.show(OWN, this.#level));
  }

  /** @param {AbortSignal} signal */
  async #own(signal) {
    const { puzzles, unsearched } = await findPuzzles({}, false, { signal });
    const offers = puzzles.slice(this.#shown, this.#shown + PAGE_SIZE);
    return {
      offers: offers.map((it) => ({ puzzle: puzzleOf(it, [it.solution]), about: it.source })),
      total: puzzles.length,
      unsearched,
    };
  }

  /** @param {AbortSignal} signal */
  async #shipped(signal) {
    const name = { kind: /** @type {const} */ ("puzzles"), theme: this.#theme, level: this.#level };
    const tasks = await Promise.all(
      times(PAGE_SIZE, (index) => getTask({ ...name, n: this.#shown + index + 1 }, signal)),
    );
    const total = tasks[0].total ?? 0;
    const offers = tasks
      .slice(0, total - this.#shown)
      .map(({ setup, solution }) => ({ puzzle: puzzleOf(setup, solution ?? []), about: "" }));
    return { offers, total, unsearched: 0 };
  }

  /**
   * @param {Offer} offer
   * @param {AbortSignal} signal
   */
  async #card({ puzzle, about }, signal) {
    const [state, key] = [await getState(puzzle, signal), JSON.stringify(puzzle)];
    const box = h("input", { type: "checkbox", checked: this.#chosen.has(key) });
    box.addEventListener("change", () => {
      if (!box.checked) this.#chosen.delete(key);
      else if (this.#chosen.size < MOST_PUZZLES) this.#chosen.set(key, puzzle);
      else toast(t("error-homework-size", { limit: MOST_PUZZLES }), "warning");
      box.checked = this.#chosen.has(key);
      this.#count();
    });
    const picture = boardPicture(state, { flipped: hasPits(state) && state.mover === "black" });
    const text = dotted(rulesSummary(state), sideName(state.game, state.mover), puzzle.solution.join(" "), about);
    return h("label", { class: "card offered" }, picture, h("span", { class: "small" }, box, h("span", {}, text)));
  }

  #count() {
    fill(this.#make, t("homework-make", { count: this.#chosen.size }));
    setEnabled(this.#make, this.#chosen.size > 0);
  }

  async #send() {
    if (this.#chosen.size === 0) return;
    try {
      const set = await keepHomework({ title: this.#title.value, date: today(), puzzles: [...this.#chosen.values()] });
      await navigate(address("/homework/results", { set }));
    } catch (error) {
      fill(this.#problem, note(errorText(error), "warning"));
    }
  }
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Page>}
 */
export async function pickerPage(signal) {
  const [shipped] = (await getDrills(signal)).filter(({ kind }) => kind === "puzzles");
  const picker = new Picker(shipped, signal);
  await picker.show(shipped.themes[0], 1);
  return { title: t("homework-new"), element: picker.element };
}
