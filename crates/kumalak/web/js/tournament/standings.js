// The table of places, and the files made from it.

/** @import { Standing, TieBreak } from "../api-types.js" */
/** @import { Desk } from "./desk.js" */
/** @import { View } from "./page.js" */
import { fileUrl, paperUrl } from "../api-club.js";
import { formatNumber, t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { sideways } from "../ui/sideways.js";

/** @type {Record<TieBreak, "buchholz" | "sonneborn_berger" | "mutual_game">} */
const FIELDS = { buchholz: "buchholz", "sonneborn-berger": "sonneborn_berger", "mutual-game": "mutual_game" };

/**
 * @param {Desk} desk
 * @param {string} [own] The name of the user.
 * @returns {View}
 */
export function standingsView(desk, own) {
  const draw = () => {
    const { id, name, standings, tie_breaks } = desk.tournament;
    const figure = (/** @type {number | null} */ value) => h("td", {}, value !== null && formatNumber(value));
    /** @param {Standing} standing */
    const row = (standing) =>
      h(
        "tr",
        { class: standing.name === own && "own" },
        h("td", {}, standing.place),
        h(
          "th",
          { scope: "row" },
          standing.name,
          standing.withdrawn && h("span", { class: "muted small" }, ` (${t("club-withdrawn")})`),
        ),
        figure(standing.points),
        tie_breaks.map((tieBreak) => figure(standing[FIELDS[tieBreak]])),
      );
    const titles = ["place", "player", "points", ...tie_breaks.map((tieBreak) => `tie-break-${tieBreak}`)];
    const head = h(
      "tr",
      {},
      titles.map((key) => h("th", { scope: "col" }, t(`club-${key}`))),
    );
    const table = h("table", { class: "table standings" }, h("thead", {}, head), h("tbody", {}, standings.map(row)));
    /** @param {"standings.csv" | "results.csv" | "games.pgn"} file */
    const download = (file) =>
      button(t(`club-${file.replace(".", "-")}`), {
        icon: "download",
        href: fileUrl(id, file),
        download: `${name} ${file}`,
        "data-key": file,
      });
    const cross = {
      icon: /** @type {const} */ ("print"),
      href: paperUrl(id, "cross-table"),
      target: "_blank",
      "data-key": "cross",
    };
    const files = desk.isOwners && [download("standings.csv"), download("results.csv"), download("games.pgn")];
    return [
      h("div", { class: "card batch" }, sideways(table)),
      h("div", { class: "row" }, button(t("club-cross-table"), cross), files),
    ];
  };
  return { draw };
}
