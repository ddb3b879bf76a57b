// A round's boards, where the owner pairs and gives results.

/** @import { BoardResult, GameResult, Pairing } from "../api-types.js" */
/** @import { Desk } from "./desk.js" */
/** @import { View } from "./page.js" */
import { paperUrl } from "../api-club.js";
import { emptyState } from "../coach/parts.js";
import { detailsQuery } from "../coach/sources.js";
import { setupOf } from "../games.js";
import { t } from "../i18n.js";
import { address, gameLink } from "../links.js";
import { IS_SITE } from "../platform.js";
import { button, iconButton, note, select } from "../ui/controls.js";
import { confirmAction, openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { errorText, showError } from "../ui/notices.js";
import { BOARD_RESULTS } from "./words.js";

/** @type {GameResult[]} */
const PLAYED = ["1-0", "1/2-1/2", "0-1"];

/**
 * @param {Desk} desk
 * @param {number} round
 * @param {Pairing} pairing
 * @param {BoardResult} result
 */
async function decide(desk, round, { board, room }, result) {
  if (room && result !== "*" && !(await confirmAction(t("club-decide-question"), t("club-decide")))) return;
  await desk.direct("result", { round, board, result }).catch(showError);
}

/**
 * @param {Desk} desk
 * @param {number} round
 * @param {Pairing} pairing
 */
function openMore(desk, round, pairing) {
  const { tournament } = desk;
  const { white, black, board } = pairing;
  /** @type {(label: string, result: BoardResult) => HTMLElement} */
  const choice = (label, result) =>
    button(label, {
      onclick: () => {
        dialog.close();
        decide(desk, round, pairing, result);
      },
    });
  // By these tags the tournament finds the game, once it is saved to the library.
  const place = { Round: String(round), Board: String(board), Pairing: pairing.pairing };
  const tags = { White: white, Black: black, Event: tournament.name, Date: tournament.date, ...place };
  const result = PLAYED.find((each) => each === pairing.result);
  const sheet = gameLink(
    "analysis",
    setupOf({ ...tournament, played: tournament.moves }),
    detailsQuery({ tags, result }),
  );
  const dialog = openDialog(
    `${white} – ${black}`,
    choice(t("club-absent", { name: white }), "-/+"),
    choice(t("club-absent", { name: black }), "+/-"),
    choice(t("club-both-absent"), "-/-"),
    pairing.result !== "*" && choice(t("club-clear-result"), "*"),
    result && button(t("club-enter-moves"), { icon: "edit", href: sheet }),
  );
}

/**
 * @param {Desk} desk
 * @param {number} round
 * @param {Pairing} pairing
 */
function boardRow(desk, round, pairing) {
  const { board, white, black, result, room } = pairing;
  /** @param {GameResult} each */
  const choice = (each) =>
    button(BOARD_RESULTS[each], {
      "aria-pressed": each === result,
      "data-key": `${board} ${each}`,
      onclick: () => decide(desk, round, pairing, each),
    });
  const more = { "data-key": `${board} more`, onclick: () => openMore(desk, round, pairing) };
  const isWritten = result !== "*" && !(desk.isOwners && PLAYED.some((each) => each === result));
  const player = (/** @type {string} */ side, /** @type {string} */ name) =>
    h("span", { class: "paired" }, h("span", { class: `side-dot ${side}` }), name);
  return h(
    "li",
    { class: "pairing", "data-result": result },
    h("b", { class: "board-number", title: t("club-board") }, board),
    h("span", { class: "pair-names" }, player("white", white), player("black", black)),
    room && !IS_SITE && h("a", { href: `/room/${room}`, "data-key": `${board} room` }, t("club-live")),
    isWritten && h("b", { class: "written" }, BOARD_RESULTS[result]),
    desk.isOwners &&
      h(
        "span",
        { class: "results", role: "group", "aria-label": `${white} – ${black}` },
        PLAYED.map(choice),
        iconButton("menu", t("club-more", { board }), more),
      ),
  );
}

/**
 * The button that pairs the next round, and the place where a refusal stays to be read.
 * @param {Desk} desk
 * @param {() => void} [then]
 */
export function pairControl(desk, then) {
  const { system, pairings, round, rounds } = desk.tournament;
  const problem = h("div", { class: "problem-slot" });
  /** @param {MouseEvent} event */
  const onclick = async (event) => {
    // The second half of a double click would pair another round.
    if (event.detail > 1) return;
    const isOpen = pairings[round - 1]?.boards.some(({ result }) => result === "*");
    const postpone = system === "round-robin" && Boolean(isOpen);
    if (postpone && !(await confirmAction(t("club-postpone-question"), label))) return;
    await desk.pair(round + 1, postpone).then(then, (error) => fill(problem, note(errorText(error), "warning")));
  };
  const label = t("club-pair", { round: round + 1 });
  const pair = button(label, { kind: "primary", icon: "next", "data-key": "pair", onclick });
  return desk.isOwners && round < rounds && [h("div", { class: "row" }, pair), problem];
}

/**
 * @param {Desk} desk
 * @param {number} round
 */
function roundTools(desk, round) {
  const { id, venue, pairings } = desk.tournament;
  /** @type {(label: string, paper: "pairings" | "score-sheets") => HTMLElement} */
  const print = (label, paper) =>
    button(t(label), { icon: "print", href: paperUrl(id, paper, round), target: "_blank", "data-key": paper });
  const takeBack = async () => {
    if (!(await confirmAction(t("club-unpair-question", { round }), t("club-unpair")))) return;
    await desk.direct("unpair", { round }).catch(showError);
  };
  const isPlayed = pairings[round - 1].boards.some(({ result }) => PLAYED.some((each) => each === result));
  const wall = {
    icon: /** @type {const} */ ("expand"),
    href: address("/wall", { tournament: id }),
    "data-key": "wall",
  };
  return h(
    "div",
    { class: "row" },
    !IS_SITE && venue !== "wood" && button(t("club-wall"), wall),
    desk.isOwners && [
      print("club-pairings", "pairings"),
      print("club-score-sheets", "score-sheets"),
      round === pairings.length &&
        !isPlayed &&
        button(t("club-unpair"), { icon: "undo", "data-key": "unpair", onclick: takeBack }),
    ],
  );
}

/**
 * @param {Desk} desk
 * @returns {View}
 */
export function roundsView(desk) {
  /** Without a choice it shows the latest round, whichever that is. */
  let chosen = Infinity;
  /** @param {number} round */
  const choose = (round) => {
    chosen = round < desk.tournament.round ? round : Infinity;
    desk.onChange();
  };
  const draw = () => {
    const { pairings } = desk.tournament;
    const pair = pairControl(desk, () => choose(Infinity));
    if (pairings.length === 0) return [pair, emptyState("person", t("club-no-rounds"))];
    const { round, boards, resting } = pairings[Math.min(chosen, pairings.length) - 1];
    const options = pairings.map(({ round }) => ({ value: String(round), label: t("club-round-number", { round }) }));
    const attributes = { "aria-label": t("club-round"), "data-key": "round" };
    const menu = select(options, String(round), (value) => choose(Number(value)), attributes);
    const rows = boards.map((pairing) => boardRow(desk, round, pairing));
    const byes = resting.length > 0 && h("footer", {}, `${t("club-bye")}: ${resting.join(", ")}`);
    const list = h(
      "section",
      { class: "card batch" },
      h("header", {}, menu),
      h("ol", { class: "game-list" }, rows),
      byes,
    );
    return [list, pair, roundTools(desk, round)];
  };
  return { draw };
}
