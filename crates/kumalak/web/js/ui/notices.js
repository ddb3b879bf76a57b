// Passing messages, for the eye and for screen readers.

import { ApiError, isAbort } from "../api.js";
import { formatNumber, t } from "../i18n.js";
/** @import { Progress } from "../api-types.js" */
import { IS_SITE } from "../platform.js";
import { h, landmark } from "./dom.js";
import { icon } from "./icons.js";

const KEPT_ANNOUNCEMENTS = 4;

/**
 * Says something to screen readers alone.
 * @param {string} text
 */
export function announce(text) {
  const log = landmark("announcer");
  log.append(h("p", {}, text));
  if (log.children.length > KEPT_ANNOUNCEMENTS) log.firstChild?.remove();
}

/**
 * @param {string} text
 * @param {"check" | "warning"} [kind]
 */
export function toast(text, kind = "check") {
  const element = h("div", { class: `toast ${kind}` }, icon(kind), text);
  element.addEventListener("click", () => element.remove());
  (document.querySelector("dialog[open] .toasts") ?? landmark("toasts")).replaceChildren(element);
  setTimeout(() => element.remove(), kind === "warning" ? 8000 : 3000);
}

/** Why a request got no answer. On the site, only a download can fail so. */
export function offlineText() {
  return t(IS_SITE ? "site-offline" : "page-offline");
}

/** Where the site falls short, it names the installed program. */
export function programAdvice() {
  return IS_SITE && t("site-program-goes-further");
}

/**
 * What to tell the user about a failed request. Anything else is a bug, and is thrown again.
 * @param {unknown} error
 */
export function errorText(error) {
  if (!(error instanceof ApiError)) throw error;
  return error.code === "offline" ? offlineText() : error.message;
}

/**
 * Shows a failed request as a toast, unless the page itself aborted it.
 * @param {unknown} error
 */
export function showError(error) {
  if (!isAbort(error)) toast(errorText(error), "warning");
}

/**
 * How far the server has come with a table that it must build first.
 * @param {Progress} progress
 */
export function tableProgress({ done, total, file_bytes }) {
  const size = file_bytes && formatNumber(file_bytes / 1e6, { maximumSignificantDigits: 2 });
  const label = size ? t("page-building-table", { size }) : t("page-working");
  return h("label", { class: "field muted" }, label, h("progress", { value: done, max: total }));
}
