// Saves a game to the library: as a new one, or back to the one that it is.

/** @import { GameResult, RecordView, Setup, WrittenMove } from "../api-types.js" */
/** @import { Details } from "./actions.js" */
import { withNotesFrom } from "../analysis/rebase.js";
import { ApiError } from "../api.js";
import { addGame, editTags, listPlayers, openRecord, saveMoves } from "../api-coach.js";
import { setupOf } from "../games.js";
import { t } from "../i18n.js";
import { choices } from "../ui/controls.js";
import { confirmAction } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { completed, recordSource } from "./actions.js";
import { formDialog, known } from "./parts.js";
import { editAskingToMerge } from "./renaming.js";
import { mainTagFields } from "./tags.js";

/** @typedef {Required<Pick<Details, "id" | "tags" | "result" | "base">>} Saved */

/** A second click while the dialog is on its way opens no second one. */
let opening = false;

/**
 * Asks for the players' names, and saves the game.
 * @param {Setup} setup
 * @param {Details} details
 * @param {(saved: Saved) => unknown} [onSaved]
 */
export async function saveGame(setup, details, onSaved) {
  if (opening) return;
  opening = true;
  const asked = Promise.all([openRecord(recordSource(setup, details)), storedGame(details.id), listPlayers()]);
  const [record, stored, players] = await asked.finally(() => {
    opening = false;
  });
  // Another tab may have changed the tags since this one opened the game.
  const tags = stored?.tags ?? record.tags;
  const isSame = stored?.moves.join() === record.moves.join();
  let target = stored?.moves.every((move, ply) => move === record.moves[ply]) ? "over" : "as-new";
  const targets = ["over", "as-new"].map((value) => ({ value, label: t(`coach-save-${value}`) }));
  const question = stored && !isSame && choices(t("coach-line-changed"), targets, target, (value) => (target = value));
  const fields = [
    question,
    ...mainTagFields({ ...record, tags, result: isSame ? stored.result : record.result }, players),
  ];

  formDialog(t("page-save"), t("coach-save"), fields, async ({ White, Black, Event, Date: date, Result }) => {
    const typed = Object.entries({ White, Black, Event, Date: date });
    const changes = typed.filter(([name, value]) => value !== (known(tags, name) ?? ""));
    const result = /** @type {GameResult} */ (Result);
    const { id: own, base = [] } = details;
    const save = own !== undefined && stored && target === "over" ? saveOver.bind(null, own, base) : saveAsNew;
    const id = await save({ ...record, tags: withChanges(tags, changes), result }, changes);
    if (id) onSaved?.({ id, tags: withChanges(tags, changes), result, base: record.line });
    return id !== false;
  });
}

/** @typedef {[name: string, value: string][]} Changes The tags that the user changed. An empty one is removed. */

/**
 * @param {RecordView["tags"]} tags
 * @param {Changes} changes
 */
function withChanges({ Result: _, ...tags }, changes) {
  for (const [name, value] of changes) {
    if (value) tags[name] = value;
    else delete tags[name];
  }
  return tags;
}

/**
 * Resolves to the game's number, or to false if the user would rather not merge two players.
 * @param {number} id
 * @param {Saved["base"]} base What another tab has added to this is kept.
 * @param {RecordView} record
 * @param {Changes} changes
 */
async function saveOver(id, base, { line, result }, changes) {
  const tags = Object.fromEntries(changes.map(([name, value]) => [name, value || null]));
  // The tags may be refused, so they go first. The result must wait for the moves that it ends.
  if (changes.length > 0 && !(await editAskingToMerge((merge) => editTags(id, tags, merge)))) return false;
  const { line: theirs } = await openRecord({ id });
  await saveMoves(id, completed(withNotesFrom(line, base, theirs)));
  await editTags(id, { Result: result });
  toast(t("coach-saved"));
  return id;
}

/**
 * Resolves to the game's number, or to nothing if it was there already and is left as it was.
 * @param {RecordView} record
 * @param {Changes} changes
 */
async function saveAsNew(record, changes) {
  const source = recordSource(setupOf({ ...record, played: [] }), record);
  const { id, duplicate } = await addGame(
    source,
    changes.some(([name, value]) => name === "Date" && value),
  );
  const isSaved = !duplicate || (await replaceNotes(id, record));
  toast(t(isSaved ? "coach-saved" : "coach-already-saved"), isSaved ? "check" : "warning");
  return isSaved ? id : undefined;
}

/**
 * The library's game, unless it has been removed.
 * @param {number | undefined} id
 */
async function storedGame(id) {
  try {
    return id === undefined ? undefined : await openRecord({ id });
  } catch (error) {
    if (error instanceof ApiError && error.code === "library-no-game") return undefined;
    throw error;
  }
}

/** @param {WrittenMove[]} line */
function hasNotes(line) {
  return line.some(({ before, comment, nags, variations }) => before || comment || nags.length + variations.length > 0);
}

/**
 * Gives a game that is in the library already the comments and variations of its copy. Resolves to whether it did.
 * @param {number} id
 * @param {RecordView} record
 */
async function replaceNotes(id, { moves, line }) {
  const stored = await openRecord({ id });
  const isNew = hasNotes(line) && JSON.stringify(line) !== JSON.stringify(stored.line);
  if (!isNew || stored.moves.join() !== moves.join()) return false;
  const agreed =
    !hasNotes(stored.line) || (await confirmAction(t("coach-replace-notes-question"), t("coach-save-over")));
  if (agreed) await saveMoves(id, line);
  return agreed;
}
