// The question before a resignation.

/** @import { Side } from "../api-types.js" */
/** @import { Match } from "./match.js" */
import { opponent, sideName } from "../games.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { confirmAction, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { playerName } from "./status.js";

/**
 * Of two players either may resign, whoever is to move.
 * @param {Match} match
 */
export async function askToResign(match) {
  const { isOver, terms, state } = match;
  if (isOver) return;
  if (terms.level) {
    const question = t("page-resign-question", { side: sideName(state.game, terms.side) });
    if (await confirmAction(question, t("page-resign"))) match.resign(terms.side);
    return;
  }
  /** @param {Side} side */
  const choice = (side) =>
    button(`${playerName(match, side)} · ${sideName(state.game, side)}`, {
      kind: "danger",
      icon: "flag",
      onclick: () => {
        dialog.close();
        match.resign(side);
      },
    });
  const cancel = button(t("page-cancel"), { onclick: () => dialog.close(), autofocus: true });
  const choices = [terms.side, opponent(terms.side)].map(choice);
  const dialog = openDialog(t("page-resign-who"), h("div", { class: "stack" }, choices, cancel));
}
