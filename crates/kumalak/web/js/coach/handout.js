// What becomes of a review and the notes on it: the library's copy, the printed report and the PGN file.

/** @import { AnalysisBoard } from "../analysis/analysis-board.js" */
/** @import { RecordSource, RecordView } from "../api-types.js" */
import { hasRemarks, lineText } from "../analysis/tree.js";
import { addGame, annotatedPgn, openRecord, reportUrl, saveMoves } from "../api-coach.js";
import { t } from "../i18n.js";
import { navigate } from "../router.js";
import { serverInfo } from "../sharing.js";
import { button } from "../ui/controls.js";
import { h, setAttributes } from "../ui/dom.js";
import { showError, toast } from "../ui/notices.js";
import { recordSource, savePgn } from "./actions.js";
import { saveGame } from "./saving.js";
import { withWholeRecord } from "./sources.js";

/** A file server may refuse a longer address. */
const LONGEST_ADDRESS = 7000;

export class Handout {
  #analysis;
  #record;
  #source;
  #print = button(t("coach-report"), { icon: "print", href: "/", target: "_blank" });
  #unprinted = h("p", { class: "muted small" }, t("coach-notes-unprinted"));
  /** Offers to store what has been added to a game of the library. */
  unsaved = h(
    "div",
    { class: "card offer unsaved", hidden: true },
    h("p", {}, t("coach-notes-unsaved")),
    button(t("coach-save-notes"), { icon: "save", onclick: () => this.save().catch(showError) }),
  );

  /**
   * @param {AnalysisBoard} analysis
   * @param {RecordView} record As the library or the address has it.
   * @param {{link: string, linked: RecordSource}} source
   */
  constructor(analysis, record, source) {
    this.#analysis = analysis;
    this.#record = record;
    this.#source = source;
    const label = t("id" in source.linked ? "coach-game-puzzles" : "coach-save-for-puzzles");
    const actions = h(
      "div",
      { class: "row" },
      serverInfo().owner && button(label, { icon: "hint", onclick: () => this.#findPuzzles().catch(showError) }),
      this.#print,
      button(t("coach-annotated-pgn"), { icon: "download", onclick: () => this.#download().catch(showError) }),
    );
    this.element = h("div", { class: "stack" }, actions, this.#unprinted);
  }

  get #whole() {
    const { setup, details, line } = this.#analysis;
    return recordSource(setup, { ...details, line });
  }

  get #hasItsMoves() {
    return this.#analysis.setup.moves.join() === this.#record.moves.join();
  }

  /** The reviewed game, with as many of the notes as the server can know. */
  get #reviewed() {
    const { linked } = this.#source;
    return "id" in linked || !this.#hasItsMoves ? linked : this.#whole;
  }

  update() {
    const { linked } = this.#source;
    const { line } = this.#analysis;
    const isStored = "id" in linked;
    this.unsaved.hidden = !isStored || !this.#hasItsMoves || lineText(line) === lineText(this.#record.line);
    const hasNotes = hasRemarks(line) || line.some(({ variations }) => variations?.length);
    const withNotes = reportUrl(hasNotes ? compact(this.#reviewed) : linked);
    this.#unprinted.hidden = withNotes.length <= LONGEST_ADDRESS;
    setAttributes(this.#print, { href: this.#unprinted.hidden ? withNotes : reportUrl(linked) });
  }

  /** Stores the notes in the library's game. If that has changed meanwhile, the user is asked. */
  async save() {
    const { linked, link } = this.#source;
    if (!("id" in linked) || this.unsaved.hidden) return;
    const [whole, stored] = [this.#whole, await openRecord(linked)];
    const { setup, details, line } = this.#analysis;
    if (lineText(stored.line) !== lineText(this.#record.line))
      return saveGame(setup, { ...details, line }, (saved) => this.#analysis.saved(saved));
    await saveMoves(linked.id, whole.line ?? []);
    this.#record = await openRecord(linked);
    if (lineText(line) === lineText(this.#analysis.line)) withWholeRecord(link, undefined);
    this.update();
    toast(t("coach-saved"));
  }

  async #download() {
    await this.save();
    savePgn(await annotatedPgn(this.#reviewed), this.#record.game);
  }

  async #findPuzzles() {
    await navigate(`/puzzles?id=${this.#analysis.details.id ?? (await addGame(this.#whole)).id}`);
  }
}

/**
 * Without the empty parts, which the server fills in.
 * @param {RecordSource} source
 * @returns {RecordSource}
 */
function compact(source) {
  const isEmpty = (/** @type {unknown} */ value) => value === null || (Array.isArray(value) && value.length === 0);
  return JSON.parse(JSON.stringify(source, (name, value) => (name === "moves" || isEmpty(value) ? undefined : value)));
}
