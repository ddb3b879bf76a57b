// The library: the user's games, to search, tidy and export.

import { isAbort } from "../api.js";
import { exportUrl, listGames, listPlayers, removeGames } from "../api-coach.js";
import { t } from "../i18n.js";
import { address, readPart } from "../links.js";
/** @import { Filter } from "../api-coach.js" */
/** @import { Listing } from "../api-types.js" */
/** @import { Render } from "../router.js" */
import { platform } from "../platform.js";
import { navigate, refresh, replaceAddress } from "../router.js";
import { button, iconButton, note, setEnabled } from "../ui/controls.js";
import { confirmAction } from "../ui/dialog.js";
import { fill, h, setAttributes } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { errorText, showError, toast } from "../ui/notices.js";
import { newestOnly } from "../ui/timing.js";
import { backupButton, showWhatIsLeftOut } from "./backup.js";
import { filterForm, readFilter } from "./filter.js";
import { acceptPaste } from "./intake.js";
import { emptyState, gameDetails, pairing, RESULTS, troublesNote } from "./parts.js";
import { undoNote } from "./renaming.js";
import { openRenaming, openTagEditor } from "./tags.js";

/** @typedef {Listing["games"][number]} Entry */

const PAGE_SIZE = 50;
const FILTERS = ["player", "side", "result", "game", "from", "to", "text", "position"];

class GameList {
  #players;
  #nextLoad;
  /** @type {Filter} */
  filter = {};
  #page = 1;
  #pages = 1;
  #count = h("h2", { "aria-live": "polite", tabindex: -1 });
  #all = h("input", { type: "checkbox", "aria-label": t("coach-select-all"), onchange: () => this.#selectAll() });
  #remove = button("", { icon: "trash", kind: "danger", onclick: () => this.#removeSelected() });
  #export = button(t("coach-export"), {
    icon: "download",
    kind: "quiet",
    href: "/",
    download: "kumalak-library.pgn",
    onclick: () => showWhatIsLeftOut(this.troubles, this.#toExport()),
  });
  #annotated = button(t("coach-export-annotated"), {
    icon: "comment",
    kind: "quiet",
    href: "/",
    download: "kumalak-library.pgn",
    onclick: () => showWhatIsLeftOut(this.troubles, this.#toExport()),
  });
  troubles = h("div", { class: "problem-slot" });
  undo = h("div", { class: "problem-slot" });
  #list = h("ul", { class: "game-list", onchange: () => this.#showSelection() });
  #previous = iconButton("previous", t("coach-previous-page"), { onclick: () => this.#turn(-1) });
  #next = iconButton("next", t("coach-next-page"), { onclick: () => this.#turn(1) });
  #place = h("span", { class: "muted" });
  #pager = h("footer", {}, this.#previous, this.#place, this.#next);
  element = h(
    "section",
    { class: "card batch" },
    h("header", {}, this.#all, this.#count, this.#remove, this.#export, this.#annotated),
    this.#list,
    this.#pager,
  );

  /**
   * @param {string[]} players
   * @param {AbortSignal} signal
   */
  constructor(players, signal) {
    this.#players = players;
    this.#nextLoad = newestOnly(signal);
  }

  /**
   * Resolves to the number of games that fit.
   * @param {Filter} filter
   * @param {number} page
   * @returns {Promise<number>}
   */
  async load(filter, page) {
    const range = { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE };
    const { total, games, troubles } = await listGames({ ...filter, ...range }, this.#nextLoad());
    this.#pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
    if (page > this.#pages) return this.load(filter, this.#pages);
    this.filter = filter;
    this.#page = page;
    replaceAddress(address("/library", { ...filter, page: page > 1 ? page : null }));
    fill(this.troubles, troublesNote(troubles));
    fill(
      this.undo,
      undoNote(([{ from, to }]) => this.followRenaming(to, from)),
    );
    fill(this.#count, t("coach-games", { count: total }));
    fill(
      this.#list,
      games.map((entry) => this.#row(entry)),
      total === 0 && h("li", { class: "none muted" }, t("coach-none-fit")),
    );
    fill(this.#place, `${page} / ${this.#pages}`);
    this.#pager.hidden = this.#pages === 1;
    this.#export.hidden = this.#all.hidden = total === 0;
    this.#annotated.hidden = !games.some(({ reviewed }) => reviewed);
    setEnabled(this.#previous, page > 1);
    setEnabled(this.#next, page < this.#pages);
    this.#showSelection();
    return total;
  }

  /** @param {Filter} filter */
  async show(filter, page = 1) {
    try {
      await this.load(filter, page);
    } catch (error) {
      if (!isAbort(error)) fill(this.#list, h("li", {}, note(errorText(error), "warning")));
    }
  }

  /**
   * Draws the page again, and stays with the player whose games it shows.
   * @param {string} from
   * @param {string} to
   */
  followRenaming(from, to) {
    if (this.filter.player !== from) return refresh();
    return navigate(address("/library", { ...this.filter, player: to }), { replace: true });
  }

  /** @param {Entry} entry */
  #row(entry) {
    const { id, result, reviewed } = entry;
    const name = pairing(entry);
    const details = gameDetails(entry);
    const edited = async () => {
      await this.show(this.filter, this.#page);
      document.getElementById(`edit-${id}`)?.focus();
    };
    return h(
      "li",
      { class: "game-row" },
      h("input", { type: "checkbox", value: id, "aria-label": t("coach-select", { game: name }) }),
      h("a", { href: `/review?id=${id}` }, h("b", {}, name), h("span", { class: "muted small" }, details)),
      reviewed && h("span", { class: "reviewed", role: "img", title: t("coach-reviewed") }, icon("chart")),
      h("span", { class: "result" }, RESULTS[result]),
      iconButton("edit", t("coach-edit-tags"), {
        id: `edit-${id}`,
        onclick: () => openTagEditor(entry, this.#players, edited),
      }),
    );
  }

  #boxes() {
    return [...this.#list.querySelectorAll("input")];
  }

  #selected() {
    return this.#boxes().flatMap((box) => (box.checked ? [Number(box.value)] : []));
  }

  /** The ticked games, or else all that fit. */
  #toExport() {
    const ids = this.#selected();
    return ids.length > 0 ? { ids: ids.join(",") } : this.filter;
  }

  #selectAll() {
    for (const box of this.#boxes()) box.checked = this.#all.checked;
    this.#showSelection();
  }

  #showSelection() {
    const count = this.#selected().length;
    this.#all.checked = count > 0 && count === this.#boxes().length;
    this.#all.indeterminate = count > 0 && !this.#all.checked;
    this.#remove.hidden = count === 0;
    fill(this.#remove, icon("trash"), t("coach-remove-count", { count }));
    fill(this.#export, icon("download"), count > 0 ? t("coach-export-count", { count }) : t("coach-export"));
    setAttributes(this.#export, { href: exportUrl(this.#toExport()) });
    setAttributes(this.#annotated, { href: exportUrl(this.#toExport(), true) });
  }

  async #removeSelected() {
    const ids = this.#selected();
    if (!(await confirmAction(t("coach-remove-question", { count: ids.length }), t("coach-remove")))) return;
    await removeGames(ids).then(() => toast(t("library-removed", { count: ids.length })), showError);
    await this.show(this.filter, this.#page);
    this.#count.focus();
  }

  /** @param {number} by */
  async #turn(by) {
    if (this.#page + by < 1 || this.#page + by > this.#pages) return;
    await this.show(this.filter, this.#page + by);
    this.#count.focus();
  }
}

/** @param {GameList} list */
function positionNote({ filter }) {
  const clear = () =>
    navigate(address("/library", { ...readFilter(new URLSearchParams(location.search), FILTERS), position: null }));
  const text = h("p", {}, t("coach-position-filter"), " ", h("code", {}, filter.position));
  return filter.position && note([text, button(t("coach-any-position"), { onclick: clear })]);
}

/** @type {Render} */
export const renderLibrary = async ({ query, signal }) => {
  const filter = readFilter(query, FILTERS);
  const players = await listPlayers(signal);
  const list = new GameList(players, signal);
  const total = await list.load(filter, Number(readPart(query, "page", /^[1-9]\d{0,8}$/) ?? 1));
  acceptPaste(signal);

  const title = t("coach-library");
  const add = button(t("coach-add-games"), { icon: "upload", kind: "primary", href: "/import" });
  if (total === 0 && Object.keys(filter).length === 0) {
    const content = [
      h("h1", {}, title),
      list.troubles,
      emptyState("book", t("coach-library-empty"), add, backupButton(false)),
      platform.libraryNote(false),
    ];
    return { title, element: h("div", { class: "page narrow stack" }, content) };
  }

  const rename = () =>
    openRenaming(players, list.filter.player?.toString(), (from, to) => list.followRenaming(from, to));
  const explorer = button(t("coach-explorer"), { icon: "analyse", href: "/explorer" });
  const puzzles = button(t("coach-puzzles"), { icon: "hint", href: "/puzzles" });
  const report = button(t("report-open"), { icon: "chart", href: "/report" });
  const followPlayer = (/** @type {Filter} */ { player, side }) => {
    setAttributes(explorer, { href: address("/explorer", { player, side }) });
    setAttributes(report, { href: address("/report", { player }) });
    setAttributes(puzzles, { href: address("/puzzles", { player }) });
  };
  followPlayer(filter);
  const form = filterForm(
    [
      ["player", "side", "result"],
      ["text", "game", "from", "to"],
    ],
    filter,
    players,
    (chosen) => {
      followPlayer(chosen);
      list.show(filter.position ? { ...chosen, position: filter.position } : chosen);
    },
  );
  const actions = h(
    "div",
    { class: "row" },
    add,
    report,
    explorer,
    puzzles,
    button(t("coach-rename"), { icon: "person", onclick: rename }),
    backupButton(true),
  );
  const head = h("div", { class: "page-head" }, h("h1", {}, title), actions);
  const notes = [platform.libraryNote(true), positionNote(list), list.undo, list.troubles];
  const content = [head, h("div", { class: "card padded" }, form), notes, list.element];
  return { title, element: h("div", { class: "page library stack" }, content) };
};
