// What can be done in a live game besides moving: before it, during it and after it.

/** @import { Side } from "../api-types.js" */
/** @import { LiveGame } from "./live-game.js" */
import { giveSeatBack, joinRoom } from "../api-club.js";
import { reviewGame } from "../coach/actions.js";
import { detailsQuery } from "../coach/sources.js";
import { gameInfo, sideName } from "../games.js";
import { t } from "../i18n.js";
import { address, gameLink } from "../links.js";
import { refresh } from "../router.js";
import { linkDetails } from "../sharing.js";
import { button, note } from "../ui/controls.js";
import { confirmAction, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { showError } from "../ui/notices.js";
import { setupAt } from "./live-game.js";
import { actionForm, invitation, nameInput, nameOf, tournamentLink, unlessShared } from "./parts.js";
import { askForSeat } from "./seats.js";

/**
 * While a seat is free: how to invite somebody to it, or how to take it.
 * @param {LiveGame} game
 * @param {AbortSignal} signal
 */
export function beforeGame(game, signal) {
  const { room: code, fixture } = game.room;
  if (fixture) return button(t("club-to-tournament"), { href: tournamentLink(fixture.tournament) });
  if (game.side) {
    const leave = button(t("club-leave"), { onclick: () => game.act("resign") });
    return [h("p", {}, t("club-invitation")), invitation(`/room/${code}`, code, signal), leave];
  }
  const name = nameInput();
  return actionForm(name.element, t("club-take-seat"), async () => {
    await askForSeat({ room: code }, (seat) => joinRoom(code, { name: name.input.value, seat }), signal);
    await refresh();
  });
}

/**
 * The offer that is open, if there is one.
 * @param {LiveGame} game
 */
export function offerNote(game) {
  const { room, side } = game;
  const [kind, by] = room.draw_offer ? ["draw", room.draw_offer] : ["rematch", room.rematch_offer];
  if (!by) return null;
  if (by === side) return note(t(`club-${kind}-offered`));
  const answers = h(
    "div",
    { class: "row" },
    button(t("club-accept"), { kind: "primary", "data-key": "accept", onclick: () => game.act("draw") }),
    button(t("club-decline"), { "data-key": "decline", onclick: () => game.act("draw", { decline: true }) }),
  );
  const text = t(`club-offers-${kind}`, { name: nameOf(room, /** @type {Side} */ (by)) });
  return note([h("p", {}, text), side && kind === "draw" && answers]);
}

/** @param {LiveGame} game */
export async function askToResign(game) {
  if (!game.side) return;
  const question = t("page-resign-question", { side: sideName(game.room.game, game.side) });
  if (await confirmAction(question, t("page-resign"))) game.act("resign");
}

/** @param {LiveGame} game */
export function afterGame(game) {
  const { room, side } = game;
  const setup = setupAt(room);
  const tags = { White: nameOf(room, "white"), Black: nameOf(room, "black"), Date: room.date };
  const [details, played] = [{ tags, result: room.result }, room.moves.length > 0];
  /** @type {(label: string, more: import("../ui/controls.js").ButtonOptions) => HTMLElement} */
  const onward = (label, more) => button(t(label), { kind: "primary", "data-key": "onward", ...more });
  const next = () => {
    if (room.fixture) return onward("club-to-tournament", { href: tournamentLink(room.fixture.tournament) });
    if (room.rematch) return onward("club-to-rematch", { icon: "rematch", href: `/room/${room.rematch}` });
    if (!side || room.seated.length < 2) return onward("club-title", { href: "/club" });
    return onward("page-rematch", { icon: "rematch", onclick: () => game.act("rematch") });
  };
  const analysis = gameLink("analysis", setup, { flip: game.board.flipped ? 1 : null, ...detailsQuery(details) });
  const review = () => reviewGame(setup, details).catch(showError);
  return [
    next(),
    played && button(t("page-analyse"), { icon: "analyse", "data-key": "analyse", href: analysis }),
    played &&
      !gameInfo(room.game).exact &&
      button(t("page-review"), { icon: "chart", "data-key": "review", onclick: review }),
  ];
}

/**
 * The owner's powers.
 * @param {LiveGame} game
 * @param {AbortSignal} signal
 */
export function openManagement(game, signal) {
  const { room } = game;
  /** @param {Side} side */
  const giveBack = async (side) => {
    dialog.close();
    const { seat } = await giveSeatBack(room.room, side);
    const link = unlessShared(signal, () => linkDetails(address(`/room/${room.room}`, { seat })));
    openDialog(t("club-seat-link", { name: nameOf(room, side) }), h("p", {}, t("club-seat-link-text")), link);
  };
  const close = async () => {
    dialog.close();
    if (await confirmAction(t("club-close-question"), t("club-close"))) game.act("close");
  };
  /** @param {Side} side */
  const seatButton = (side) =>
    button(t("club-give-back", { name: nameOf(room, side) }), { onclick: () => giveBack(side).catch(showError) });
  const closing = button(t("club-close"), { kind: "danger", onclick: close });
  const dialog = openDialog(t("club-manage"), room.seated.map(seatButton), closing);
}
