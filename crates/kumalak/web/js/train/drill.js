// One drill: a task on the board, the choice of its series, and the way to the next.

/** @import { Drill, DrillTask, TaskName } from "../api-types.js" */
/** @import { Page, Visit } from "../router.js" */
/** @import { Place } from "./progress.js" */
import { getRuling, getTask } from "../api-training.js";
import { Challenge, following } from "../coach/challenge.js";
import { dotted } from "../coach/parts.js";
import { persist } from "../connection.js";
import { gameName } from "../games.js";
import { t } from "../i18n.js";
import { address, BadLink, readPart } from "../links.js";
import { navigate, replaceAddress } from "../router.js";
import { button, choices, field, select, withSingleClicks } from "../ui/controls.js";
import { fill, h, times } from "../ui/dom.js";
import { showError } from "../ui/notices.js";
import { newestOnly } from "../ui/timing.js";
import { Progress } from "./progress.js";
import { Quiz } from "./question.js";

class DrillPage {
  #drill;
  #series;
  #progress;
  #nextTask;
  #main = h("div", { class: "stage-main" });
  #task = h("section", { class: "card padded stack" });
  #levels = h("div");
  #tally = h("p", { class: "muted small tally" });

  /**
   * @param {Drill[]} drills Those of one kind.
   * @param {Drill} drill
   * @param {string | undefined} theme
   * @param {AbortSignal} signal
   */
  constructor(drills, drill, theme, signal) {
    const { kind, game, themes } = drill;
    this.#drill = drill;
    this.#series = { kind, game, theme };
    this.#progress = new Progress(this.#series);
    this.#nextTask = newestOnly(signal);
    const open = (/** @type {object} */ change) => navigate(address(`/train/${kind}`, { game, theme, ...change }));
    const games = drills.map(({ game }) => ({ value: game, label: gameName(game) }));
    const topics = themes.map((value) => ({ value, label: t(`drill-theme-${value}`) }));
    const options = h(
      "section",
      { class: "card padded stack" },
      theme && choices(t("drill-theme"), topics, theme, (theme) => open({ theme })),
      this.#levels,
      games.length > 1 &&
        field(
          t("coach-filter-game"),
          select(games, game, (game) => open({ game })),
        ),
      this.#tally,
    );
    const head = h(
      "div",
      { class: "stage-head" },
      h("h1", {}, t(`drill-${kind}`)),
      button(t("drill-all"), { kind: "quiet", href: "/train" }),
    );
    this.element = h(
      "div",
      { class: "stage puzzles drill" },
      head,
      this.#main,
      withSingleClicks(h("div", { class: "panel stack" }, this.#task, options)),
    );
  }

  /**
   * @param {number} [level]
   * @param {number} [n]
   */
  async begin(level, n) {
    if (level && !n) this.#progress.choose(level);
    await this.#ask(n ? { level: level ?? 1, n } : level ? this.#progress.fresh() : this.#upcoming());
  }

  #upcoming() {
    return this.#progress.due[0] ?? this.#progress.fresh();
  }

  /** @param {Place} place */
  async #ask({ level, n }) {
    const [signal, name] = [this.#nextTask(), { ...this.#series, level, n }];
    const task = await persist(() => getTask(name, signal), signal);
    const isAgain = this.#progress.isMissed({ level, n });
    const next = button(t("drill-next"), {
      icon: "next",
      onclick: () => {
        record(false);
        this.#ask(this.#upcoming()).catch(showError);
      },
    });
    // The first slip counts, even if the user then leaves.
    let isRecorded = false;
    const record = (/** @type {boolean} */ clean) => {
      if (!isRecorded) this.#progress.record({ level, n }, clean, task.total ? 0 : this.#drill.levels);
      isRecorded = true;
      this.#drawTally(task, n);
    };
    /** @type {(solved: boolean, clean: boolean) => void} */
    const onEnd = (_, clean) => {
      record(clean);
      next.classList.add("primary");
      next.focus({ preventScroll: true });
    };
    const host = { onWrong: () => record(false), onShown: () => record(false), onEnd, signal };
    const { board, panel } = await (task.question ? Quiz.open(task, task.question, host) : challenge(task, name, host));
    const hadFocus = this.#task.contains(document.activeElement);
    panel.append(next);
    fill(this.#main, board.element);
    fill(this.#task, isAgain && h("p", { class: "again small" }, t("drill-again")), panel);
    this.element.dataset.task = `${level} ${n}`;
    replaceAddress(address(`/train/${name.kind}`, { ...name, kind: null }));
    this.#drawLevels(level);
    this.#drawTally(task, n);
    const first = this.#task.querySelector("input") ?? this.#main.querySelector("[tabindex='0']");
    if (hadFocus) /** @type {HTMLElement | null} */ (first)?.focus({ preventScroll: true });
  }

  /** @param {number} level */
  #drawLevels(level) {
    const hadFocus = this.#levels.contains(document.activeElement);
    const levels = times(this.#drill.levels, (index) => ({ value: String(index + 1), label: index + 1 }));
    fill(
      this.#levels,
      choices(t("drill-level"), levels, String(level), (value) => this.begin(Number(value)).catch(showError)),
    );
    if (hadFocus) /** @type {HTMLElement | null} */ (this.#levels.querySelector(":checked"))?.focus();
  }

  /**
   * @param {DrillTask} task
   * @param {number} n
   */
  #drawTally({ total }, n) {
    const { solved, missed } = this.#progress.kept;
    const place = total !== null && t("drill-place", { number: ((n - 1) % total) + 1, total });
    fill(
      this.#tally,
      dotted(
        place,
        t("drill-solved", { count: solved }),
        missed.length > 0 && t("drill-to-repeat", { count: missed.length }),
      ),
    );
  }
}

/**
 * @param {DrillTask} task
 * @param {TaskName} name
 * @param {Pick<import("../coach/challenge.js").Task, "onWrong" | "onShown" | "onEnd" | "signal">} host
 */
function challenge({ setup, moves, prompt, solution, point, answer }, name, host) {
  return Challenge.open({
    ...host,
    setup: { ...setup, moves },
    prompt,
    referee: solution
      ? following(solution)
      : (reached, _, move) => getRuling({ ...reached, task: name, move }, host.signal),
    answer: h("p", { class: "answer" }, answer ?? t(`drill-done-${name.kind}`)),
    point,
    keys: host.signal,
  });
}

/**
 * @param {Drill[]} drills Those of one kind.
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function drillPage(drills, { query, signal }) {
  const game = query.get("game") ?? drills[0].game;
  const drill = drills.find((drill) => drill.game === game);
  if (!drill) throw new BadLink(`game=${game.slice(0, 40)}`);
  const theme = readPart(query, "theme", new RegExp(`^(${drill.themes.join("|")})$`)) ?? drill.themes[0];
  const [level, n] = [
    readPart(query, "level", new RegExp(`^[1-${drill.levels}]$`)),
    readPart(query, "n", /^[1-9]\d{0,8}$/),
  ];
  const page = new DrillPage(drills, drill, theme, signal);
  await page.begin(Number(level) || undefined, Number(n) || undefined);
  return { title: t(`drill-${drill.kind}`), element: page.element };
}
