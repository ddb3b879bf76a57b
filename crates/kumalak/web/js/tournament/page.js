// A tournament's page: its owner's desk, a player's board, and the pairings and standings for all.

/** @import { PlayerCard } from "../api-types.js" */
/** @import { Render } from "../router.js" */
/** @import { Child } from "../ui/dom.js" */
import { ApiError, isAbort } from "../api.js";
import { getTournament } from "../api-club.js";
import { poll } from "../club/following.js";
import { redraw, termsText } from "../club/parts.js";
import { dotted } from "../coach/parts.js";
import { t } from "../i18n.js";
import { address, readPart } from "../links.js";
import { IS_SITE } from "../platform.js";
import { NotFound, problemPage } from "../problems.js";
import { replaceAddress } from "../router.js";
import { button, choices, note } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { errorText } from "../ui/notices.js";
import { newestOnly } from "../ui/timing.js";
import { Desk } from "./desk.js";
import { cardView, findCard, joinView, leadToBoard } from "./phone.js";
import { playersView } from "./players.js";
import { roundsView } from "./rounds.js";
import { settingsView } from "./settings.js";
import { standingsView } from "./standings.js";
import { progressText } from "./words.js";

/**
 * @typedef {object} View
 * @property {() => Child} [draw] Gives the view again after each change.
 * @property {Child} [still] Or else the view is drawn once, as a form must be.
 * @property {() => Promise<unknown>} [renew] Asks for what it shows, if that is less than the whole tournament.
 */

/** @type {Render} */
export const renderTournament = async ({ query, signal }) => {
  const id = Number(readPart(query, "id", /^\d{1,10}$/) ?? NaN);
  if (Number.isNaN(id)) throw new NotFound();
  try {
    const [tournament, card] = await Promise.all([getTournament(id, signal), findCard(id, signal)]);
    return { title: tournament.name, element: layOut(new Desk(tournament, signal), card, query) };
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "club-no-tournament")) throw error;
    const club = button(t("club-title"), { kind: "primary", href: "/club" });
    return problemPage(t("page-cannot-open"), error.message, [club]);
  }
};

/**
 * @param {Desk} desk
 * @param {PlayerCard | null} card
 * @param {URLSearchParams} query
 */
function layOut(desk, card, query) {
  const [join, { isOwners, signal }] = [card ? null : readPart(query, "join", /^\d{6}$/), desk];
  const [head, body, problem] = [h("div"), h("div", { class: "stack" }), h("div", { class: "problem-slot" })];
  /** @param {import("../api-types.js").TournamentEntry} entry */
  const drawHead = (entry) => {
    const about = dotted(progressText(entry), t(`club-system-${entry.system}`), termsText(entry));
    fill(head, h("h1", {}, entry.name), h("p", { class: "muted" }, about));
  };
  /** @type {Record<string, false | null | "" | ((signal: AbortSignal) => View)>} */
  const views = {
    "my-board": card ? (shown) => cardView(card, drawHead, shown) : join && (() => joinView(desk, join)),
    pairings: () => roundsView(desk),
    standings: () => standingsView(desk, card?.name),
    players: isOwners && ((shown) => playersView(desk, shown)),
    settings: isOwners && (() => settingsView(desk)),
  };
  /** @param {AbortSignal} shown */
  const followCard = (shown) => findCard(desk.tournament.id, shown).then((now) => now && leadToBoard(now, shown));
  const nextView = newestOnly(signal);
  /** @param {string} name */
  const show = (name) => {
    const shown = nextView();
    const {
      draw,
      still,
      renew = () => desk.renew().then(() => card && followCard(shown)),
    } = /** @type {(signal: AbortSignal) => View} */ (views[name])(shown);
    desk.onChange = () => {
      drawHead(desk.tournament);
      if (draw) redraw(body, draw());
    };
    fill(body, still);
    desk.onChange();
    fill(problem);
    const report = (/** @type {unknown} */ error) => isAbort(error) || fill(problem, note(errorText(error), "warning"));
    // On the site only another tab can change it.
    if (IS_SITE) addEventListener("focus", () => renew().catch(report), { signal: shown });
    else poll(renew, shown).catch(report);
    return renew;
  };
  const names = Object.keys(views).filter((name) => views[name]);
  const { round, finished } = desk.tournament;
  const usual = round === 0 && isOwners ? "players" : finished ? "standings" : "pairings";
  const first = [query.get("view"), "my-board", usual].find((name) => name && names.includes(name)) ?? usual;
  const options = names.map((value) => ({ value, label: t(`club-${value}`) }));
  const tabs = choices(t("club-show"), options, first, (view) => {
    replaceAddress(address("/tournament", { id: desk.tournament.id, join, view }));
    // The poll reports whatever is wrong.
    show(view)().catch(() => {});
  });
  tabs.classList.add("tabs");
  show(first);
  return h("div", { class: "page narrow stack club tournament" }, head, tabs, problem, body);
}
