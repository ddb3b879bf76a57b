// Puzzles from the library's games, to solve on the board or to print.

/** @import { Filter } from "../api-coach.js" */
/** @import { Exercises, ExerciseView, Progress } from "../api-types.js" */
/** @import { Render } from "../router.js" */
import { findPuzzles, listPlayers } from "../api-coach.js";
import { t } from "../i18n.js";
import { address, readPart } from "../links.js";
import { navigate, replaceAddress } from "../router.js";
import { saveSetting, setting } from "../settings.js";
import { inTurn } from "../tab-turns.js";
import { button, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { showError } from "../ui/notices.js";
import { newestOnly } from "../ui/timing.js";
import { Challenge, following } from "./challenge.js";
import { emptyState, progressBar, troublesNote } from "./parts.js";
import { Worksheet } from "./worksheet.js";

/**
 * Names a puzzle, and the setting that says whether it was solved. Its position outlasts its game's number.
 * @param {ExerciseView} puzzle
 */
function keyOf({ game, rule, ending, start }) {
  return ["solved", game, rule, ending, start].join(" ");
}

class PuzzleSet {
  #filter;
  #found;
  #signal;
  #index = 0;
  #nextPuzzle;
  #nextSearch;
  #searching = false;
  #main = h("div", { class: "stage-main" });
  #task = h("section", { class: "card padded stack" });
  #chips = h("div", { class: "chips", role: "group", "aria-label": t("coach-puzzles") });
  #finder = h("div", { class: "stack" });
  #troubles = h("div", { class: "problem-slot" });
  #worksheet;
  #set = h("section", { class: "card padded stack" }, this.#chips, this.#finder);

  /**
   * @param {Filter} filter
   * @param {Exercises} found
   * @param {string | null} sheet The puzzles chosen for the worksheet.
   * @param {HTMLElement} head
   * @param {AbortSignal} signal
   */
  constructor(filter, found, sheet, head, signal) {
    this.#filter = filter;
    this.#found = found;
    this.#signal = signal;
    this.#nextPuzzle = newestOnly(signal);
    this.#nextSearch = newestOnly(signal);
    this.#worksheet = new Worksheet(filter, sheet, () => this.#keepInAddress());
    this.#worksheet.offer(found.puzzles);
    this.#set.append(this.#worksheet.element);
    this.element = h(
      "div",
      { class: "stage puzzles" },
      head,
      this.#main,
      h("div", { class: "panel stack" }, this.#task, this.#set),
    );
    this.#draw();
  }

  /** @param {number} index */
  async ask(index) {
    const puzzle = this.#found.puzzles[index];
    if (!puzzle) return;
    const { game, rule, ending, start, task, solution, played, answer, comment, point, source, id, ply } = puzzle;
    const signal = this.#nextPuzzle();
    const next = button(t("coach-next-puzzle"), {
      icon: "next",
      class: "button next-puzzle",
      onclick: () => this.#advance(),
    });
    const challenge = await Challenge.open({
      setup: { game, rule, ending, start },
      prompt: task,
      referee: following([solution]),
      played,
      point,
      answer: [h("p", { class: "answer" }, answer), h("p", { class: "muted small" }, comment)],
      onEnd: (solved) => {
        saveSetting(keyOf(puzzle), String(solved));
        this.#draw();
        next.classList.add("primary");
        next.focus();
      },
      keys: signal,
      signal,
    });
    const hadFocus = this.element.contains(document.activeElement);
    this.#index = index;
    this.#keepInAddress();
    challenge.panel.append(next);
    fill(this.#main, challenge.board.element);
    fill(this.#task, challenge.panel, h("a", { class: "small", href: address("/review", { id, ply }) }, source));
    this.#draw();
    if (hadFocus) /** @type {SVGElement | null} */ (this.#main.querySelector("[tabindex='0']"))?.focus();
  }

  #keepInAddress() {
    const n = this.#index > 0 ? this.#index + 1 : null;
    replaceAddress(address("/puzzles", { ...this.#filter, n, sheet: this.#worksheet.choice }));
  }

  #advance() {
    this.ask((this.#index + 1) % this.#found.puzzles.length).catch(showError);
  }

  async search() {
    this.#searching = true;
    this.#draw();
    const stop = button(t("coach-stop"), { onclick: () => this.#nextSearch() });
    const bar = h("div");
    fill(this.#finder, bar, stop);
    const onProgress = (/** @type {Progress} */ { done, total }) =>
      fill(bar, progressBar(t("puzzle-progress"), done, total));
    const onUpdate = (/** @type {Exercises} */ found) => this.#take(found);
    const find = (/** @type {AbortSignal} */ signal) => {
      fill(bar, progressBar(t("puzzle-progress")));
      return findPuzzles(this.#filter, true, { signal, onProgress, onUpdate });
    };
    const onWait = () => fill(bar, progressBar(t("page-other-tabs")));
    const found = await inTurn(find, this.#nextSearch(), onWait).catch(showError);
    this.#searching = false;
    this.#take(found ?? this.#found);
  }

  /** @param {Exercises} found */
  #take(found) {
    const asked = this.#found.puzzles[this.#index];
    this.#found = found;
    this.#worksheet.offer(found.puzzles);
    this.#index = asked ? found.puzzles.findIndex((puzzle) => keyOf(puzzle) === keyOf(asked)) : 0;
    this.#draw();
    if (!asked) this.ask(0).catch(showError);
    else if (!this.#signal.aborted) this.#keepInAddress();
  }

  #draw() {
    const { puzzles, unsearched, troubles } = this.#found;
    fill(this.#troubles, troublesNote(troubles));
    const chips = puzzles.map((puzzle, index) => {
      const solved = setting(keyOf(puzzle));
      const attributes = { type: "button", "data-solved": solved, "aria-current": index === this.#index };
      const mark = solved === "true" && h("span", { class: "visually-hidden" }, t("coach-solved"));
      return h("button", { ...attributes, onclick: () => this.ask(index).catch(showError) }, index + 1, mark);
    });
    fill(this.#chips, chips);
    const none = puzzles.length === 0;
    const canSearch = unsearched > 0;
    this.#task.hidden = this.#chips.hidden = none;
    this.element.classList.toggle("none", none);
    this.element.classList.toggle("single", puzzles.length === 1);
    if (!this.#searching) {
      const find = button(t("coach-find-puzzles"), {
        icon: "analyse",
        kind: none ? "primary" : undefined,
        onclick: () => this.search(),
      });
      fill(
        this.#finder,
        canSearch && [h("p", { class: "muted small" }, t("coach-unsearched", { count: unsearched })), find],
      );
    }
    if (!none) return void this.#chips.after(this.#finder, this.#troubles);
    const add = button(t("coach-add-games"), { icon: "upload", href: "/import" });
    fill(
      this.#main,
      emptyState("hint", t(canSearch ? "coach-puzzles-text" : "coach-no-puzzles"), canSearch ? this.#finder : add),
      this.#troubles,
    );
  }
}

/** @type {Render} */
export const renderPuzzles = async ({ query, signal }) => {
  const id = readPart(query, "id", /^\d{1,15}$/);
  const filter = id ? { id } : { player: query.get("player") };
  const [found, players] = await Promise.all([findPuzzles(filter, false, { signal }), listPlayers(signal)]);

  const title = t("coach-puzzles");
  const known = filter.player && !players.includes(filter.player) ? [filter.player, ...players] : players;
  const names = [{ value: "", label: t("coach-everyone") }, ...known.map((value) => ({ value, label: value }))];
  const open = (/** @type {string} */ player) => navigate(address("/puzzles", { player }));
  const scope = id
    ? button(t("coach-all-puzzles"), { kind: "quiet", href: "/puzzles" })
    : players.length > 0 && select(names, filter.player ?? "", open, { "aria-label": t("coach-filter-player") });
  const head = h("div", { class: "stage-head" }, h("h1", {}, title), scope);
  const set = new PuzzleSet(filter, found, query.get("sheet"), head, signal);
  await set.ask(Math.min(Number(readPart(query, "n", /^[1-9]\d*$/) ?? 1), found.puzzles.length) - 1);
  if (id && found.unsearched > 0) set.search();
  return { title, element: set.element };
};
