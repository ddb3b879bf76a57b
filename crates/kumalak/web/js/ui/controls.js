// Buttons and form fields. css/controls.css styles them.

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @typedef {{icon?: IconName, kind?: "primary" | "quiet" | "danger" | "tool"} & Attributes} ButtonOptions
 *   With `href` the button is a link. A "tool" has its label under its icon.
 * @typedef {{value: string, label: Child}} Option
 */

let lastId = 0;

export function uniqueId() {
  return `id-${++lastId}`;
}

/**
 * @param {string} label
 * @param {ButtonOptions} [options]
 */
export function button(label, { icon: name, kind, ...attributes } = {}) {
  const content = [name && icon(name), label && h("span", {}, label)];
  const classes = `button ${kind ?? ""}`;
  return attributes.href
    ? h("a", { class: classes, ...attributes }, content)
    : h("button", { class: classes, type: "button", ...attributes }, content);
}

/**
 * A button that shows only its icon.
 * @param {IconName} name
 * @param {string} label
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, attributes = {}) {
  return button("", { icon: name, class: "button quiet square", title: label, "aria-label": label, ...attributes });
}

/**
 * Disables a button without taking the keyboard's focus from it. Its action must check for itself.
 * @param {Element} control
 * @param {boolean} enabled
 */
export function setEnabled(control, enabled) {
  control.setAttribute("aria-disabled", String(!enabled));
}

/**
 * For a part of the page that a click replaces, so that a double click's second half cannot press what comes next.
 * @template {HTMLElement} E
 * @param {E} element
 */
export function withSingleClicks(element) {
  /** @param {MouseEvent} event */
  const drop = (event) => {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  };
  element.addEventListener("click", drop, { capture: true });
  return element;
}

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", { class: "field-label" }, label), control);
}

/**
 * A field for notation, which no keyboard should correct.
 * @param {Attributes} attributes
 */
export function notationInput(attributes) {
  const verbatim = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return h("input", { type: "text", class: "notation", ...verbatim, ...attributes });
}

/**
 * A row of radio buttons.
 * @param {string} label
 * @param {Option[]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} onChange
 */
export function choices(label, options, chosen, onChange) {
  const name = uniqueId();
  const radios = options.map(({ value, label }) => {
    const radio = h("input", {
      type: "radio",
      name,
      value,
      checked: value === chosen,
      onchange: () => onChange(value),
    });
    return h("label", { class: "choice" }, radio, h("span", {}, label));
  });
  return h(
    "fieldset",
    { class: "field" },
    h("legend", { class: "field-label" }, label),
    h("div", { class: "choices" }, radios),
  );
}

/**
 * @param {Option[]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} onChange
 * @param {Attributes} [attributes]
 */
export function select(options, chosen, onChange, attributes = {}) {
  const items = options.map(({ value, label }) => h("option", { value, selected: value === chosen }, label));
  return h("select", { ...attributes, onchange: (event) => onChange(event.target.value) }, items);
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} onChange
 */
export function toggle(label, on, onChange) {
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    checked: on,
    onchange: (event) => onChange(event.target.checked),
  });
  return h("label", { class: "toggle" }, input, h("span", {}, label));
}

/**
 * A short remark in a tinted box.
 * @param {Child} content
 * @param {"info" | "warning"} [kind]
 */
export function note(content, kind = "info") {
  return h("div", { class: `note ${kind}`, role: kind === "warning" && "alert" }, icon(kind), h("div", {}, content));
}
