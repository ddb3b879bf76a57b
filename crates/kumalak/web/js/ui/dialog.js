/** @import { Child } from "./dom.js" */
import { t } from "../i18n.js";
import { button, iconButton, uniqueId } from "./controls.js";
import { h, landmark } from "./dom.js";

/**
 * Opens a modal dialog, which removes itself when closed.
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const id = uniqueId();
  // A modal dialog covers the page's toasts, so it shows them itself and hands them back.
  const toasts = h("div", { class: "toasts", "aria-live": "polite" });
  const onclose = () => {
    if (toasts.firstChild) landmark("toasts").replaceChildren(toasts.firstChild);
    dialog.remove();
  };
  const close = iconButton("close", t("page-close"), { onclick: () => dialog.close() });
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-labelledby": id, onclose },
    h(
      "div",
      { class: "dialog-body stack" },
      h("div", { class: "dialog-head" }, h("h2", { id }, title), close),
      ...content,
    ),
    toasts,
  );
  // The second half of a double click is still meant for the button that opened it, and a slip must lose no text.
  let hasText = false;
  dialog.addEventListener("input", ({ target }) => {
    hasText ||= target instanceof HTMLTextAreaElement;
  });
  dialog.addEventListener(
    "mousedown",
    ({ target, detail }) => target === dialog && detail < 2 && !hasText && dialog.close(),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before a step that is hard to take back.
 * @param {string} question
 * @param {string} action The label of the button that agrees.
 * @returns {Promise<boolean>}
 */
export function confirmAction(question, action) {
  const dialog = openDialog(
    question,
    h(
      "div",
      { class: "row end" },
      button(t("page-cancel"), { onclick: () => dialog.close(), autofocus: true }),
      button(action, { kind: "danger", onclick: () => dialog.close("yes") }),
    ),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
