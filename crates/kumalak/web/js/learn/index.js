// /learn lists the games, and /learn/GAME teaches one.

/** @import { Page, Render, Visit } from "../router.js" */
import { getLesson, getState } from "../api.js";
import { boardPicture } from "../board/board.js";
import { gameInfo, gameName, games } from "../games.js";
import { t } from "../i18n.js";
import { gameLink, readPart } from "../links.js";
import { quickGameLink } from "../play/terms.js";
import { gameOf } from "../problems.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Exercises } from "./exercises.js";
import { ruleCard } from "./rule-card.js";

/** @type {Render} */
export const render = (visit) => (visit.path.length === 1 ? contents(visit) : lesson(visit));

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
async function contents({ signal }) {
  const cards = games().map(async ({ name: game }) =>
    h(
      "article",
      { class: "game-card", "data-game": game },
      h(
        "div",
        { class: "game-picture", "aria-hidden": true },
        boardPicture(await getState({ game }, signal), { aspect: 1.3 }),
      ),
      h(
        "div",
        { class: "game-text" },
        h("h2", {}, h("a", { class: "covers-card", href: `/learn/${game}` }, gameName(game))),
        h("p", {}, t(`page-about-${game}`)),
      ),
    ),
  );
  const element = h(
    "div",
    { class: "page stack learn-contents" },
    h("h1", {}, t("learn-title")),
    h("p", { class: "muted" }, t("learn-intro")),
    h("div", { class: "game-cards" }, await Promise.all(cards)),
  );
  return { title: t("learn-title"), element };
}

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
async function lesson(visit) {
  const game = gameOf(visit).name;
  const { rules, problems } = await getLesson(game, visit.signal);
  const first = Number(readPart(visit.query, "problem", new RegExp(`^[1-${problems.length}]$`)) ?? 1);
  const exercises = new Exercises(game, problems, visit.signal);
  const [cards] = await Promise.all([
    Promise.all(rules.map((rule) => ruleCard(game, rule, visit.signal))),
    exercises.open(first - 1),
  ]);
  const element = h(
    "article",
    { class: "page learn" },
    otherGames(game),
    h("div", {}, h("h1", {}, gameName(game)), h("p", { class: "muted" }, t(`page-about-${game}`))),
    section("learn-rules", cards),
    section("learn-problems", [exercises.element]),
    section("learn-history", [h("p", { class: "learn-history" }, t(`learn-${game}-history`))]),
    h(
      "div",
      { class: "row" },
      button(t("page-play-computer"), { kind: "primary", icon: "play", href: quickGameLink(game) }),
      button(t("page-set-up"), { href: gameLink("new", { game }) }),
      gameInfo(game).has_values && button(t("values-title"), { icon: "chart", href: `/values/${game}` }),
    ),
  );
  return { title: `${gameName(game)}: ${t("learn-rules")}`, element };
}

/** @param {string} current */
function otherGames(current) {
  const links = games().map(({ name: game }) =>
    h("a", { href: `/learn/${game}`, "aria-current": game === current ? "page" : null }, gameName(game)),
  );
  return h("nav", { class: "learn-games", "aria-label": t("learn-games") }, links);
}

/**
 * @param {string} titleKey
 * @param {HTMLElement[]} content
 */
function section(titleKey, content) {
  return h("section", { class: "stack" }, h("h2", {}, t(titleKey)), content);
}
