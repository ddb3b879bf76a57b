// A game with a typo, on the board at the typo.

/** @import { Edit, State, TypoView } from "../api-types.js" */
/** @import { Render } from "../router.js" */
/** @import { Batch, Refusal } from "./intake.js" */
import { centre } from "../analysis/move-list.js";
import { MoveTree } from "../analysis/tree.js";
import { getState } from "../api.js";
import { mendRecord } from "../api-coach.js";
import { Board } from "../board/board.js";
import { setupOf } from "../games.js";
import { t } from "../i18n.js";
import { shortMove } from "../links.js";
import { navigate } from "../router.js";
import { button, choices, note, setEnabled } from "../ui/controls.js";
import { confirmAction } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { onKeys } from "../ui/keys.js";
import { showError, toast } from "../ui/notices.js";
import { newestOnly } from "../ui/timing.js";
import { renderImport } from "./import.js";
import { intake, keep, openingOf, resume } from "./intake.js";
import { pairing } from "./parts.js";

/** @typedef {Refusal & {typo: TypoView}} Fault */

class Mending {
  #batch;
  #index;
  #tree;
  #nextVisit;
  #fault;
  /** The index of the written move that the board stands before. */
  #at = 0;
  #inserting = false;
  #advice = h("div", { class: "stack" });
  #sheet = h("div", { class: "moves", role: "group", "aria-label": t("page-moves") });
  #undo = button(t("coach-undo-edit"), { icon: "undo", kind: "quiet", onclick: () => this.#takeBack() });

  /**
   * @param {Batch} batch
   * @param {Fault} fault
   * @param {State} start
   * @param {AbortSignal} signal
   */
  constructor(batch, fault, start, signal) {
    this.#batch = batch;
    this.#index = batch.refusals.indexOf(fault);
    this.#fault = fault;
    this.#tree = new MoveTree(start);
    this.#nextVisit = newestOnly(signal);
    this.board = new Board({ keys: signal, onMove: (move) => this.#edit(this.#inserting ? 0 : 1, [move]) });
    onKeys({ ArrowLeft: () => this.#show(this.#at - 1), ArrowRight: () => this.#show(this.#at + 1) }, signal);

    const title = h(
      "div",
      {},
      h("h1", {}, t("coach-mend-title")),
      h("p", { class: "muted small" }, pairing(fault.typo)),
    );
    const sheet = h("section", { class: "sheet card" }, this.#sheet);
    this.element = h(
      "div",
      { class: "stage mend" },
      h("div", { class: "stage-head" }, title, this.#undo),
      this.board.element,
      h("div", { class: "panel stack" }, this.#advice, sheet),
      h("div", { class: "stage-below" }, this.#byHand()),
    );
  }

  #byHand() {
    const ways = ["replace", "insert"].map((value) => ({ value, label: t(`coach-mend-${value}`) }));
    const way = choices(t("coach-mend-by-hand"), ways, "replace", (value) => {
      this.#inserting = value === "insert";
    });
    const deletions = [
      button(t("coach-mend-delete"), { icon: "trash", onclick: () => this.#edit(1, []) }),
      button(t("coach-mend-cut"), { icon: "flag", onclick: () => this.#cut() }),
    ];
    return h("div", { class: "card padded stack" }, way, h("div", { class: "row" }, deletions));
  }

  async #cut() {
    const { played, rest } = this.#fault.typo;
    const count = played.length + rest.length - this.#at;
    if (await confirmAction(t("coach-cut-question", { count }), t("coach-mend-cut"))) await this.#edit(count, []);
  }

  /** @param {Fault} fault */
  async #turnTo(fault) {
    this.#fault = this.#batch.refusals[this.#index] = fault;
    await keep();
  }

  showFault() {
    const { message, typo, earlier } = this.#fault;
    const offers = typo.corrections.map(({ text, edit }, rank) =>
      button(text, { icon: "check", kind: rank === 0 ? "primary" : undefined, onclick: () => this.#apply(edit) }),
    );
    const heading = h(
      "p",
      { class: offers.length ? "field-label" : "muted" },
      t("coach-corrections", { count: offers.length }),
    );
    fill(this.#advice, note(message, "warning"), h("div", { class: "corrections" }, heading, offers));
    setEnabled(this.#undo, earlier !== undefined);
    return this.#show(typo.played.length);
  }

  /** @param {number} at */
  async #show(at) {
    const { typo } = this.#fault;
    if (!this.#canEdit(at)) return;
    this.#at = at;
    this.board.freeze();
    this.#drawSheet();
    try {
      const state = await getState(setupOf({ ...typo, played: typo.played.slice(0, at) }), this.#nextVisit());
      await this.board.show(state);
      const likely = typo.corrections.find(({ edit }) => edit.index === this.#editIndex())?.edit.insert[0] ?? "";
      const move = state.legal_moves.find(({ move, pit }) =>
        [shortMove(move), String(pit)].includes(shortMove(likely)),
      );
      this.board.mark(move ? [{ move: move.move, kind: "best" }] : []);
    } catch (error) {
      showError(error);
    }
  }

  /**
   * A slip may lie before the move where it showed. Those moves can be found only if no variation comes among them.
   * @param {number} at
   */
  #canEdit(at) {
    const { played, index } = this.#fault.typo;
    return at === played.length || (at >= 0 && at < played.length && index === played.length);
  }

  #editIndex() {
    const { played, index } = this.#fault.typo;
    return index - (played.length - this.#at);
  }

  #drawSheet() {
    const { played, rest } = this.#fault.typo;
    const hadFocus = this.#sheet.contains(document.activeElement);
    const rows = [...played, ...rest].map((move, at) => {
      const { number, white } = this.#tree.numbering(at + 1);
      const attributes = {
        type: "button",
        class: at === played.length ? "move typo" : "move",
        tabindex: at === this.#at ? 0 : -1,
        disabled: !this.#canEdit(at),
        "aria-current": at === this.#at,
        onclick: () => this.#show(at),
      };
      const opening = (white || at === 0) && h("span", { class: "number" }, number);
      return [opening, at === 0 && !white && h("span", { class: "skipped" }, "…"), h("button", attributes, move)];
    });
    fill(this.#sheet, rows);
    const current = /** @type {HTMLElement} */ (this.#sheet.querySelector("[aria-current=true]"));
    if (hadFocus) current.focus({ preventScroll: true });
    centre(this.#sheet, current);
  }

  /**
   * @param {number} remove
   * @param {string[]} insert
   */
  #edit(remove, insert) {
    return this.#apply({ index: this.#editIndex(), remove, insert });
  }

  /** @param {Edit} edit */
  async #apply(edit) {
    const fault = this.#fault;
    this.board.freeze();
    try {
      const { games, refusals } = await mendRecord(fault.typo.draft, edit);
      // A second click must not mend the same typo twice.
      if (this.#batch.refusals[this.#index] !== fault) return;
      this.#batch.edited = true;
      if (games[0]) return await this.#finish(games[0], edit);
      if (refusals[0].typo) await this.#turnTo({ ...refusals[0], typo: refusals[0].typo, earlier: fault });
      else toast(refusals[0].message, "warning");
    } catch (error) {
      showError(error);
    }
    await this.showFault();
  }

  async #takeBack() {
    if (!this.#fault.earlier) return;
    await this.#turnTo(/** @type {Fault} */ (this.#fault.earlier));
    await this.showFault();
  }

  /**
   * @param {Batch["games"][number]} record
   * @param {Edit} edit
   */
  async #finish(record, { remove, insert }) {
    const batch = this.#batch;
    batch.refusals.splice(this.#index, 1);
    batch.mended.push({ record, fault: this.#fault });
    intake.imported = undefined;
    await keep();
    const alone = intake.batches.length === 1 && batch.games.length + batch.mended.length + batch.refusals.length === 1;
    // The list of games is where a cut can be undone.
    await navigate(alone && (insert.length > 0 || remove < 2) ? openingOf(record) : "/import", { replace: true });
    toast(t("coach-mended"));
  }
}

/** @type {Render} */
export const renderMend = async (visit) => {
  await resume(true);
  const batch = intake.batches[Number(visit.query.get("file"))];
  const fault = /** @type {Fault | undefined} */ (batch?.refusals[Number(visit.query.get("game"))]);
  // The browser no longer has the file, which must be brought again.
  if (!fault?.typo) return renderImport(visit);
  const start = await getState(setupOf({ ...fault.typo, played: [] }), visit.signal);
  const mending = new Mending(batch, fault, start, visit.signal);
  await mending.showFault();
  return { title: t("coach-mend-title"), element: mending.element };
};
