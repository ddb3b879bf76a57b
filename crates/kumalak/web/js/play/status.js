// What the play page says about a match.

/** @import { Side, State } from "../api-types.js" */
/** @import { Match } from "./match.js" */
import { gameName, ruleMeaning, setupOf, sideName, winnerOf } from "../games.js";
import { t } from "../i18n.js";
import { gameLink, shortMove } from "../links.js";
import { reasonNote } from "../reasons/reason.js";
import { readingTexts } from "../rule-fields.js";
import { button, note } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { programAdvice, tableProgress } from "../ui/notices.js";

/**
 * @param {Match} match
 * @param {Side} side
 */
export function playerName({ terms }, side) {
  if (terms.level) return side === terms.side ? t("page-you") : t("page-computer-level", { level: terms.level });
  return side === terms.side ? terms.a || t("page-player-a") : terms.b || t("page-player-b");
}

/**
 * @param {Match} match
 * @param {Side} side
 */
export function playerLine(match, side) {
  const { state, clocks } = match;
  const active = !match.isOver && state.mover === side;
  const [name, isComputer] = [playerName(match, side), match.isComputer(side)];
  return seatLine(state.game, side, { name, active, isComputer, clock: clocks?.elements[side] });
}

/**
 * @param {string} game
 * @param {Side} side
 * @param {{name: string, active: boolean, isComputer?: boolean, clock?: HTMLElement | null}} player
 */
export function seatLine(game, side, { name, active, isComputer, clock }) {
  return h(
    "div",
    { class: `player ${side} ${active ? "active" : ""}`, "data-side": side },
    h("span", { class: "avatar" }, icon(isComputer ? "computer" : "person")),
    h("span", { class: "player-name" }, h("b", {}, name), h("span", { class: "muted small" }, sideName(game, side))),
    clock,
  );
}

/** @param {Match} match */
export function headline(match) {
  const { state, terms } = match;
  if (!match.isOver) {
    if (match.isLookingBack) return t("page-looking-back");
    if (!terms.level) return t("page-turn-of", { name: playerName(match, state.mover) });
    return t(match.isUsersTurn ? "page-your-turn" : "page-thinking");
  }
  const winner = winnerOf(match.result);
  if (!winner) return t("status-draw");
  if (terms.level) return t(winner === terms.side ? "page-you-won" : "page-computer-won");
  return t("page-winner", { name: playerName(match, winner) });
}

/**
 * Why the game is over, or what it is played for.
 * @param {Pick<Match, "state" | "forfeit" | "isOver" | "isLookingBack">} match
 */
export function detail({ state, forfeit, isOver, isLookingBack }) {
  const { board, ending, end, game, last } = state;
  if (isLookingBack && !isOver) return t("page-looking-back-text");
  if (forfeit) return t(`page-end-${forfeit.how}`, { side: sideName(game, forfeit.loser) });
  if (end === "repetition") return t("page-end-repetition");
  if (board.kind !== "pits") return t(`page-meaning-${ending}`);
  if (!isOver) return t("page-goal-stones", { count: board.pits[0].length ** 2 + 1 });
  const score = t("page-said-score", { white: board.kazans[0], black: board.kazans[1] });
  return last?.events.some(({ kind }) => kind === "sweep") ? `${t("page-end-atsyrau")} ${score}` : score;
}

/** @param {Match} match */
export function remarkBox({ remark, state, board }) {
  switch (remark?.kind) {
    case "failure":
      return note([h("p", {}, remark.text), button(t("page-try-again"), { onclick: remark.retry })], "warning");
    case "progress":
      return tableProgress(remark.progress);
    case "unproven":
      return note([t("page-unproven-move"), " ", programAdvice()]);
    case "hint": {
      if (!remark.choice) return note(t("page-hint-thinking"));
      const { move, proven } = remark.choice;
      const name = move.pit ? t("page-pit", { pit: move.pit }) : shortMove(move.move);
      const why = h("a", { href: gameLink("analysis", setupOf(state)) }, t("page-why"));
      const reason =
        remark.fault && reasonNote(setupOf(state), remark.fault, { flipped: board.flipped, title: "reason-why-not" });
      return note([t(`page-hint-${proven ?? "guess"}`, { move: name }), " ", why, reason]);
    }
    default:
      return null;
  }
}

/**
 * Says where a rule is our reading: as the game opens, or when a repetition decides.
 * @param {State} state
 */
export function readingNotes(state) {
  const isNow = { opening: state.played.length < 2, repetition: state.end === "repetition" };
  return readingTexts(state.readings.filter(({ when }) => isNow[when])).map((text) =>
    h("p", { class: "muted small" }, text),
  );
}

/** @param {State} state */
export function showRules({ game, rule, ending, readings }) {
  const lines = [
    t(`page-about-${game}`),
    rule && ruleMeaning(game, rule),
    ending && t(`page-meaning-${ending}`),
    ...readingTexts(readings),
  ];
  const more = button(t("page-full-rules"), { icon: "book", href: `/learn/${game}` });
  openDialog(
    gameName(game),
    lines.map((line) => line && h("p", {}, line)),
    more,
  );
}
