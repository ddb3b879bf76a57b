/** @import { Query } from "./links.js" */
import { gameName, games } from "./games.js";
import { t } from "./i18n.js";
import { address } from "./links.js";
import { navigate } from "./router.js";
import { select } from "./ui/controls.js";

/**
 * A menu that opens the same page for another game.
 * @param {string} page
 * @param {string} current
 * @param {(game: string) => Query} [carried] What goes along to that game.
 */
export function gameSwitch(page, current, carried = () => ({})) {
  const options = games().map(({ name }) => ({ value: name, label: gameName(name) }));
  /** @param {string} game */
  const open = async (game) => {
    await navigate(address(`/${page}/${game}`, carried(game)));
    document.getElementById("game-switch")?.focus();
  };
  return select(options, current, open, { id: "game-switch", "aria-label": t("page-game") });
}
