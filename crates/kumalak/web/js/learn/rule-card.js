// One rule, beside a board on which its example can be played.

/** @import { Setup, Topic } from "../api-types.js" */
import { getState } from "../api.js";
import { Board, boardPicture } from "../board/board.js";
import { t } from "../i18n.js";
import { button, note } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * @param {string} game
 * @param {Topic} rule
 * @param {AbortSignal} signal
 */
export async function ruleCard(game, { topic, reading, figure, example }, signal) {
  const key = `learn-${game}-${topic}`;
  const text = h(
    "div",
    { class: "stack" },
    h("h3", {}, t(`learn-topic-${topic}`)),
    h("p", {}, t(key)),
    reading && note([h("b", {}, t("learn-reading")), " ", t(`${key}-reading`)]),
  );
  if (!figure) return h("div", { class: "card padded learn-rule" }, text);
  return h("div", { class: "card padded learn-rule" }, text, await illustration({ game, ...figure }, example, signal));
}

/**
 * @param {Setup} setup
 * @param {string | null} example
 * @param {AbortSignal} signal
 */
async function illustration(setup, example, signal) {
  const [reached, after] = await Promise.all([
    getState(setup, signal),
    example ? getState({ ...setup, moves: [...(setup.moves ?? []), example] }, signal) : undefined,
  ]);
  const before = { ...reached, last: null };
  if (!after?.last) return h("figure", {}, boardPicture(before));

  const { move } = after.last;
  const board = new Board();
  const toggle = button("", { onclick: () => show(!played) });
  let played = false;
  /** @param {boolean} play */
  function show(play) {
    played = play;
    const label = play ? t("learn-show-before") : t("learn-show-move");
    fill(toggle, icon(play ? "undo" : "play"), h("span", {}, label));
    board.show((play && after) || before, { animate: play });
    if (!play) board.mark([{ move, kind: "best" }]);
  }
  show(false);
  return h("figure", {}, board.element, h("figcaption", {}, toggle));
}
