import { t } from "../i18n.js";
import { h } from "../ui/dom.js";

/** Digits, perhaps in groups of three with spaces between. A comma or a dot could mean a fraction. */
const WHOLE_NUMBER = /^(\d+|\d{1,3}(\s\d{3})+)$/;

/**
 * A field for a whole number, which acts once the typing is over. Anything else stays in it, as its
 * `validationMessage` says.
 * @param {string} label
 * @param {number | string} value
 * @param {[number, number]} range
 * @param {(digits: string) => void} onChange
 */
export function countInput(label, value, [least, most], onChange) {
  const input = h("input", {
    type: "text",
    inputmode: "numeric",
    class: "count",
    value,
    "aria-label": label,
    autocomplete: "off",
    onfocus: (event) => event.target.select(),
    onpaste: (event) => event.target.select(),
  });
  /** @param {string} text */
  const faultOf = (text) => {
    const said = { field: label, text: text.slice(0, 30) };
    if (!WHOLE_NUMBER.test(text)) return t("page-editor-not-a-number", said);
    const number = Number(text.replace(/\s/g, ""));
    return number < least || number > most ? t("page-editor-out-of-range", { ...said, least, most }) : "";
  };
  input.addEventListener("change", () => {
    const fault = faultOf(input.value.trim());
    input.setCustomValidity(fault);
    input.setAttribute("aria-invalid", String(Boolean(fault)));
    if (fault) return;
    input.value = String(BigInt(input.value.replace(/\s/g, "")));
    onChange(input.value);
  });
  return input;
}
