// What becomes of a review and the notes on it: the library's copy, the printed report and the PGN file.

/** @import { AnalysisBoard } from "../analysis/analysis-board.js" */
/** @import { RecordSource, RecordView } from "../api-types.js" */
import { rebase, withNotesFrom } from "../analysis/rebase.js";
import { hasRemarks, lineText } from "../analysis/tree.js";
import { addGame, annotatedPgn, openRecord, reportUrl, saveMoves } from "../api-coach.js";
import { setupOf } from "../games.js";
import { t } from "../i18n.js";
import { navigate, refresh } from "../router.js";
import { serverInfo } from "../sharing.js";
import { button } from "../ui/controls.js";
import { h, setAttributes } from "../ui/dom.js";
import { showError, toast } from "../ui/notices.js";
import { recordSource, savePgn } from "./actions.js";
import { saveGame } from "./saving.js";
import { storedFor, withWholeRecord } from "./sources.js";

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

  /**
   * A game with the board's notes.
   * @param {RecordView} record
   */
  #annotated(record) {
    const line = withNotesFrom(record.line, this.#record.line, this.#analysis.line);
    return recordSource(setupOf({ ...record, played: record.moves }), { ...record, line });
  }

  /** Whether there are comments on moves played after the game's last, for which it has no place. */
  get #hasNotesPastEnd() {
    const { line } = this.#record;
    return hasRemarks(rebase(line, this.#analysis.line, line).slice(line.length));
  }

  /** The reviewed game, with as many of the notes as the server can know. */
  get #reviewed() {
    return "id" in this.#source.linked ? this.#source.linked : this.#annotated(this.#record);
  }

  update() {
    const [{ linked, link }, base] = [this.#source, this.#record.line];
    const annotated = this.#annotated(this.#record);
    const isChanged = lineText(annotated.line ?? []) !== lineText(base);
    if ("id" in linked) {
      const { line } = this.#analysis;
      withWholeRecord(
        link,
        lineText(line) === lineText(base) ? undefined : { ...recordSource(annotated, { line }), base },
      );
      this.unsaved.hidden = !isChanged && !this.#hasNotesPastEnd;
    } else if (isChanged || storedFor(link)) withWholeRecord(link, annotated);
    const hasNotes = hasRemarks(annotated.line ?? []) || annotated.line?.some(({ variations }) => variations.length);
    const withNotes = reportUrl(hasNotes ? compact(this.#reviewed) : linked);
    this.#unprinted.hidden = withNotes.length <= LONGEST_ADDRESS;
    setAttributes(this.#print, { href: this.#unprinted.hidden ? withNotes : reportUrl(linked) });
  }

  /** Stores the notes in the library's game, beside whatever another tab has stored there meanwhile. */
  async save() {
    const { linked } = this.#source;
    if (!("id" in linked) || this.unsaved.hidden) return;
    if (this.#hasNotesPastEnd) {
      const { setup, details, line } = this.#analysis;
      return saveGame(setup, { ...details, line }, (saved) => this.#analysis.saved(saved));
    }
    const stored = await openRecord(linked);
    const [line, own] = [stored, this.#record].map((record) => this.#annotated(record).line ?? []);
    await saveMoves(linked.id, line);
    this.#record = { ...this.#record, line: own };
    this.#analysis.notesSaved(own);
    this.update();
    toast(t("coach-saved"));
    if (lineText(line) !== lineText(own)) await refresh();
  }

  async #download() {
    await this.save();
    savePgn(await annotatedPgn(this.#reviewed), this.#record.game);
  }

  async #findPuzzles() {
    const { setup, details, line } = this.#analysis;
    await navigate(`/puzzles?id=${details.id ?? (await addGame(recordSource(setup, { ...details, line }))).id}`);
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
