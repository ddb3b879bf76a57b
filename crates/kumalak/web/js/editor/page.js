// The position editor. The server says whether what stands on the board is a position.

/** @import { Board as BoardData, Setup, State } from "../api-types.js" */
/** @import { Render } from "../router.js" */
/** @import { Changed, Form } from "./forms.js" */
import { checkBoard, getState, isAbort } from "../api.js";
import { Board } from "../board/board.js";
import { gameSwitch } from "../game-switch.js";
import { gameInfo, gameName, resultText, setupOf, sideName } from "../games.js";
import { t } from "../i18n.js";
import { gameLink, readSetup } from "../links.js";
import { gameOf } from "../problems.js";
import { navigate, replaceAddress } from "../router.js";
import { ruleFields } from "../rule-fields.js";
import { copyText } from "../ui/clipboard.js";
import { button, field, iconButton, note, setEnabled } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { errorText, toast } from "../ui/notices.js";
import { positionInput } from "../ui/position-input.js";
import { newestOnly } from "../ui/timing.js";
import { keepDraft, keptDraft } from "./draft.js";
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
      return heapsForm(draft, changed, style.kind !== "trays");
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

/**
 * What the rules have made of a position in which nobody can move.
 * @param {State} state
 */
function endingNote({ game, board, mover, result }) {
  if (result === "*") return;
  const swept = board.kind === "pits" && board.pits.flat().every((stones) => stones === 0);
  const over = t("page-editor-over", { result: resultText(game, result) });
  return swept ? `${t("page-editor-no-stones", { side: sideName(game, mover) })} ${over}` : over;
}

/** @type {Render} */
export const renderEditor = async (visit) => {
  const game = gameOf(visit);
  const kept = keptDraft();
  const setup = readSetup(game.name, visit.query);
  const first = await getState(setup, visit.signal);
  Object.assign(setup, kept?.rules);
  const nextCheck = newestOnly(visit.signal);
  const fields = h("div", { class: "stack" });
  const problem = h("div", { class: "problem-slot" });
  const text = positionInput(() => load(text.value));
  let draft = kept?.board ?? first.board;
  /** @type {string | undefined} What was typed as a position, until it stands on the board. */
  let typed = kept?.typed;
  /** @type {Form} */
  let form;
  /** @type {Promise<State | undefined>} The verdict on the newest draft. */
  let checked = Promise.resolve(first);

  const keep = () => keepDraft({ board: draft, rules: { rule: setup.rule, ending: setup.ending }, typed });
  /** @param {number} place */
  const onPick = (place) => {
    form.pick?.(place);
    changed({ rebuild: true });
  };
  const board = new Board(draft.kind === "heaps" ? {} : { onPick });
  /** @type {(page: "analysis" | "new") => () => Promise<void>} */
  const open = (page) => async () => {
    const state = await checked;
    if (state && (page === "analysis" || state.result === "*")) navigate(gameLink(page, setupOf(state)));
  };
  const analyse = button(t("page-analyse"), { kind: "primary", icon: "analyse", onclick: open("analysis") });
  const playOn = button(t("page-play-from-here"), { icon: "play", onclick: open("new") });

  /** @param {State} state */
  const accept = (state) => {
    const ending = endingNote(state);
    if (typed === undefined) text.value = state.position;
    fill(problem, ending && note(ending, "warning"));
    setEnabled(analyse, true);
    setEnabled(playOn, !ending);
    return state;
  };
  /**
   * @param {string} reason
   * @returns {undefined}
   */
  const refuse = (reason) => {
    text.value = typed ?? "";
    fill(problem, note(reason, "warning"));
    for (const exit of [analyse, playOn]) setEnabled(exit, false);
  };
  /** @param {Promise<State>} request */
  const judge = async (request) => {
    keep();
    try {
      const state = accept(await request);
      replaceAddress(gameLink("editor", setupOf(state)));
      keep();
      return state;
    } catch (error) {
      if (!isAbort(error)) refuse(errorText(error));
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
  const faultyField = () => [...fields.querySelectorAll("input")].find((input) => input.validationMessage);
  /** @type {Changed} */
  const changed = ({ rebuild = false } = {}) => {
    typed = undefined;
    draw(rebuild);
    const [signal, fault] = [nextCheck(), faultyField()?.validationMessage];
    const { rule, ending } = setup;
    if (fault) keep();
    checked = fault
      ? Promise.resolve(refuse(fault))
      : judge(checkBoard({ game: game.name, rule, ending, board: draft }, signal));
  };
  /** @param {string | null} start */
  const load = (start) => {
    typed = start ?? undefined;
    const onBoard = (/** @type {State} */ state) => {
      // The user may have typed on while the server answered.
      if (typed === start) typed = undefined;
      draft = state.board;
      draw(true);
      return state;
    };
    checked = judge(getState({ ...setup, start, moves: [] }, nextCheck()).then(onBoard));
  };
  const copyPosition = async () => {
    const state = await checked;
    if (state) await copyText(state.position);
    else toast(t("page-editor-nothing-to-copy"), "warning");
  };

  fields.addEventListener(
    "change",
    ({ target }) => target instanceof HTMLInputElement && target.validationMessage && changed(),
  );
  text.addEventListener("change", () => typed !== undefined && load(typed));
  text.addEventListener("input", () => {
    typed = text.value;
    keep();
  });
  // The board takes no focus, so a number still being typed would be dropped by a press on it.
  board.element.addEventListener("pointerdown", () => {
    for (const input of fields.querySelectorAll("input")) input.blur();
  });

  draw(true);
  text.value = typed ?? first.position;
  if (typed !== undefined) load(typed);
  else if (kept) changed();
  else accept(first);
  const copy = iconButton("copy", t("page-copy-position"), { onclick: copyPosition });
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
    h("div", { class: "stage-below stack" }, problem, h("div", { class: "row" }, analyse, playOn, reset), position),
  );
  return { title: `${t("page-editor")} · ${gameName(game.name)}`, element };
};
