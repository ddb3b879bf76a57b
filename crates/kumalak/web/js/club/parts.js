// Small pieces that the club's pages share.

/** @import { Fixture, Room, RoomEntry, Side, TimeControl, TournamentEntry } from "../api-types.js" */
/** @import { Child } from "../ui/dom.js" */
import { dotted } from "../coach/parts.js";
import { gameName, rulesSummary } from "../games.js";
import { t } from "../i18n.js";
import { address } from "../links.js";
import { LONGEST_NAME } from "../play/terms.js";
import { saveSetting, setting } from "../settings.js";
import { linkDetails, openClassSharing, serverInfo } from "../sharing.js";
import { button, field, note } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { errorText } from "../ui/notices.js";

/** @param {number} id */
export function tournamentLink(id) {
  return address("/tournament", { id });
}

/**
 * @param {RoomEntry | Room} room
 * @param {Side} side
 */
export function nameOf(room, side) {
  return room[side] ?? t("club-free-seat");
}

/** @param {Fixture | null} fixture */
export function fixtureText(fixture) {
  return fixture && t("club-round-and-board", { round: fixture.round, board: fixture.board });
}

/** @param {TimeControl | null} clock */
export function clockText(clock) {
  const minutes = clock && Math.round(clock.initial_ms / 600) / 100;
  return clock && t("page-clock-control", { minutes: Number(minutes), seconds: clock.increment_ms / 1000 });
}

/** @param {RoomEntry | TournamentEntry} entry */
export function termsText(entry) {
  return dotted(gameName(entry.game), rulesSummary(entry), clockText(entry.clock));
}

/** The user's name, which is remembered for the next game. */
export function nameInput() {
  const attributes = { type: "text", required: true, maxlength: LONGEST_NAME, autocomplete: "off" };
  const input = h("input", { ...attributes, value: setting("name") });
  input.addEventListener("input", () => saveSetting("name", input.value));
  return { input, element: field(t("club-your-name"), input) };
}

/**
 * A form that is sent once at a time, and shows why the server refused it.
 * @param {Child} fields
 * @param {string} action The label of its button.
 * @param {() => Promise<unknown>} submit
 */
export function actionForm(fields, action, submit) {
  const problem = h("div", { class: "problem-slot" });
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    fill(problem);
    await submit().catch((error) => form.isConnected && fill(problem, note(errorText(error), "warning")));
    form.removeAttribute("aria-busy");
  };
  const send = button(action, { kind: "primary", type: "submit" });
  const form = h("form", { class: "stack", onsubmit }, fields, problem, send);
  return form;
}

/**
 * Tells the owner while no other device can come, and is empty otherwise.
 * @param {AbortSignal} signal
 * @param {() => Child} [whenShared]
 */
export function unlessShared(signal, whenShared = () => null) {
  const element = h("div", { class: "stack sharing" });
  const draw = () => {
    const share = button(t("page-share-class"), { icon: "share", onclick: openClassSharing });
    fill(element, !serverInfo().shared_url && note([h("p", {}, t("club-not-shared")), share]), whenShared());
  };
  addEventListener("sharechange", draw, { signal });
  draw();
  return element;
}

/**
 * The ways to bring another device to `path`.
 * @param {string} path
 * @param {string} code What may be typed on the club's page instead.
 * @param {AbortSignal} signal
 */
export function invitation(path, code, signal) {
  const spaced = code.replace(/\B(?=(\d{3}){1,2}$)/g, "\u00a0");
  return unlessShared(signal, () => [h("p", { class: "short-code" }, spaced), ...linkDetails(path)]);
}

/**
 * Redraws a part of the page, and leaves the keyboard on the control with the same `data-key`.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function redraw(element, ...children) {
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && element.contains(focused);
  fill(element, ...children);
  if (!hadFocus) return;
  const controls = /** @type {HTMLElement[]} */ ([...element.querySelectorAll("[data-key]")]);
  const same = focused.isConnected ? focused : controls.find(({ dataset }) => dataset.key === focused.dataset.key);
  if (!same) element.tabIndex = -1;
  (same ?? element).focus({ preventScroll: true });
}
