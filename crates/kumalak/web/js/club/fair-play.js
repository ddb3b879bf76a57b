// Keeps the engine from a browser that is in the middle of a live game. It is a fence, not a lock: another browser is free.

/** @import { Render } from "../router.js" */
import { ApiError } from "../api.js";
import { getRoom } from "../api-club.js";
import { t } from "../i18n.js";
import { problemPage } from "../problems.js";
import { saveSetting, setting } from "../settings.js";
import { button } from "../ui/controls.js";

/**
 * @param {string} code
 * @param {string | null} seat It is null once the game is over.
 */
export function notePlaying(code, seat) {
  if (seat) saveSetting("playing", `${code} ${seat}`);
  else if (setting("playing")?.startsWith(code)) saveSetting("playing", "");
}

/**
 * @param {Render} render A page that gives hints or analysis.
 * @returns {Render}
 */
export function unlessPlaying(render) {
  return async (visit) => {
    const [code, seat] = setting("playing")?.split(" ") ?? [];
    if (!code) return render(visit);
    const room = await getRoom(code, seat, visit.signal).catch((error) => {
      if (!(error instanceof ApiError) || error.code === "offline") throw error;
    });
    if (room?.side && room.stage === "playing") {
      const back = button(t("page-back-to-game"), { kind: "primary", href: `/room/${code}` });
      return problemPage(t("club-still-playing"), t("club-still-playing-text"), [back]);
    }
    notePlaying(code, null);
    return render(visit);
  };
}
