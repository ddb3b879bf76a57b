// How far the user has come in a drill, kept in the browser, and which task is next.

import { saveSetting, setting } from "../settings.js";

/**
 * @typedef {{level: number, n: number}} Place A task of a series.
 * @typedef {Place & {afterTasks: number, afterTime: number, solvedOnce: boolean}} Miss It is due at either.
 * @typedef {{level: number, tasks: number, solved: number, streak: number, last: number[], missed: Miss[]}} Kept
 *   `last` has each level's latest task.
 */

/** A missed task comes back after so many others, or an hour. Once solved, it comes back again the next day. */
const TASKS_BETWEEN = 3;
const HOUR_MS = 3600 * 1000;
const DAY_MS = 20 * HOUR_MS;
const MOST_MISSED = 100;
/** So many right in a row lead to the next level. */
const STREAK = 3;

export class Progress {
  #name;

  /** @param {{kind: string, game: string, theme?: string}} series */
  constructor({ kind, game, theme }) {
    this.#name = ["drill", kind, game, theme].filter(Boolean).join(" ");
  }

  /**
   * It is read anew each time, since another tab may be at the same drill.
   * @returns {Kept}
   */
  get kept() {
    const fresh = { level: 1, tasks: 0, solved: 0, streak: 0, last: [], missed: [] };
    try {
      return { ...fresh, ...JSON.parse(setting(this.#name) ?? "{}") };
    } catch {
      return fresh;
    }
  }

  /** The missed tasks whose time has come. */
  get due() {
    const { tasks, missed } = this.kept;
    return missed.filter(({ afterTasks, afterTime }) => tasks >= afterTasks || Date.now() >= afterTime);
  }

  /**
   * The first task of a level that has not been tried.
   * @param {number} [level]
   * @returns {Place}
   */
  fresh(level = this.kept.level) {
    return { level, n: (this.kept.last[level - 1] ?? 0) + 1 };
  }

  /** @param {number} level */
  choose(level) {
    this.#keep({ ...this.kept, level, streak: 0 });
  }

  /** @param {Place} place */
  isMissed(place) {
    return this.kept.missed.some((miss) => isAt(miss, place));
  }

  /**
   * @param {Place} place
   * @param {boolean} clean Whether it was solved with no wrong try and no help.
   * @param {number} [topLevel] Up to which a streak raises the level.
   */
  record(place, clean, topLevel = 0) {
    const kept = this.kept;
    const [miss, isNew] = [kept.missed.find((miss) => isAt(miss, place)), place.n === this.fresh(place.level).n];
    const missed = kept.missed.filter((other) => other !== miss);
    const tasks = kept.tasks + 1;
    if (!clean)
      missed.push({ ...place, afterTasks: tasks + TASKS_BETWEEN, afterTime: Date.now() + HOUR_MS, solvedOnce: false });
    else if (miss && !miss.solvedOnce)
      missed.push({ ...place, afterTasks: Number.MAX_SAFE_INTEGER, afterTime: Date.now() + DAY_MS, solvedOnce: true });
    if (isNew) kept.last[place.level - 1] = place.n;
    const streak = clean ? kept.streak + Number(isNew && place.level === kept.level) : 0;
    const rises = streak >= STREAK && kept.level < topLevel;
    this.#keep({
      level: kept.level + Number(rises),
      tasks,
      solved: kept.solved + Number(clean && (isNew || miss?.solvedOnce === false)),
      streak: rises ? 0 : streak,
      last: kept.last,
      missed: missed.slice(-MOST_MISSED),
    });
  }

  /** @param {Kept} kept */
  #keep(kept) {
    saveSetting(this.#name, JSON.stringify(kept));
  }
}

/** @type {(one: Place, other: Place) => boolean} */
function isAt(one, other) {
  return one.level === other.level && one.n === other.n;
}
