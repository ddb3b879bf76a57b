// The settings that a tournament's two forms share.

/** @import { Settings } from "../api-club.js" */
/** @import { TieBreak, Venue } from "../api-types.js" */
import { t } from "../i18n.js";
import { IS_SITE } from "../platform.js";
import { choices, field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const LONGEST_TITLE = 80;
const MOST_ROUNDS = 30;
/** @type {TieBreak[]} */
const TIE_BREAKS = ["buchholz", "sonneborn-berger", "mutual-game"];

/** @param {Settings} settings Each field changes it in place. */
export function nameField(settings) {
  const oninput = (/** @type {any} */ { target }) => Object.assign(settings, { name: target.value });
  const input = h("input", { type: "text", required: true, maxlength: LONGEST_TITLE, value: settings.name, oninput });
  return field(t("club-tournament-name"), input);
}

/**
 * @param {Settings} settings
 * @param {boolean} hasRounds A round robin has as many as its players need.
 */
export function systemFields(settings, hasRounds) {
  const oninput = (/** @type {any} */ { target }) => Object.assign(settings, { rounds: target.valueAsNumber });
  const rounds = h("input", {
    type: "number",
    required: true,
    min: 1,
    max: MOST_ROUNDS,
    value: settings.rounds,
    oninput,
  });
  /** @type {(TieBreak | "")[]} */
  const chosen = TIE_BREAKS.map((_, index) => settings.tie_breaks?.[index] ?? "");
  const options = ["", ...TIE_BREAKS].map((value) => ({ value, label: t(`club-tie-break-${value || "none"}`) }));
  const menus = chosen.map((value, index) => {
    /** @param {string} picked */
    const onChange = (picked) => {
      chosen[index] = /** @type {TieBreak} */ (picked);
      settings.tie_breaks = chosen.filter((tieBreak) => tieBreak !== "");
    };
    return select(options, value, onChange, { "aria-label": t("club-tie-break-number", { number: index + 1 }) });
  });
  const tieBreaks = h(
    "fieldset",
    { class: "field" },
    h("legend", { class: "field-label" }, t("club-tie-breaks")),
    h("div", { class: "tie-breaks" }, menus),
    h("p", { class: "muted small" }, t("club-not-official")),
  );
  return [hasRounds && field(t("club-rounds"), rounds), tieBreaks];
}

/** @param {Settings} settings */
export function venueField(settings) {
  const options = ["wood", "phones", "both"].map((value) => ({ value, label: t(`club-venue-${value}`) }));
  const onChange = (/** @type {string} */ venue) => Object.assign(settings, { venue: /** @type {Venue} */ (venue) });
  return !IS_SITE && choices(t("club-venue"), options, String(settings.venue), onChange);
}

export function playersField() {
  const input = h("textarea", { rows: 8, autocomplete: "off", spellcheck: "false" });
  return { input, element: field(t("club-players"), input) };
}
