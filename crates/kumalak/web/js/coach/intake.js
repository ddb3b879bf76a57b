// The files that the user brought, kept while they review and mend the games in them.

/** @import { RecordSummary, RefusalView } from "../api-types.js" */
import { addGame, importGames, readRecords } from "../api-coach.js";
import { setupOf } from "../games.js";
import { language, t } from "../i18n.js";
import { navigate } from "../router.js";
import { serverInfo } from "../sharing.js";
import { errorText } from "../ui/notices.js";
import { reviewLink, withWholeRecord } from "./sources.js";

/**
 * @typedef {object} Batch One file.
 * @property {File} file
 * @property {RecordSummary[]} games
 * @property {RecordSummary[]} mended
 * @property {RefusalView[]} refusals
 * @property {boolean} truncated Whether the file holds more than is listed.
 * @property {boolean} partial Whether games whose later moves are missing are kept as far as they go.
 * @property {boolean} [edited] Whether the user has changed a move.
 * @property {string} [failure] Why the server did not read it.
 *
 * @typedef {{added: number, duplicates: number, refused: number}} Counts
 */

export const intake = {
  /** @type {Batch[]} */
  batches: [],
  /** @type {Counts | undefined} */
  imported: undefined,
  reading: false,
  /** The language that the server worded the batches in. */
  language: "",
};

/** @param {RecordSummary} record */
export function linkTo(record) {
  return reviewLink(setupOf({ ...record, played: record.moves }), record);
}

/**
 * The address of a game's review, with its comments kept for that page.
 * @param {RecordSummary} record
 */
export function openingOf(record) {
  return withWholeRecord(linkTo(record), { pgn: record.pgn });
}

/**
 * @param {number} batch
 * @param {RefusalView} refusal
 */
export function mendLink(batch, refusal) {
  return `/import/mend?file=${batch}&game=${intake.batches[batch].refusals.indexOf(refusal)}`;
}

/**
 * @param {File} file
 * @param {boolean} [partial]
 * @returns {Promise<Batch>}
 */
async function read(file, partial = false) {
  /** @type {Batch} */
  const empty = { file, games: [], mended: [], refusals: [], truncated: false, partial };
  try {
    // A folder is dropped as a file too, and fails only when it is read.
    await file.slice(0, 1).arrayBuffer();
  } catch {
    return { ...empty, failure: t("coach-unreadable") };
  }
  // A browser may report the refusal of a file that it is still sending as a lost connection.
  const limit = serverInfo().max_file_bytes;
  if (file.size > limit) return { ...empty, failure: t("coach-file-too-large", { size: limit >> 20 }) };
  try {
    return { ...empty, ...(await readRecords(file, partial)) };
  } catch (error) {
    return { ...empty, failure: errorText(error) };
  }
}

/**
 * Reads files and shows what is in them. A lone game opens at once, for review or at its typo.
 * @param {File[]} files
 */
export async function takeFiles(files) {
  if (files.length === 0 || intake.reading) return;
  Object.assign(intake, { batches: [], imported: undefined, reading: true, language: language() });
  await navigate("/import", { replace: location.pathname === "/import" });
  for (const file of files) intake.batches.push(await read(file));
  intake.reading = false;
  if (location.pathname !== "/import") return;

  const [{ games, refusals }] = intake.batches;
  const alone = files.length === 1 && games.length + refusals.length === 1;
  if (alone && games[0]) await navigate(openingOf(games[0]));
  else if (alone && refusals[0].typo) await navigate(mendLink(0, refusals[0]));
  else await navigate("/import", { replace: true });
}

/** Reads the files again after a change of language, but for those in which mending would be lost. */
export async function translate() {
  if (intake.reading || intake.language === language()) return;
  intake.language = language();
  for (const [index, { file, edited, partial }] of intake.batches.entries()) {
    if (!edited) intake.batches[index] = await read(file, partial);
  }
}

/**
 * Reads a file again, with or without its incomplete games. What has been mended stays so.
 * @param {Batch} batch
 * @param {boolean} partial
 */
export async function keepIncomplete(batch, partial) {
  const { games, refusals, truncated } = await readRecords(batch.file, partial);
  const typos = batch.refusals.filter(({ typo }) => typo);
  const kept = batch.edited ? [...typos, ...refusals.filter(({ typo }) => !typo)] : refusals;
  Object.assign(batch, { games, refusals: kept, truncated, partial });
  intake.imported = undefined;
}

/** Adds every game to the library, those past the end of the list and the mended ones too. */
export async function importAll() {
  const counts = { added: 0, duplicates: 0, refused: 0 };
  for (const batch of intake.batches.filter(({ failure }) => !failure)) {
    const { added, duplicates, refused } = await importGames(batch.file, batch.partial);
    counts.added += added;
    counts.duplicates += duplicates;
    counts.refused += refused - batch.mended.length;
    for (const { pgn } of batch.mended) counts[(await addGame({ pgn })).duplicate ? "duplicates" : "added"]++;
  }
  intake.imported = counts;
}

/**
 * Takes pasted text or files for as long as a page is shown.
 * @param {AbortSignal} signal
 */
export function acceptPaste(signal) {
  /** @param {ClipboardEvent} event */
  const take = ({ target, clipboardData }) => {
    if (!clipboardData || (target instanceof Element && target.closest("input, textarea, dialog"))) return;
    // Word and Excel put a picture of the text beside the text itself.
    const text = clipboardData.getData("text/plain");
    if (text.trim()) takeText(text);
    else takeFiles([...clipboardData.files]);
  };
  document.addEventListener("paste", take, { signal });
}

/** @param {string} text */
export function takeText(text) {
  return takeFiles([new File([text], t("coach-pasted"))]);
}
