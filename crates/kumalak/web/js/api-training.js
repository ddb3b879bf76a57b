// The routes for reasons, drills and homework. docs/http-api.md describes them.

/** @import { Drill, DrillTask, HandedIn, HomeworkEntry, HomeworkResult, HomeworkSet, OpenedHomework, Ruling, Setup, TaskName, Why } from "./api-types.js" */
import { json, search } from "./api-http.js";

/**
 * What is wrong with `move` beside `best`, if a search finds it a fault. Either may be left to the engine.
 * @param {Setup & {move?: string, best?: string}} request
 * @param {AbortSignal} signal
 * @returns {Promise<Why | null>}
 */
export async function findFault(request, signal) {
  return (await search("/why", { body: request }, { signal })).fault;
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Drill[]>}
 */
export async function getDrills(signal) {
  return (await json("GET", "/drills", { signal })).drills;
}

/**
 * @param {TaskName} name
 * @param {AbortSignal} signal
 * @returns {Promise<DrillTask>}
 */
export function getTask(name, signal) {
  return search("/drills/task", { body: name }, { signal });
}

/**
 * The word on a move in a drill, or without one on the best.
 * @param {Setup & {task: TaskName, move?: string}} request
 * @param {AbortSignal} signal
 * @returns {Promise<Ruling>}
 */
export function getRuling(request, signal) {
  return search("/drills/move", { body: request }, { signal });
}

/**
 * @param {string} code Of a set or a result.
 * @param {AbortSignal} signal
 * @returns {Promise<OpenedHomework>}
 */
export function openHomework(code, signal) {
  return json("POST", "/homework/open", { body: { code }, signal });
}

/**
 * Resolves to the result's code.
 * @param {string} code
 * @param {HomeworkResult} result
 * @returns {Promise<string>}
 */
export async function finishHomework(code, result) {
  return (await json("POST", "/homework/finish", { body: { code, result } })).code;
}

/**
 * Resolves to whether the library has the set, and so has kept the result.
 * @param {string} code
 * @returns {Promise<boolean>}
 */
export async function handIn(code) {
  return (await json("POST", "/homework/hand-in", { body: { code } })).kept;
}

/**
 * Keeps a set, or a result with its set. Resolves to the set's code.
 * @param {HomeworkSet | {code: string}} homework
 * @returns {Promise<string>}
 */
export async function keepHomework(homework) {
  return (await json("POST", "/library/homework", { body: homework })).code;
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<HomeworkEntry[]>}
 */
export async function listHomework(signal) {
  return (await json("GET", "/library/homework", { signal })).sets;
}

/**
 * Resolves to null if the library does not have the set.
 * @param {string} code
 * @param {AbortSignal} signal
 * @returns {Promise<HandedIn[] | null>}
 */
export async function listResults(code, signal) {
  return (await json("POST", "/library/homework/results", { body: { code }, signal })).results;
}

/** @param {string} code Of a result, or of a set with all its results. */
export async function removeHomework(code) {
  await json("POST", "/library/homework/remove", { body: { code } });
}
