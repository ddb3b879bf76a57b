// The position editor. The server says whether what stands on the board is a position.

/** @import { Board as BoardData, Setup, State } from "../api-types.js" */
/** @import { Render } from "../router.js" */
/** @import { Changed, Form } from "./forms.js" */
import { checkBoard, getState, isAbort } from "../api.js";
import { Board } from "../board/board.js";
import { gameSwitch } from "../game-switch.js";
import { gameInfo, gameName, setupOf } from "../games.js";
import { t } from "../i18n.js";
import { gameLink, readSetup } from "../links.js";
import { gameOf } from "../problems.js";
import { navigate, replaceAddress } from "../router.js";
import { ruleFields } from "../rule-fields.js";
import { copyText } from "../ui/clipboard.js";
import { button, field, iconButton, notationInput, note, setEnabled } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { errorText } from "../ui/notices.js";
import { newestOnly } from "../ui/timing.js";
import { gridForm, heapsForm, rowsForm, stacksForm } from "./forms.js";
import { pitsForm } from "./pits-form.js";

/**
 * @param {Setup} setup
 * @param {BoardData} draft
 * @param {Changed} changed
 * @returns {Form}
 */
function formFor({ game, rule }, draft, changed) {
  const style = gameInfo(game).board;
  const tuzdykRules = style.kind === "pits" ? style.tuzdyk_rules : [];
  switch (draft.kind) {
    case "pits":
      return pitsForm(draft, changed, tuzdykRules.includes(rule || gameInfo(game).rules[0]));
    case "heaps":
      return heapsForm(draft, changed, style.kind === "matches");
    case "rows":
      return rowsForm(draft, changed);
    case "grid":
      return gridForm(draft, changed);
    case "stacks":
      return stacksForm(draft);
    default:
      return { fields: [] };
  }
}

/** @type {Render} */
export const renderEditor = async (visit) => {
  const game = gameOf(visit);
  const setup = readSetup(game.name, visit.query);
  const first = await getState(setup, visit.signal);
  const nextCheck = newestOnly(visit.signal);
  const fields = h("div", { class: "stack" });
  const problem = h("div", { class: "problem-slot" });
  const text = notationInput({ value: first.position, onchange: () => load(text.value) });
  let draft = first.board;
  /** @type {Form} */
  let form;
  /** @type {Promise<State | undefined>} The verdict on the newest draft. */
  let checked = Promise.resolve(first);

  /** @param {number} place */
  const onPick = (place) => {
    form.pick?.(place);
    changed({ rebuild: true });
  };
  const board = new Board(draft.kind === "heaps" ? {} : { onPick });
  /** @type {(page: "analysis" | "new") => () => Promise<void>} */
  const open = (page) => async () => {
    const state = await checked;
    if (state) navigate(gameLink(page, setupOf(state)));
  };
  const exits = [
    button(t("page-analyse"), { kind: "primary", icon: "analyse", onclick: open("analysis") }),
    button(t("page-play-from-here"), { icon: "play", onclick: open("new") }),
  ];

  /** @param {Promise<State>} request */
  const judge = async (request) => {
    try {
      const state = await request;
      text.value = state.position;
      fill(problem);
      for (const exit of exits) setEnabled(exit, true);
      replaceAddress(gameLink("editor", setupOf(state)));
      return state;
    } catch (error) {
      if (isAbort(error)) return;
      fill(problem, note(errorText(error), "warning"));
      for (const exit of exits) setEnabled(exit, false);
    }
  };
  const draw = (/** @type {boolean} */ rebuild) => {
    board.show({ game: game.name, board: structuredClone(draft) });
    if (!rebuild) return;
    const focused = document.activeElement?.id;
    form = formFor(setup, draft, changed);
    fill(fields, ...form.fields);
    if (focused) document.getElementById(focused)?.focus();
  };
  /** @type {Changed} */
  const changed = ({ rebuild = false } = {}) => {
    draw(rebuild);
    checked = judge(checkBoard({ game: game.name, rule: setup.rule, ending: setup.ending, board: draft }, nextCheck()));
  };
  /** @param {string | null} start */
  const load = async (start) => {
    checked = judge(getState({ ...setup, start, moves: [] }, nextCheck()));
    const state = await checked;
    if (!state) return;
    draft = state.board;
    draw(true);
  };

  draw(true);
  const copy = iconButton("copy", t("page-copy-position"), { onclick: () => copyText(text.value) });
  const reset = button(t("page-editor-reset"), { icon: "rematch", onclick: () => load(null) });
  const position = h("div", { class: "position-form" }, field(t("page-position-paste"), text), copy);
  const element = h(
    "div",
    { class: "stage editor" },
    h("div", { class: "stage-head" }, h("h1", {}, t("page-editor")), gameSwitch("editor", game.name)),
    board.element,
    h(
      "div",
      { class: "panel card padded stack" },
      fields,
      ruleFields(game, setup, () => changed({ rebuild: true })),
    ),
    h("div", { class: "stage-below stack" }, problem, h("div", { class: "row" }, exits, reset), position),
  );
  return { title: `${t("page-editor")} · ${gameName(game.name)}`, element };
};
