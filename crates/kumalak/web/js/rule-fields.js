// The choice of ending and rule, and the notes on rules that are our reading of a source.

/** @import { Ending, GameInfo, RuleReading, Setup } from "./api-types.js" */
import { ruleMeaning, ruleName } from "./games.js";
import { t } from "./i18n.js";
import { choices, field, notationInput } from "./ui/controls.js";
import { fill, h } from "./ui/dom.js";

/**
 * Fields that change `setup` in place.
 * @param {GameInfo} game
 * @param {Setup} setup
 * @param {() => unknown} onChange
 */
export function ruleFields(game, setup, onChange) {
  const typed = notationInput({ value: setup.rule || game.rules[0], onchange: onChange });
  /**
   * @param {"ending" | "rule"} name
   * @param {string[]} values
   * @param {(value: string) => string} labelOf
   * @param {(value: string) => string | undefined} about
   */
  const group = (name, values, labelOf, about) => {
    const options = values.map((value) => ({ value, label: labelOf(value) }));
    const chosen = setup[name] ?? (name === "ending" ? game.ending : null) ?? values[0];
    const meaning = h("p", { class: "muted small" }, about(chosen));
    const element = choices(t(name === "rule" ? "page-rule" : "page-ending"), options, chosen, (value) => {
      setup[name] = /** @type {Ending} */ (value);
      if (name === "rule") typed.value = value;
      fill(meaning, about(value));
      onChange();
    });
    element.append(meaning);
    if (name === "rule") {
      typed.addEventListener("input", () => {
        setup.rule = typed.value.trim();
        for (const radio of element.querySelectorAll("input")) radio.checked = radio.value === setup.rule;
        fill(meaning, about(setup.rule));
      });
    }
    return element;
  };
  const endingName = (/** @type {string} */ ending) => t(`page-ending-${ending}`);
  // An address may hold a rule that the game accepts and does not offer.
  const rules = game.open_rules
    ? game.rules
    : [...new Set([...game.rules, setup.rule?.toLowerCase() || game.rules[0]])];
  return [
    game.ending && group("ending", ["normal", "misere"], endingName, (ending) => t(`page-meaning-${ending}`)),
    game.rules.length > 1 && group("rule", rules, ruleName, (rule) => ruleMeaning(game.name, rule)),
    game.open_rules && [
      field(t("page-own-rule"), typed),
      h("p", { class: "muted small" }, t(`page-own-rule-${game.name}`)),
    ],
  ];
}

/**
 * What is our reading in a game's rule and start.
 * @param {RuleReading[]} readings
 */
export function readingTexts(readings) {
  return readings.map(({ name }) => t(`page-reading-${name}`));
}
