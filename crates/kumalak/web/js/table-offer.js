// Offers to build the table that makes a game exact. It appears once an answer has been an estimate.

/** @import { GameTable, Progress } from "./api-types.js" */
import { buildTable, getTable } from "./api.js";
import { gameInfo } from "./games.js";
import { formatNumber, t } from "./i18n.js";
import { serverInfo } from "./sharing.js";
import { button, note } from "./ui/controls.js";
import { fill, h } from "./ui/dom.js";
import { errorText, programAdvice, showError, tableProgress, toast } from "./ui/notices.js";

/** @type {Map<string, Table>} The building goes on while the user moves between pages. */
const tables = new Map();

class Table extends EventTarget {
  /** @type {GameTable | undefined} */
  about;
  /** @type {Progress | undefined} */
  progress;
  failure = "";
  #game;

  /** @param {string} game */
  constructor(game) {
    super();
    this.#game = game;
    getTable(game).then(
      (about) => this.#change({ about }),
      (error) => tables.delete(game) && showError(error),
    );
  }

  async build() {
    if (this.progress || !this.about) return;
    this.#change({ failure: "", progress: { job: "", done: 0, total: 1, file_bytes: this.about.bytes } });
    try {
      await buildTable(this.#game, { onProgress: (progress) => this.#change({ progress }) });
      this.#change({ progress: undefined, about: { ...this.about, state: "stored" } });
      toast(t("page-table-built"));
      this.dispatchEvent(new Event("built"));
    } catch (error) {
      this.#change({ progress: undefined, failure: errorText(error) });
    }
  }

  /** @param {Partial<Table>} news */
  #change(news) {
    Object.assign(this, news);
    this.dispatchEvent(new Event("change"));
  }
}

export class TableOffer {
  element = h("div", { class: "table-offer", hidden: true });
  #signal;
  #onBuilt;
  #isWatching = false;

  /**
   * @param {AbortSignal} signal
   * @param {() => unknown} [onBuilt]
   */
  constructor(signal, onBuilt = () => {}) {
    this.#signal = signal;
    this.#onBuilt = onBuilt;
  }

  /** @param {string} game */
  make(game) {
    if (this.#isWatching || !gameInfo(game).has_table || !serverInfo().owner) return;
    this.#isWatching = true;
    const table = tables.get(game) ?? new Table(game);
    tables.set(game, table);
    table.addEventListener("change", () => this.#show(table), { signal: this.#signal });
    table.addEventListener("built", this.#onBuilt, { signal: this.#signal });
    this.#show(table);
  }

  /** @param {Table} table */
  #show(table) {
    const { about, progress, failure } = table;
    this.element.hidden = !about || (about.state === "stored" && !about.up_to_stones);
    if (!about) return;
    if (progress) return fill(this.element, tableProgress(progress));
    const reach = about.up_to_stones && [t("page-table-reach", { count: about.up_to_stones }), " ", programAdvice()];
    if (about.state === "stored") return fill(this.element, h("p", { class: "muted small" }, reach || null));
    const size = formatNumber(about.bytes / 1e6, { maximumSignificantDigits: 2 });
    const text = h("p", {}, failure || [t("page-table-offer", { size }), " ", reach || t("page-table-solves")]);
    const build = button(t("page-table-build"), { onclick: () => table.build() });
    fill(this.element, note([text, build], failure ? "warning" : "info"));
  }
}
