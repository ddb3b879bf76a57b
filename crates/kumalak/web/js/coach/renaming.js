// Changes of players' names: the question before two become one, and the way back.

/** @import { Edited, Renamed } from "../api-types.js" */
import { ApiError } from "../api.js";
import { renameBack } from "../api-coach.js";
import { t } from "../i18n.js";
import { button, note } from "../ui/controls.js";
import { confirmAction, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { showError, toast } from "../ui/notices.js";
import { troublesNote } from "./parts.js";

const STORED = "coach-renamed";

/** The latest change of names in this tab, until it is undone or put away. */
let latest = recall();

/** @returns {Renamed[]} */
function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(STORED) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {Renamed[]} renamed */
function remember(renamed) {
  latest = renamed;
  try {
    sessionStorage.setItem(STORED, JSON.stringify(renamed));
  } catch {
    // Without storage it can be undone until the page is reloaded.
  }
}

/**
 * Makes an edit, but asks first if it would merge two players. Resolves to nothing if the user declines.
 * @template {Edited} Answer
 * @param {(merge: boolean) => Promise<Answer>} edit
 */
export async function editAskingToMerge(edit) {
  const edited = await edit(false).catch(async (error) => {
    if (!(error instanceof ApiError && error.code === "library-name-taken")) throw error;
    const agreed = await confirmAction(`${error.message}. ${t("coach-merge-question")}`, t("coach-merge"));
    return agreed ? edit(true) : undefined;
  });
  if (edited?.renamed) remember(edited.renamed);
  return edited;
}

/**
 * Tells how many games were changed, and which could not be.
 * @param {{changed: number, troubles?: string[]}} edited
 * @param {() => unknown} then Called once the user has been told.
 */
export function reportRenaming({ changed, troubles }, then) {
  const summary = t("library-changed", { count: changed });
  if (troubles) return openDialog(summary, troublesNote(troubles)).addEventListener("close", then);
  toast(summary);
  then();
}

/**
 * Offers to undo the latest change of names, if there is one.
 * @param {(undone: Renamed[]) => unknown} onUndo
 */
export function undoNote(onUndo) {
  const renamed = latest;
  if (renamed.length === 0) return undefined;
  const putAway = () => {
    remember([]);
    element.remove();
  };
  const undo = () =>
    renameBack(renamed).then((edited) => {
      putAway();
      reportRenaming(edited, () => onUndo(renamed));
    }, showError);
  const changes = new Set(renamed.map(({ from, to }) => t("coach-renamed", { from, to })));
  const actions = [
    button(t("coach-undo-edit"), { icon: "undo", onclick: undo }),
    button(t("page-close"), { kind: "quiet", onclick: putAway }),
  ];
  const element = note([h("p", {}, [...changes].join(" ")), h("div", { class: "row" }, actions)]);
  return element;
}
