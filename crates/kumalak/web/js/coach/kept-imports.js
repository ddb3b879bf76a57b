// Keeps each tab's import in the browser's database, so that a reload loses neither the files nor their mending.

/** @import { Batch } from "./intake.js" */

/** @typedef {{tab: string, time: number, language: string, batches: Batch[]}} KeptImport */

const STORE = "imports";
const MOST_KEPT = 5;
const LIFETIME_MS = 7 * 24 * 3600 * 1000;

/** A name that lasts as long as the tab. */
function tabName() {
  const name = sessionStorage.getItem("kumalak.tab") ?? String(Math.random());
  sessionStorage.setItem("kumalak.tab", name);
  return name;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;

async function store() {
  if (!database) {
    const opening = indexedDB.open("kumalak-imports");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "tab" });
    database = settled(opening);
  }
  return (await database).transaction(STORE, "readwrite").objectStore(STORE);
}

/**
 * The latest imports of all tabs, this tab's first.
 * @returns {Promise<(KeptImport & {isOwn: boolean})[]>}
 */
export async function keptImports() {
  try {
    const imports = await store();
    /** @type {KeptImport[]} */
    const all = (await settled(imports.getAll())).sort((a, b) => b.time - a.time);
    const kept = all.filter(({ time }, rank) => rank < MOST_KEPT && Date.now() - time < LIFETIME_MS);
    for (const { tab } of all.slice(kept.length)) imports.delete(tab);
    const marked = kept.map((one) => ({ ...one, isOwn: one.tab === tabName() }));
    return marked.sort((a, b) => Number(b.isOwn) - Number(a.isOwn));
  } catch {
    return [];
  }
}

/**
 * @param {Batch[]} batches
 * @param {string} language
 */
export async function keepImport(batches, language) {
  try {
    const imports = await store();
    imports.put({ tab: tabName(), time: Date.now(), language, batches });
    await new Promise((resolve) => {
      imports.transaction.oncomplete = imports.transaction.onabort = resolve;
    });
  } catch {
    // Without storage an import lasts until the page closes.
  }
}
