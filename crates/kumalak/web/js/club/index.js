// The club's pages, which are loaded when one is first opened.

/** @import { Render } from "../router.js" */
import { t } from "../i18n.js";
import { IS_SITE } from "../platform.js";
import { NotFound, problemPage } from "../problems.js";
import { renderNewTournament } from "../tournament/new.js";
import { renderTournament } from "../tournament/page.js";
import { button } from "../ui/controls.js";
import { renderLobby } from "./lobby.js";
import { renderRoom } from "./room.js";
import { renderWall } from "./wall.js";

/** @type {Render} */
export const render = (visit) => {
  const [name] = visit.path;
  if (IS_SITE && (name === "room" || name === "wall")) {
    return problemPage(t("page-cannot-open"), t("club-intro-site"), [button(t("club-title"), { href: "/club" })]);
  }
  /** @type {Record<string, Render | undefined>} */
  const pages = {
    club: renderLobby,
    wall: renderWall,
    tournament: renderTournament,
    "tournament/new": renderNewTournament,
  };
  const page = name === "room" ? renderRoom : pages[visit.path.join("/")];
  if (!page) throw new NotFound();
  return page(visit);
};
