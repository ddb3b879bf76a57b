// What the page of a live game says.

/** @import { Side } from "../api-types.js" */
/** @import { LiveGame } from "./live-game.js" */
import { opponent, winnerOf } from "../games.js";
import { t } from "../i18n.js";
import { detail as boardDetail, seatLine } from "../play/status.js";
import { nameOf } from "./parts.js";

/**
 * @param {LiveGame} game
 * @param {Side} side
 */
export function playerLine({ room, clocks }, side) {
  const active = room.stage === "playing" && room.mover === side;
  return seatLine(room.game, side, { name: nameOf(room, side), active, clock: room.clock && clocks.elements[side] });
}

/** @param {LiveGame} game */
export function headline({ room, side, isLookingBack }) {
  if (room.stage === "waiting") {
    const [present] = room.seated;
    if (room.fixture) return t("club-waiting-for", { name: nameOf(room, opponent(present)) });
    return side ? t("club-waiting") : t("club-invites-you", { name: nameOf(room, present) });
  }
  if (room.stage === "playing") {
    if (isLookingBack) return t("page-looking-back");
    return room.mover === side ? t("page-your-turn") : t("page-turn-of", { name: nameOf(room, room.mover) });
  }
  const winner = winnerOf(room.result);
  if (!winner) return t(room.result === "*" ? "club-closed" : "status-draw");
  return winner === side ? t("page-you-won") : t("page-winner", { name: nameOf(room, winner) });
}

/** @param {LiveGame} game */
export function detail({ room, state, side, isLookingBack }) {
  const { end, result, stage, clock } = room;
  const winner = winnerOf(result);
  if (end === "closed") return t("club-closed-text");
  if (end === "agreement" || end === "length" || end === "decision") return t(`club-end-${end}`);
  if (stage === "playing" && !isLookingBack) {
    if (!side) return t("club-watching");
    if (clock && !clock.running) return t(room.moves.length > 0 ? "club-clocks-stand" : "club-clocks-wait");
  }
  const how = end === "time" ? "time" : "resigned";
  const forfeit = winner && (end === "time" || end === "resignation") ? { how, loser: opponent(winner) } : undefined;
  // The board's last state may still be on its way, or the user may have gone back.
  if (end && !forfeit && state.played.length !== room.moves.length) return null;
  return boardDetail({ state, forfeit, isOver: stage === "over", isLookingBack });
}
