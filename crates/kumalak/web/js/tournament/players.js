// The owner's list of players: entries, phones and withdrawals.

/** @import { Directions } from "../api-club.js" */
/** @import { Entrant } from "../api-types.js" */
/** @import { Desk } from "./desk.js" */
/** @import { View } from "./page.js" */
import { actionForm, invitation } from "../club/parts.js";
import { dotted, formDialog } from "../coach/parts.js";
import { t } from "../i18n.js";
import { address } from "../links.js";
import { IS_SITE } from "../platform.js";
import { LONGEST_NAME } from "../play/terms.js";
import { navigate } from "../router.js";
import { button, field, iconButton, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { showError } from "../ui/notices.js";
import { playersField } from "./fields.js";
import { pairControl } from "./rounds.js";

/**
 * @param {Desk} desk
 * @param {Entrant} player
 */
function openPlayer(desk, { name, withdrawn, joined }) {
  /** @param {Omit<Directions["player"], "name">} edit */
  const change = (edit) => desk.direct("player", { name, ...edit }).then(() => dialog.close());
  /** @type {(label: string, edit: Omit<Directions["player"], "name">) => HTMLElement} */
  const step = (label, edit) => button(t(label), { onclick: () => change(edit).catch(showError) });
  const input = h("input", { type: "text", required: true, maxlength: LONGEST_NAME, value: name });
  const dialog = openDialog(
    name,
    actionForm(field(t("club-player"), input), t("club-rename"), () => change({ rename: input.value })),
    step(withdrawn ? "club-bring-back" : "club-withdraw", { withdrawn: !withdrawn }),
    joined && step("club-release", { release: true }),
    desk.tournament.round === 0 && step("coach-remove", { remove: true }),
  );
}

/** @param {Desk} desk */
function openEntries(desk) {
  const [{ round, system }, { input, element }] = [desk.tournament, playersField()];
  const about = h("p", { class: "muted small" }, t(round > 0 ? `club-late-${system}` : "club-players-text"));
  const title = t("club-add-players");
  formDialog(title, title, [element, about], () => desk.direct("enter", { players: input.value }));
  input.focus();
}

/**
 * @param {Desk} desk
 * @param {AbortSignal} signal
 * @returns {View}
 */
export function playersView(desk, signal) {
  const { id, invitation: join } = desk.tournament;
  const ways = !IS_SITE && invitation(address("/tournament", { id, join }), `${id}${join}`, signal);
  /** @type {(player: Entrant, index: number) => HTMLElement} */
  const row = (player, index) => {
    const { name, withdrawn, joined } = player;
    const details = h(
      "span",
      { class: "muted small" },
      dotted(withdrawn && t("club-withdrawn"), joined && t("club-has-phone")),
    );
    const edit = iconButton("edit", t("club-edit-player", { name }), {
      "data-key": index,
      onclick: () => openPlayer(desk, player),
    });
    return h(
      "li",
      { class: "game-row entrant" },
      h("span", { class: "muted" }, index + 1),
      h("div", {}, h("b", {}, name), details),
      edit,
    );
  };
  const draw = () => {
    const { players, open_entry, round } = desk.tournament;
    const entry = toggle(t("club-open-entry"), open_entry, (open_entry) =>
      desk.direct("settings", { open_entry }).catch(showError),
    );
    entry.querySelector("input")?.setAttribute("data-key", "entry");
    const add = button(t("club-add-players"), { icon: "plus", "data-key": "add", onclick: () => openEntries(desk) });
    const head = h("header", {}, h("h2", {}, t("club-entries", { count: players.length })), add);
    const joining = [h("h2", {}, t("club-join-title")), h("p", {}, t("club-join-text")), ways, entry];
    return [
      round === 0 &&
        pairControl(desk, () => navigate(address("/tournament", { id, view: "pairings" }), { replace: true })),
      ways && h("section", { class: "card padded stack" }, joining),
      h("section", { class: "card batch" }, head, h("ol", { class: "game-list" }, players.map(row))),
    ];
  };
  return { draw };
}
