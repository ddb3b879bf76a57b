// The form for a new tournament.

/** @import { Settings } from "../api-club.js" */
/** @import { Setup, System, TieBreak } from "../api-types.js" */
/** @import { Render } from "../router.js" */
import { createTournament } from "../api-club.js";
import { actionForm, tournamentLink } from "../club/parts.js";
import { ownerOnlyPage } from "../coach/parts.js";
import { gameInfo, gameName, games, usualGame } from "../games.js";
import { t } from "../i18n.js";
import { IS_SITE } from "../platform.js";
import { clockField, startFields } from "../play/new-game.js";
import { timeControl } from "../play/terms.js";
import { navigate } from "../router.js";
import { ruleFields } from "../rule-fields.js";
import { serverInfo } from "../sharing.js";
import { choices, field, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { nameField, playersField, systemFields, venueField } from "./fields.js";

/** @type {Record<System, TieBreak[]>} */
const USUAL_TIE_BREAKS = {
  swiss: ["buchholz", "sonneborn-berger", "mutual-game"],
  "round-robin": ["mutual-game", "sonneborn-berger"],
};

/** @type {Render} */
export const renderNewTournament = () => {
  if (!serverInfo().owner) return ownerOnlyPage();
  /** @type {Settings & {system: System}} */
  const settings = { system: "swiss", rounds: 5, venue: IS_SITE ? "wood" : "both" };
  /** @type {Setup} */
  let setup;
  const terms = { clock: null };
  const [ofSystem, ofGame, players] = [h("div", { class: "stack" }), h("div", { class: "stack" }), playersField()];
  /** @param {string} system */
  const chooseSystem = (system) => {
    settings.system = /** @type {System} */ (system);
    settings.tie_breaks = USUAL_TIE_BREAKS[settings.system];
    fill(ofSystem, systemFields(settings, system === "swiss"));
  };
  /** @param {string} game */
  const chooseGame = (game) => {
    const [info, unwatched] = [gameInfo(game), () => {}];
    setup = { game };
    fill(ofGame, ruleFields(info, setup, unwatched), startFields(info, setup, unwatched));
  };
  chooseSystem(settings.system);
  chooseGame(usualGame().name);

  const systems = Object.keys(USUAL_TIE_BREAKS).map((value) => ({ value, label: t(`club-system-${value}`) }));
  const allGames = games().map(({ name }) => ({ value: name, label: gameName(name) }));
  const fields = [
    nameField(settings),
    players.element,
    h("p", { class: "muted small" }, t("club-players-text"), " ", !IS_SITE && t("club-players-may-join")),
    choices(t("club-system"), systems, settings.system, chooseSystem),
    ofSystem,
    field(t("page-game"), select(allGames, usualGame().name, chooseGame)),
    ofGame,
    venueField(settings),
    clockField(terms, () => {}),
  ];
  const form = actionForm(fields, t("club-create"), async () => {
    const id = await createTournament({
      ...setup,
      ...settings,
      clock: timeControl(terms),
      players: players.input.value,
    });
    await navigate(tournamentLink(id), { replace: true });
  });
  const title = t("club-new-tournament");
  const content = [h("h1", {}, title), h("div", { class: "card padded" }, form)];
  return { title, element: h("div", { class: "page narrow stack club" }, content) };
};
