// Reviews a player's games one by one, while the user goes on to other pages of the app.

import { ApiError } from "../api.js";
import { review } from "../api-coach.js";
import { persist } from "../connection.js";
import { t } from "../i18n.js";
import { address } from "../links.js";
import { inTurn } from "../tab-turns.js";
import { button } from "../ui/controls.js";
import { fill, h, landmark, setAttributes } from "../ui/dom.js";
import { showError } from "../ui/notices.js";

/** @type {{player: string, stop: AbortController} | undefined} */
let job;

/** Once the user has stopped it, it begins again only when asked. */
export let wasStopped = false;

/** The player whose games are being reviewed. The window's event `reviewed` tells of each game, and of the end. */
export function reviewedPlayer() {
  return job?.player;
}

/**
 * Takes the place of any such work in hand. Each review is stored as it is finished.
 * @param {string} player
 * @param {number[]} ids
 */
export async function reviewInBackground(player, ids) {
  job?.stop.abort();
  const own = { player, stop: new AbortController() };
  const { signal } = own.stop;
  [job, wasStopped] = [own, false];
  const label = h("a", { href: address("/report", { player }) });
  const bar = h("progress", { max: ids.length, "aria-label": t("review-progress") });
  const stop = button(t("coach-stop"), {
    kind: "quiet",
    onclick: () => {
      wasStopped = true;
      own.stop.abort();
    },
  });
  const strip = h("aside", { class: "background-job" }, h("div", {}, label, bar), stop);
  landmark("main").before(strip);
  try {
    for (const [index, id] of ids.entries()) {
      fill(label, t("report-reviewing", { name: player, done: index, total: ids.length }));
      setAttributes(bar, { value: index });
      /** @param {{done: number, total: number}} progress */
      const onProgress = ({ done, total }) => setAttributes(bar, { value: index + done / total });
      const onWait = () => fill(label, t("page-other-tabs"));
      const ask = () => inTurn((signal) => review({ id }, { signal, onProgress }), signal, onWait);
      await persist(ask, signal).catch((error) => {
        // One game that was removed meanwhile, or is too long, does not hold up the others.
        if (!(error instanceof ApiError)) throw error;
        showError(error);
      });
      dispatchEvent(new Event("reviewed"));
    }
  } catch (error) {
    showError(error);
  } finally {
    strip.remove();
    if (job === own) job = undefined;
    dispatchEvent(new Event("reviewed"));
  }
}
