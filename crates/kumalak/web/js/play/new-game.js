// The page that sets up a game.

import { getState, isAbort } from "../api.js";
import { createRoom } from "../api-club.js";
import { Board } from "../board/board.js";
import { nameInput } from "../club/parts.js";
import { keepSeat } from "../club/seats.js";
import { gameSwitch } from "../game-switch.js";
import { gameInfo, gameName, setupOf } from "../games.js";
import { t } from "../i18n.js";
import { gameLink, readPart, readSetup } from "../links.js";
/** @import { GameInfo, Setup, Side, State } from "../api-types.js" */
/** @import { Render } from "../router.js" */
/** @import { Terms } from "./terms.js" */
import { IS_SITE } from "../platform.js";
import { gameOf } from "../problems.js";
import { navigate, replaceAddress } from "../router.js";
import { readingTexts, ruleFields } from "../rule-fields.js";
import { saveSetting, setting } from "../settings.js";
import { button, choices, field, notationInput, note, select, toggle } from "../ui/controls.js";
import { fill, h, setAttributes, times } from "../ui/dom.js";
import { errorText } from "../ui/notices.js";
import { newestOnly } from "../ui/timing.js";
import { LONGEST_NAME, lastLevel, readTerms, termsQuery, timeControl } from "./terms.js";

const CLOCKS = ["1-0", "3-2", "5-3", "10-5", "15-10", "30-0", "90-30"];

/** @type {Render} */
export const renderNewGame = async (visit) => {
  const game = gameOf(visit);
  const setup = { ...readSetup(game.name, visit.query), moves: [] };
  const terms = readTerms(visit.query);
  if (readPart(visit.query, "live", /^1$/) && !IS_SITE) Object.assign(terms, { live: true, level: null });
  const board = new Board();
  const notes = h("div", { class: "stack" });
  const problem = h("div", { class: "problem-slot" });
  const editor = button(t("page-edit-position"), { icon: "edit", href: "/editor" });
  const nextCheck = newestOnly(visit.signal);
  const keepInAddress = () => replaceAddress(gameLink("new", setup, termsQuery(terms)));

  /** @param {State} state */
  const show = (state) => {
    board.show(state);
    fill(
      notes,
      readingTexts(state.readings).map((text) => note(text)),
    );
    setAttributes(editor, { href: gameLink("editor", setupOf(state)) });
  };
  const check = async () => {
    try {
      const state = await getState({ ...setup, new_game: true }, nextCheck());
      show(state);
      fill(problem);
      keepInAddress();
      return state;
    } catch (error) {
      if (!isAbort(error)) fill(problem, note(errorText(error), "warning"));
    }
  };
  /** @param {SubmitEvent} event */
  const start = async (event) => {
    event.preventDefault();
    // A double click must not open two rooms.
    if (form.hasAttribute("aria-busy")) return;
    const state = await check();
    if (!state) return;
    if (terms.level) saveSetting("level", String(terms.level));
    if (!terms.live) return navigate(gameLink("play", setupOf(state), termsQuery(terms)));
    form.setAttribute("aria-busy", "true");
    await openRoom(setupOf(state), terms).catch((error) => fill(problem, note(errorText(error), "warning")));
    form.removeAttribute("aria-busy");
  };

  show(await getState(setup, visit.signal));
  const form = h(
    "form",
    { class: "panel card new-game", onsubmit: start },
    h("div", { class: "stack" }, playerFields(game, terms, keepInAddress), clockField(terms, keepInAddress)),
    h(
      "div",
      { class: "stack" },
      namedGames(game, terms),
      ruleFields(game, setup, check),
      startFields(game, setup, check, editor),
    ),
    h(
      "div",
      { class: "form-foot stack" },
      problem,
      button(t("page-start-game"), { kind: "primary", icon: "play", type: "submit" }),
    ),
  );
  // A start and a rule belong to their game; the rest of the form suits any.
  const games = gameSwitch("new", game.name, (other) => ({
    ending: gameInfo(other).ending && setup.ending,
    ...termsQuery(terms),
  }));
  const head = h("div", { class: "stage-head" }, h("h1", {}, t("page-new-game")), games);
  const element = h(
    "div",
    { class: "stage form-stage" },
    head,
    h("div", { class: "stage-main stack" }, board.element, notes),
    form,
  );
  return { title: `${t("page-new-game")} · ${gameName(game.name)}`, element };
};

/**
 * @param {Setup} setup
 * @param {Terms} terms
 */
async function openRoom(setup, terms) {
  const player = { name: setting("name") ?? "", side: terms.side, listed: setting("listed") !== "off" };
  const { room, seat } = await createRoom({ ...setup, ...player, clock: timeControl(terms) });
  keepSeat({ room }, seat);
  await navigate(`/room/${room}`);
}

/**
 * Each sets the rule, the start and the ending at once.
 * @param {GameInfo} game
 * @param {Terms} terms
 */
function namedGames({ name: game, named }, terms) {
  const buttons = named.map(({ name, ...setup }) => {
    const id = `named-${name}`;
    const open = async () => {
      await navigate(gameLink("new", { game, ...setup }, termsQuery(terms)), { replace: true });
      document.getElementById(id)?.focus();
    };
    return button(t(`page-named-${name}`), { id, onclick: open });
  });
  return named.length > 0 && h("div", { class: "row", role: "group", "aria-label": t("page-game") }, buttons);
}

function liveFields() {
  const isListed = setting("listed") !== "off";
  return [nameInput().element, toggle(t("club-listed"), isListed, (on) => saveSetting("listed", on ? "on" : "off"))];
}

/**
 * @param {GameInfo} game
 * @param {Terms} terms
 * @param {() => void} onChange
 */
function playerFields(game, terms, onChange) {
  const details = h("div", { class: "stack" });
  /** @type {(change: Partial<Terms>) => void} */
  const set = (change) => {
    Object.assign(terms, change);
    onChange();
  };
  const name = (/** @type {"a" | "b"} */ seat) => {
    const input = h("input", {
      type: "text",
      value: terms[seat],
      maxlength: LONGEST_NAME,
      oninput: (event) => set({ [seat]: event.target.value }),
    });
    return field(t(`page-player-${seat}`), input);
  };
  const draw = () => {
    const levels = times(8, (index) => ({ value: String(index + 1), label: index + 1 }));
    const level = choices(t("page-level"), levels, String(terms.level), (value) => set({ level: Number(value) }));
    level.append(h("p", { class: "muted small" }, t("page-levels-text")));
    const sides = [
      { value: "white", label: t(terms.level || terms.live ? "page-me" : "page-player-a") },
      { value: "black", label: t(terms.level ? "page-computer" : terms.live ? "page-opponent" : "page-player-b") },
      { value: "lot", label: t("page-by-lot") },
    ];
    const question = t(game.sides[0] === "white" ? "page-who-is-white" : "page-who-starts");
    const first = choices(question, sides, terms.side, (side) => set({ side: /** @type {Side} */ (side) }));
    const byLink = IS_SITE && h("p", { class: "muted small" }, t("site-play-by-link"));
    const players = terms.live ? liveFields() : [h("div", { class: "pair" }, name("a"), name("b")), byLink];
    return fill(details, terms.level ? level : players, first);
  };
  const opponents = ["computer", "two-players"].map((value) => ({ value, label: t(`page-${value}`) }));
  if (!IS_SITE) opponents.push({ value: "live", label: t("club-other-device") });
  const chosen = terms.level ? "computer" : terms.live ? "live" : "two-players";
  const opponent = choices(t("page-opponent"), opponents, chosen, (value) => {
    set({ level: value === "computer" ? lastLevel() : null, live: value === "live" });
    draw();
  });
  return [opponent, draw()];
}

/** @param {string} start */
function presetLabel(start) {
  const [, shape, size] = /^([a-z]+):(\d+)$/.exec(start) ?? [];
  return shape ? t(`page-preset-${shape}`, { size }) : start.replace("x", "×");
}

/**
 * @param {GameInfo} game
 * @param {Setup} setup
 * @param {() => unknown} onChange
 * @param {HTMLElement} [editor]
 */
export function startFields(game, setup, onChange, editor) {
  const { presets } = game;
  const input = notationInput({ value: setup.start ?? presets[0], onpaste: (event) => event.target.select() });
  const options = presets.map((value) => ({ value, label: presetLabel(value) }));
  const list = choices(t("page-start"), options, input.value, (start) => {
    input.value = start;
    setup.start = start;
    onChange();
  });
  input.addEventListener("input", () => {
    for (const radio of list.querySelectorAll("input")) radio.checked = radio.value === input.value;
    setup.start = input.value.trim();
  });
  input.addEventListener("change", onChange);
  const open = !presets.includes(input.value);
  const own = h(
    "details",
    { open },
    h("summary", {}, t("page-own-start")),
    h("div", { class: "stack" }, field(t("page-position"), input), editor),
  );
  return [presets.length > 1 && list, own];
}

/**
 * @param {Pick<Terms, "clock">} terms
 * @param {() => void} onChange
 */
export function clockField(terms, onChange) {
  const controls = [...new Set([...CLOCKS, terms.clock ?? CLOCKS[0]])].map((value) => {
    const [minutes, seconds] = value.split("-").map(Number);
    return { value, label: t("page-clock-control", { minutes, seconds }) };
  });
  const control = select([{ value: "", label: t("page-no-clock") }, ...controls], terms.clock ?? "", (value) => {
    terms.clock = value || null;
    onChange();
  });
  return field(t("page-clock"), control);
}
