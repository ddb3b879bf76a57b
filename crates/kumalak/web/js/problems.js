// The pages for an address that leads nowhere.

import { readMoves } from "./analysis/tree-link.js";
import { ApiError } from "./api.js";
import { findGame, usualGame } from "./games.js";
import { t } from "./i18n.js";
import { address, BadLink } from "./links.js";
/** @import { Page, Visit } from "./router.js" */
import { pathOf } from "./platform.js";
import { button } from "./ui/controls.js";
import { h } from "./ui/dom.js";
import { icon } from "./ui/icons.js";

/** Thrown by a page that does not exist. */
export class NotFound extends Error {}

/**
 * The game that an address's second segment names.
 * @param {Visit} visit
 */
export function gameOf({ path }) {
  const game = findGame(path[1] ?? usualGame().name);
  if (!game || path.length > 2) throw new NotFound();
  return game;
}

/**
 * @param {string} title
 * @param {string} text
 * @param {(HTMLElement | false)[]} [actions]
 * @returns {Page}
 */
export function problemPage(title, text, actions = []) {
  const home = button(t("page-go-home"), { href: "/", kind: actions.some(Boolean) ? undefined : "primary" });
  const content = [icon("warning"), h("h1", {}, title), h("p", {}, text), h("div", { class: "row" }, actions, home)];
  return { title, element: h("div", { class: "page problem" }, content) };
}

/**
 * Offers what can be saved of a game whose link has a bad move.
 * @param {number} ply
 * @param {Visit} visit
 */
function salvage(ply, { path, query }) {
  const words = query.get("moves")?.match(/\S+/g) ?? [];
  const mainLine = path[0] === "analysis" ? readMoves(words) : words.map((move) => ({ move }));
  const moves = mainLine
    .slice(0, ply)
    .map(({ move }) => move)
    .join(" ");
  const href = address(pathOf(), { ...Object.fromEntries(query), moves, at: null, end: null });
  return button(t("page-open-before-error"), { href, kind: "primary" });
}

/**
 * @param {unknown} error
 * @param {Visit} visit
 */
export function failurePage(error, visit) {
  if (error instanceof NotFound) return problemPage(t("page-not-found"), t("page-not-found-text"));
  const ofGame = Boolean(findGame(visit.path[1])) && String(visit.query) !== "";
  const afresh = ofGame && button(t("page-start-afresh"), { href: pathOf() });
  if (error instanceof BadLink)
    return problemPage(t("page-broken-link"), t("page-bad-part", { part: error.message }), [afresh]);
  if (error instanceof ApiError && ofGame) {
    return problemPage(t("page-broken-link"), error.message, [
      typeof error.ply === "number" && salvage(error.ply, visit),
      afresh,
    ]);
  }
  const again = button(t("page-try-again"), { kind: "primary", onclick: () => location.reload() });
  if (error instanceof ApiError) return problemPage(t("page-cannot-open"), error.message, [again]);
  reportError(error);
  return problemPage(t("page-cannot-open"), t("page-unexpected"), [again]);
}
