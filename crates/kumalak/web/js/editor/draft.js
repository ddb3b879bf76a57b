// An address can hold only a legal position. The browser's history entry holds the rest, over a reload too.

/** @import { Board, Setup } from "../api-types.js" */

/**
 * @typedef {object} Draft
 * @property {Board} board
 * @property {Pick<Setup, "rule" | "ending">} rules
 * @property {string} [typed] A position's text that is not yet on the board.
 */

const VERSION = 1;

/** @param {Draft} draft */
export function keepDraft(draft) {
  try {
    history.replaceState({ editor: { version: VERSION, ...draft } }, "");
  } catch {
    // Safari refuses changes that come too fast; the next one catches up.
  }
}

/** @returns {Draft | undefined} */
export function keptDraft() {
  const kept = history.state?.editor;
  return kept?.version === VERSION ? kept : undefined;
}
