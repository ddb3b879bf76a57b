import { t } from "../i18n.js";
import { h } from "./dom.js";
import { toast } from "./notices.js";

/**
 * Pages on a shared address are plain HTTP, where only the old way of copying works.
 * @param {string} text
 */
function copyBySelection(text) {
  const focused = document.activeElement;
  const area = h("textarea", { class: "visually-hidden", readonly: true }, text);
  (document.querySelector("dialog[open]") ?? document.body).append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/**
 * @param {string} text
 * @param {string} [done] What to say once it is copied.
 */
export async function copyText(text, done = t("page-copied")) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) return toast(t("page-copy-failed"), "warning");
  }
  toast(done);
}
