// Shows the page that the address names, without loading the document again.

import { isAbort } from "./api.js";
import { persist } from "./connection.js";
import { t } from "./i18n.js";
import { pathOf, ROOT, withRoot } from "./platform.js";
import { failurePage, NotFound } from "./problems.js";
import { landmark } from "./ui/dom.js";
import { newestOnly } from "./ui/timing.js";

/**
 * @typedef {object} Visit
 * @property {string[]} path The address's segments, such as `["review", "12"]`.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the user leaves the page.
 *
 * @typedef {{title: string, element: HTMLElement}} Page
 * @typedef {(visit: Visit) => Page | Promise<Page>} Render
 *   May throw `NotFound` or an `ApiError`, and is called again after a lost connection or a change of language.
 */

/** @type {Record<string, Render>} */
let routes = {};
const nextVisit = newestOnly();

/** @param {Record<string, Render>} table The pages by their first segment. */
export function startRouter(table) {
  routes = table;
  addEventListener("popstate", () => refresh());
  document.addEventListener("click", followLink);
  return refresh();
}

/**
 * Goes to a page of the app.
 * @param {string} to
 * @param {{replace?: boolean}} [options]
 */
export async function navigate(to, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", withRoot(to));
  await refresh();
  scrollTo(0, 0);
  if (!landmark("main").contains(document.activeElement)) landmark("main").focus({ preventScroll: true });
}

/**
 * Makes the address follow the page, with no new entry for Back.
 * @param {string} to
 */
export function replaceAddress(to) {
  try {
    history.replaceState(null, "", withRoot(to));
  } catch {
    // Safari refuses changes that come as fast as a held key; the next one catches up.
  }
}

/** Draws the current page afresh. */
export async function refresh() {
  const signal = nextVisit();
  const main = landmark("main");
  const path = pathOf().split("/").filter(Boolean);
  const visit = { path, query: new URLSearchParams(location.search), signal };
  main.setAttribute("aria-busy", "true");
  const page = await persist(async () => render(visit), signal).catch(
    (error) => !isAbort(error) && failurePage(error, visit),
  );
  if (!page || signal.aborted) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.title = path.length ? `${page.title} · Kumalak` : `Kumalak · ${t("page-tagline")}`;
  main.replaceChildren(page.element);
  main.removeAttribute("aria-busy");
  dispatchEvent(new Event("pagechange"));
}

/** @param {Visit} visit */
function render(visit) {
  const name = visit.path[0] ?? "";
  if (!Object.hasOwn(routes, name)) throw new NotFound();
  return routes[name](visit);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  const modified = event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || modified || event.defaultPrevented) return;
  const leavesApp = !link.href.startsWith(`${location.origin}${ROOT}/`) || pathOf(link).startsWith("/api/");
  if (leavesApp || link.hash || link.target || link.hasAttribute("download")) return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
}
