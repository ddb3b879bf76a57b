// A pupil works through a set. The work is kept in the browser as it goes, and ends in a link to send back.

/** @import { Attempt, OpenedHomework } from "../api-types.js" */
/** @import { Page } from "../router.js" */
import { finishHomework, handIn } from "../api-training.js";
import { today } from "../coach/actions.js";
import { Challenge, following } from "../coach/challenge.js";
import { persist } from "../connection.js";
import { t } from "../i18n.js";
import { address } from "../links.js";
import { IS_SITE } from "../platform.js";
import { saveSetting, setting } from "../settings.js";
import { linkDetails } from "../sharing.js";
import { button, field, note, withSingleClicks } from "../ui/controls.js";
import { confirmAction } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { errorText, showError } from "../ui/notices.js";
import { newestOnly } from "../ui/timing.js";
import { LONGEST_NAME } from "./picker.js";

/**
 * @typedef {Attempt & {shown?: boolean, over?: boolean}} Going
 * @typedef {{name: string, attempts: Going[], finished?: string, sent?: string}} Kept
 *   `finished` is the date of the handing in, and `sent` the code that has reached the coach.
 */

/** The server's limit for one puzzle. */
const MOST_WRONG = 10;

class Work {
  element = withSingleClicks(h("div"));
  #homework;
  #nextStep;

  /**
   * @param {OpenedHomework} homework
   * @param {AbortSignal} signal
   */
  constructor(homework, signal) {
    this.#homework = homework;
    this.#nextStep = newestOnly(signal);
  }

  /**
   * It is read anew each time, since a link is easily opened in two tabs.
   * @returns {Kept}
   */
  get #kept() {
    const blank = { name: "", attempts: this.#homework.set.puzzles.map(() => ({ solved: false, wrong: [] })) };
    return { ...blank, ...JSON.parse(setting(`homework ${this.#homework.code}`) || "{}") };
  }

  /** @param {Partial<Kept>} changes */
  #keep(changes) {
    saveSetting(`homework ${this.#homework.code}`, JSON.stringify({ ...this.#kept, ...changes }));
  }

  /**
   * Goes to whatever is to be done next.
   * @param {number} [after] The puzzle that has been left.
   */
  goOn(after = -1) {
    const { name, attempts, finished } = this.#kept;
    if (!name) return this.#askName();
    const open = attempts.flatMap(({ over }, index) => (over ? [] : [index]));
    if (finished || open.length === 0) return this.#finish();
    return this.#ask(open.find((index) => index > after) ?? open[0]);
  }

  /** @param {(HTMLElement | false)[]} content */
  #showSheet(...content) {
    const title = h("h1", { tabindex: -1 }, this.#homework.set.title);
    fill(this.element, h("div", { class: "page narrow stack homework" }, title, content));
    title.focus({ preventScroll: true });
  }

  async #askName() {
    this.#nextStep();
    const attributes = {
      type: "text",
      maxlength: LONGEST_NAME,
      required: true,
      pattern: ".*\\S.*",
      autocomplete: "name",
    };
    const input = h("input", { ...attributes, value: setting("pupil") });
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      this.#keep({ name: input.value.trim() });
      saveSetting("pupil", this.#kept.name);
      this.goOn().catch(showError);
    };
    const count = h("p", {}, t("homework-welcome", { count: this.#kept.attempts.length }));
    const start = button(t("homework-start"), { kind: "primary", type: "submit" });
    this.#showSheet(
      h("form", { class: "card padded stack", onsubmit }, count, field(t("homework-your-name"), input), start),
    );
  }

  /** @param {number} index */
  async #ask(index) {
    const [signal, attempt] = [this.#nextStep(), () => this.#kept.attempts[index]];
    const { solution, ...setup } = this.#homework.set.puzzles[index];
    const next = button(t("drill-next"), {
      icon: "next",
      onclick: () => this.goOn(index).catch(showError),
    });
    const chips = h("div", { class: "chips", role: "group", "aria-label": t("coach-puzzles") });
    /** A puzzle that is over may be played again, but that changes nothing. */
    const change = (/** @type {Partial<Going>} */ changes) => {
      const { attempts } = this.#kept;
      if (!attempts[index].over) Object.assign(attempts[index], changes);
      this.#keep({ attempts });
      fill(chips, this.#chips(index));
    };
    const { board, panel } = await Challenge.open({
      setup,
      prompt: t("homework-ask", { count: (solution.length + 1) / 2 }),
      referee: following(solution),
      answer: solution.length > 1 && h("p", { class: "answer" }, solution.join(" ")),
      strict: true,
      onWrong: (plies, move) =>
        change({ wrong: [...attempt().wrong, /** @type {[number, string]} */ ([plies, move])].slice(0, MOST_WRONG) }),
      onShown: () => change({ shown: true }),
      onEnd: () => {
        change({ over: true, solved: !attempt().shown });
        next.classList.add("primary");
        next.focus({ preventScroll: true });
        // It arrives even if the pupil does not go on to the last page.
        if (this.#kept.attempts.every(({ over }) => over)) this.#send(signal).catch(showError);
      },
      keys: signal,
      signal,
    });
    fill(chips, this.#chips(index));
    panel.append(next);
    const finish = button(t("homework-hand-in"), { icon: "send", onclick: () => this.#finishEarly().catch(showError) });
    const cards = [panel, h("div", { class: "stack" }, chips, finish)].map((part) =>
      h("section", { class: "card padded" }, part),
    );
    const head = h("div", { class: "stage-head" }, h("h1", {}, this.#homework.set.title));
    const main = h("div", { class: "stage-main" }, board.element);
    fill(
      this.element,
      h("div", { class: "stage puzzles homework" }, head, main, h("div", { class: "panel stack" }, cards)),
    );
    /** @type {SVGElement | null} */ (main.querySelector("[tabindex='0']"))?.focus({ preventScroll: true });
  }

  /** @param {number} current */
  #chips(current) {
    return this.#kept.attempts.map(({ over, solved }, index) => {
      const attributes = {
        type: "button",
        "data-solved": over ? String(solved) : null,
        "aria-current": index === current,
      };
      const mark = solved && h("span", { class: "visually-hidden" }, t("coach-solved"));
      return h("button", { ...attributes, onclick: () => this.#ask(index).catch(showError) }, index + 1, mark);
    });
  }

  async #finishEarly() {
    const isWhole = this.#kept.attempts.every(({ over }) => over);
    if (isWhole || (await confirmAction(t("homework-early-question"), t("homework-hand-in")))) await this.#finish();
  }

  /** @param {AbortSignal} signal */
  async #send(signal) {
    const { name, finished: date = today(), attempts, sent } = this.#kept;
    this.#keep({ finished: date });
    const code = await persist(() => finishHomework(this.#homework.code, { name, date, attempts }), signal);
    // The site's library is the pupil's own.
    const arrival = sent === code || (!IS_SITE && (await persist(() => handIn(code), signal).catch(errorText)));
    if (arrival === true) this.#keep({ sent: code });
    return { code, arrival };
  }

  async #finish() {
    const { code, arrival } = await this.#send(this.#nextStep());
    const { name, attempts } = this.#kept;
    const score = t("homework-score", {
      solved: attempts.filter(({ solved }) => solved).length,
      total: attempts.length,
    });
    const startAgain = async () => {
      if (!(await confirmAction(t("homework-again-question"), t("homework-again")))) return;
      // The next pupil may be another.
      for (const name of [`homework ${this.#homework.code}`, "pupil"]) saveSetting(name, "");
      await this.goOn();
    };
    this.#showSheet(
      h(
        "section",
        { class: "card padded stack handed-in" },
        h("h2", {}, `${name} · ${score}`),
        typeof arrival === "string" && note(arrival, "warning"),
        note(t(arrival === true ? "homework-arrived" : "homework-send-back")),
        linkDetails(address("/homework", { result: code }), { qr: false }),
      ),
      h(
        "div",
        { class: "row" },
        button(t("drill-all"), { href: "/train" }),
        button(t("homework-again"), { kind: "quiet", onclick: startAgain }),
      ),
    );
  }
}

/**
 * @param {OpenedHomework} homework
 * @param {AbortSignal} signal
 * @returns {Promise<Page>}
 */
export async function workPage(homework, signal) {
  const work = new Work(homework, signal);
  await work.goOn();
  return { title: homework.set.title, element: work.element };
}
