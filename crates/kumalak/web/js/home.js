// Every game, one click from play.

import { getState } from "./api.js";
import { boardPicture } from "./board/board.js";
import { gameInfo, gameName, games, gamesOf } from "./games.js";
import { t } from "./i18n.js";
/** @import { GameInfo } from "./api-types.js" */
/** @import { Render } from "./router.js" */
import { IS_SITE, platform } from "./platform.js";
import { quickGameLink } from "./play/terms.js";
import { button } from "./ui/controls.js";
import { h } from "./ui/dom.js";

/** @param {string} game */
function moreLinks(game) {
  const link = (/** @type {string} */ page, /** @type {string} */ key) =>
    h("a", { href: `/${page}/${game}`, "aria-label": `${t(key)}: ${gameName(game)}` }, t(key));
  return h(
    "div",
    { class: "more-links" },
    link("new", "page-set-up"),
    link("analysis", "page-nav-analysis"),
    link("learn", "page-rules"),
    gameInfo(game).has_values && link("values", "values-title"),
  );
}

/** @type {Render} */
export const renderHome = async ({ signal }) => {
  /** @type {(game: GameInfo) => Promise<HTMLElement>} */
  const picture = async ({ name, showcase }) => {
    const state = await getState({ game: name, moves: showcase }, signal);
    return h(
      "div",
      { class: "game-picture", "aria-hidden": true },
      boardPicture({ ...state, last: null }, { aspect: 1.3 }),
    );
  };
  const pictures = new Map(
    await Promise.all(games().map(async (game) => /** @type {const} */ ([game.name, await picture(game)]))),
  );
  const [{ name: usual }, ...relatives] = gamesOf("sowing");
  /** @type {(game: GameInfo) => HTMLElement} */
  const card = ({ name: game }) =>
    h(
      "article",
      { class: "game-card", "data-game": game },
      pictures.get(game),
      h(
        "div",
        { class: "game-text" },
        h("h3", {}, h("a", { class: "covers-card", href: quickGameLink(game) }, gameName(game))),
        h("p", {}, t(`page-about-${game}`)),
        moreLinks(game),
      ),
    );
  const hero = h(
    "section",
    { class: "hero card" },
    h("a", { href: quickGameLink(usual), tabindex: -1, "aria-hidden": true }, pictures.get(usual)),
    h(
      "div",
      { class: "hero-text", "data-game": usual },
      h("h2", {}, gameName(usual)),
      h("p", {}, t(`page-about-${usual}`)),
      h(
        "div",
        { class: "row" },
        button(t("page-play-computer"), { kind: "primary", icon: "play", href: quickGameLink(usual) }),
        !IS_SITE && button(t("club-play-friend"), { href: `/new/${usual}?live=1` }),
        button(t("page-two-players"), { href: `/play/${usual}?players=2` }),
      ),
      moreLinks(usual),
      relatives.map(card),
    ),
  );
  const cards = gamesOf("take-away").map(card);
  const element = h(
    "div",
    { class: "page home" },
    h("h1", { class: "visually-hidden" }, `Kumalak: ${t("page-tagline")}`),
    hero,
    h("section", { class: "stack" }, h("h2", {}, t("page-take-away-games")), h("div", { class: "game-cards" }, cards)),
    platform.homeNote(),
  );
  return { title: t("page-nav-play"), element };
};
