// The files that the user brought, kept while they review and mend the games in them.

import { addGame, importGames, readRecords } from "../api-coach.js";
import { language, t } from "../i18n.js";
/** @import { RecordSummary, RefusalView } from "../api-types.js" */
import { pathOf } from "../platform.js";
import { navigate } from "../router.js";
import { serverInfo } from "../sharing.js";
import { errorText } from "../ui/notices.js";
import { keepImport, keptImports } from "./kept-imports.js";
import { linkTo, withWholeRecord } from "./sources.js";

/**
 * @typedef {object} Batch One file.
 * @property {File} file
 * @property {RecordSummary[]} games
 * @property {{record: RecordSummary, fault: Refusal}[]} mended Each with its last typo, to go back to.
 * @property {Refusal[]} refusals
 * @property {boolean} truncated Whether the file holds more than is listed.
 * @property {boolean} partial Whether games whose later moves are missing are kept as far as they go.
 * @property {boolean} [edited] Whether the user has changed a move.
 * @property {string} [text] The file's text, if it is plain and short enough to edit here.
 * @property {string} [failure] Why the server did not read it.
 *
 * @typedef {RefusalView & {earlier?: Refusal}} Refusal `earlier` is the typo before the latest edit.
 * @typedef {{added: number, duplicates: number, refused: number}} Counts
 */

const LONGEST_EDITED_BYTES = 1 << 20;

export const intake = {
  /** @type {Batch[]} */
  batches: [],
  /** @type {Counts | undefined} */
  imported: undefined,
  reading: false,
  /** The language that the server worded the batches in. */
  language: "",
};

/** Call it after each change, so that a reload loses nothing. */
export function keep() {
  return keepImport(intake.batches, intake.language);
}

/**
 * Brings back this tab's import after a reload, worded in today's language.
 * @param {boolean} [orAnothers] Whether a new tab takes the latest import of another.
 */
export async function resume(orAnothers = false) {
  const [kept] = intake.batches.length === 0 && !intake.reading ? await keptImports() : [];
  if (kept && (kept.isOwn || orAnothers) && !intake.reading) {
    Object.assign(intake, { batches: kept.batches, language: kept.language });
  }
  await translate();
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
    // A copy outlasts a change to the file on disk.
    const bytes = await file.arrayBuffer();
    const copy = new File([bytes], file.name);
    return { ...empty, file: copy, text: plainText(bytes), ...(await readRecords(copy, partial)) };
  } catch (error) {
    return { ...empty, failure: errorText(error) };
  }
}

/** @param {ArrayBuffer} bytes */
function plainText(bytes) {
  const text = bytes.byteLength <= LONGEST_EDITED_BYTES ? new TextDecoder().decode(bytes) : undefined;
  return text?.includes("\ufffd") || text?.includes("\0") ? undefined : text;
}

/**
 * Reads files and shows what is in them. A lone game opens at once, for review or at its typo.
 * @param {File[]} files
 * @param {() => unknown} [onRead] Called if nothing in them is refused.
 */
export async function takeFiles(files, onRead) {
  if (files.length === 0 || intake.reading) return;
  Object.assign(intake, { batches: [], imported: undefined, reading: true, language: language() });
  await navigate("/import", { replace: pathOf() === "/import" });
  for (const file of files) intake.batches.push(await read(file));
  await keep();
  intake.reading = false;
  if (intake.batches.every(({ failure, refusals }) => !failure && refusals.length === 0)) onRead?.();
  if (pathOf() !== "/import") return;

  const [{ games, refusals }] = intake.batches;
  const alone = files.length === 1 && games.length + refusals.length === 1;
  if (alone && games[0]) await navigate(openingOf(games[0]));
  else if (alone && refusals[0].typo) await navigate(mendLink(0, refusals[0]));
  else await navigate("/import", { replace: true });
}

/** Reads the files again after a change of language, but for those in which mending would be lost. */
async function translate() {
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
  await keep();
}

/**
 * Reads a file's text again after the user has edited it.
 * @param {Batch} batch
 * @param {string} text
 */
export async function replaceText(batch, text) {
  const fresh = await read(new File([text], batch.file.name), batch.partial);
  Object.assign(batch, { failure: undefined, edited: false }, fresh);
  intake.imported = undefined;
  await keep();
}

/**
 * Makes a mended game a refused one again, as it was before the last edit.
 * @param {Batch} batch
 * @param {number} index
 */
export async function unmend(batch, index) {
  batch.refusals.unshift(...batch.mended.splice(index, 1).map(({ fault }) => fault));
  intake.imported = undefined;
  await keep();
}

/**
 * Gives the games that were in the library already the notes of their duplicates. Resolves to how many have changed.
 */
export async function replaceNotes() {
  let count = 0;
  for (const batch of intake.batches.filter(({ failure }) => !failure)) {
    count += (await importGames(batch.file, batch.partial, true)).replaced ?? 0;
  }
  return count;
}

/** Adds every game to the library, those past the end of the list and the mended ones too. */
export async function importAll() {
  const counts = { added: 0, duplicates: 0, refused: 0 };
  for (const batch of intake.batches.filter(({ failure }) => !failure)) {
    const { added, duplicates, refused } = await importGames(batch.file, batch.partial, false);
    counts.added += added;
    counts.duplicates += duplicates;
    counts.refused += refused - batch.mended.length;
    for (const { record } of batch.mended) {
      counts[(await addGame({ pgn: record.pgn })).duplicate ? "duplicates" : "added"]++;
    }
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

/**
 * @param {string} text
 * @param {() => unknown} [onRead]
 */
export function takeText(text, onRead) {
  return takeFiles([new File([text], t("coach-pasted"))], onRead);
}
