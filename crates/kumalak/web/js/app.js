// Starts the app, and lists its pages.

/** @import { Render } from "./router.js" */
import { renderAnalysis } from "./analysis/page.js";
import { unlessPlaying } from "./club/fair-play.js";
import { acceptDrops } from "./coach/actions.js";
import { renderEditor } from "./editor/page.js";
import { loadGames } from "./games.js";
import { startHeader } from "./header.js";
import { renderHome } from "./home.js";
import { loadLanguage, preferredLanguage } from "./i18n.js";
import { renderNewGame } from "./play/new-game.js";
import { renderPlay } from "./play/page.js";
import { startRouter } from "./router.js";
import { loadServerInfo, watchSharing } from "./sharing.js";
import { note } from "./ui/controls.js";
import { h, landmark } from "./ui/dom.js";

/** @type {Render} */
const learn = async (visit) => (await import("./learn/index.js")).render(visit);
/** @type {Render} */
const coach = async (visit) => (await import("./coach/index.js")).render(visit);
/** @type {Render} */
const club = async (visit) => (await import("./club/index.js")).render(visit);

/** @type {Record<typeof import("./page-names.js").PAGES[number], Render>} */
const ROUTES = {
  "": renderHome,
  new: renderNewGame,
  play: unlessPlaying(renderPlay),
  analysis: unlessPlaying(renderAnalysis),
  editor: renderEditor,
  learn,
  import: coach,
  review: unlessPlaying(coach),
  library: coach,
  explorer: unlessPlaying(coach),
  puzzles: coach,
  report: coach,
  train: async (visit) => (await import("./train/index.js")).render(visit),
  values: async (visit) => (await import("./values/index.js")).render(visit),
  homework: async (visit) => (await import("./homework/index.js")).render(visit),
  club,
  room: club,
  wall: club,
  tournament: club,
};

/** The one message that cannot come from the server. */
const UNREACHABLE = [
  "Kumalak does not answer. Check that it is running, and reload the page.",
  "Kumalak жауап бермейді. Оның іске қосылғанын тексеріп, бетті жаңартыңыз.",
  "Kumalak жооп бербей жатат. Анын иштеп жатканын текшерип, баракты жаңыртыңыз.",
  "Kumalak не отвечает. Проверьте, что он запущен, и обновите страницу.",
];

export async function startApp() {
  try {
    await Promise.all([loadLanguage(preferredLanguage()), loadGames(), loadServerInfo()]);
  } catch (error) {
    const lines = UNREACHABLE.map((text) => h("p", {}, text));
    landmark("main").replaceChildren(h("div", { class: "page" }, note(lines, "warning")));
    throw error;
  }
  startHeader();
  watchSharing();
  acceptDrops();
  await startRouter(ROUTES);
}
