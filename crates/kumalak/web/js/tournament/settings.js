// What the owner may change once a tournament is made.

/** @import { Desk } from "./desk.js" */
/** @import { View } from "./page.js" */
import { removeTournament } from "../api-club.js";
import { actionForm, tournamentLink } from "../club/parts.js";
import { t } from "../i18n.js";
import { navigate } from "../router.js";
import { button } from "../ui/controls.js";
import { confirmAction } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { showError, toast } from "../ui/notices.js";
import { nameField, systemFields, venueField } from "./fields.js";

/**
 * @param {Desk} desk
 * @returns {View}
 */
export function settingsView(desk) {
  const { id, name, system, rounds, tie_breaks, venue, stopped, finished } = desk.tournament;
  // A tournament that was ended early tells only the rounds that it had.
  const hasRounds = system === "swiss" && !stopped;
  const settings = { name, tie_breaks, venue, rounds: hasRounds ? rounds : undefined };
  const fields = [nameField(settings), ...systemFields(settings, hasRounds), venueField(settings)];
  const form = actionForm(fields, t("club-save"), () =>
    desk.direct("settings", settings).then(() => toast(t("club-saved"))),
  );
  const switchOver = async () => {
    if (!stopped && !(await confirmAction(t("club-stop-question"), t("club-stop")))) return;
    await desk.direct("settings", { stopped: !stopped });
    await navigate(tournamentLink(id), { replace: true });
  };
  const remove = async () => {
    if (!(await confirmAction(t("club-remove-question"), t("coach-remove")))) return;
    await removeTournament(id);
    await navigate("/club", { replace: true });
  };
  const endings = [
    (stopped || !finished) &&
      button(t(stopped ? "club-go-on" : "club-stop"), { icon: "flag", onclick: () => switchOver().catch(showError) }),
    button(t("coach-remove"), { kind: "danger", icon: "trash", onclick: () => remove().catch(showError) }),
  ];
  return { still: [h("div", { class: "card padded" }, form), h("div", { class: "row" }, endings)] };
}
