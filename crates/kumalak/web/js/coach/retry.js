// "Try again": the position before a mistake, to be played better.

/** @import { Setup, Why } from "../api-types.js" */
import { analyse } from "../api.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { showError } from "../ui/notices.js";
import { newestOnly } from "../ui/timing.js";
import { Challenge } from "./challenge.js";

/** A move that loses less expected score than this is no inaccuracy. */
const TOLERANCE = 0.05;
const JUDGING = { lines: 100, time_ms: 1000 };

/**
 * Whether a move is about as good as the best one.
 * @param {Setup} setup
 * @param {string} move
 * @param {AbortSignal} signal
 */
async function isGood(setup, move, signal) {
  const { lines } = await analyse({ ...setup, ...JUDGING }, { signal });
  const line = lines.find((line) => line.move === move);
  return line !== undefined && lines[0].expected_score - line.expected_score < TOLERANCE;
}

/** @typedef {{setup: Setup, label: string, why: Why, answer: string}} Fault `setup` is the game before it. */

/**
 * Asks for a better move at each of `faults` in turn.
 * @param {Fault[]} faults
 * @param {(index: number) => unknown} [onShow]
 */
export async function retry(faults, onShow) {
  const body = h("div", { class: "stack" });
  const dialog = openDialog(t("coach-try-again"), body);
  dialog.classList.add("retry");
  const nextFault = newestOnly();
  dialog.addEventListener("close", () => nextFault());

  /** @param {number} index */
  const ask = async (index) => {
    const signal = nextFault();
    const { setup, label, why, answer } = faults[index];
    const [[played], [best]] = [why.line, why.best_line];
    const onward =
      index + 1 < faults.length
        ? button(t("coach-next-mistake"), { icon: "next", onclick: () => ask(index + 1).catch(showError) })
        : button(t("coach-back-to-review"), { onclick: () => dialog.close() });
    const challenge = await Challenge.open({
      setup,
      prompt: t("coach-find-better", { move: label }),
      referee: async (_, __, move = best) => {
        const right = move === best || (move !== played && (await isGood(setup, move, signal)));
        return { right, text: null, best, reply: null, done: true };
      },
      played,
      answer: `${t("review-better")} ${answer}`,
      point: why,
      onEnd: () => {
        onward.classList.add("primary");
        onward.focus();
      },
      signal,
    });
    challenge.panel.append(onward);
    fill(body, challenge.board.element, challenge.panel);
    /** @type {SVGElement | null} */ (challenge.board.element.querySelector("[tabindex='0']"))?.focus();
    onShow?.(index);
  };
  await ask(0);
}
