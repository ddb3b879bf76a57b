// The forms that name a game and its players.

/** @import { GameResult } from "../api-types.js" */
/** @import { Tagged } from "./parts.js" */
import { editTags, renamePlayer } from "../api-coach.js";
import { sideName } from "../games.js";
import { t } from "../i18n.js";
import { button, field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { formDialog, known, playerInput, RESULTS } from "./parts.js";
import { editAskingToMerge, reportRenaming } from "./renaming.js";

const MAIN_TAGS = ["White", "Black", "Event", "Date", "Result"];
/** These say what was played, and so cannot change. */
const FIXED_TAGS = ["Variant", "Rule", "Ending", "FEN", "SetUp"];

/**
 * @param {string} name
 * @param {string | undefined} value
 */
function textInput(name, value) {
  return h("input", { type: "text", autocomplete: "off", name, value });
}

/**
 * @param {Tagged & {result: GameResult}} record
 * @param {string[]} players
 */
export function mainTagFields({ game, tags, result }, players) {
  const player = (/** @type {string} */ name) => playerInput(players, { name, value: known(tags, name) });
  const results = Object.entries(RESULTS).map(([value, label]) => ({
    value,
    label: value === "*" ? t("coach-unfinished") : label,
  }));
  return [
    h(
      "div",
      { class: "pair" },
      field(sideName(game, "white"), player("White")),
      field(sideName(game, "black"), player("Black")),
    ),
    field(t("coach-event"), textInput("Event", known(tags, "Event"))),
    h(
      "div",
      { class: "pair" },
      field(
        t("coach-date"),
        h("input", { type: "text", name: "Date", value: known(tags, "Date"), placeholder: t("coach-date-form") }),
      ),
      field(
        t("coach-filter-result"),
        select(results, result, () => {}, { name: "Result" }),
      ),
    ),
  ];
}

/**
 * @param {Tagged & {id: number, result: GameResult}} entry
 * @param {string[]} players
 * @param {() => unknown} onChange
 */
export function openTagEditor(entry, players, onChange) {
  const others = Object.keys(entry.tags).filter((name) => ![...MAIN_TAGS, ...FIXED_TAGS].includes(name));
  const more = h(
    "div",
    { class: "tag-grid" },
    others.map((name) => field(name, textInput(name, entry.tags[name]))),
  );
  const addTag = () => {
    const value = h("input", { type: "text", autocomplete: "off" });
    const name = h("input", { type: "text", required: true });
    name.addEventListener("input", () => value.setAttribute("name", name.value.trim()));
    more.append(field(t("coach-tag-name"), name), field(t("coach-tag-value"), value));
    name.focus();
  };
  const add = button(t("coach-add-tag"), { icon: "plus", kind: "quiet", onclick: addTag });
  const fields = [...mainTagFields(entry, players), more, h("div", {}, add)];
  formDialog(t("coach-edit-tags"), t("coach-save"), fields, async (values) => {
    /** @param {string} name */
    const shown = (name) => {
      if (name === "Result") return entry.result;
      return (MAIN_TAGS.includes(name) ? known(entry.tags, name) : entry.tags[name]) ?? "";
    };
    const changed = Object.entries(values).filter(([name, value]) => value !== shown(name));
    const tags = Object.fromEntries(changed.map(([name, value]) => [name, value || null]));
    const edited = await editAskingToMerge((merge) => editTags(entry.id, tags, merge));
    if (edited) onChange();
    return Boolean(edited);
  });
}

/**
 * @param {string[]} players
 * @param {string | undefined} player
 * @param {(from: string, to: string) => unknown} onChange
 */
export function openRenaming(players, player, onChange) {
  const fields = [
    h("p", { class: "muted" }, t("coach-rename-text")),
    field(t("coach-rename-from"), playerInput(players, { name: "from", value: player, required: true })),
    field(t("coach-rename-to"), playerInput(players, { name: "to", required: true })),
  ];
  formDialog(t("coach-rename"), t("coach-save"), fields, async ({ from, to }) => {
    const edited = await editAskingToMerge((merge) => renamePlayer(from, to, merge));
    if (edited) reportRenaming(edited, () => onChange(from, to));
    return Boolean(edited);
  });
}
