// The page's words, which come from the same Fluent files as the command line's.

import { getWords, setApiLanguage } from "./api.js";
import { formatter } from "./api-words.js";
import { saveSetting, setting } from "./settings.js";

/** Each language under its own name. */
export const LANGUAGES = { en: "English", kk: "Қазақша", ky: "Кыргызча", ru: "Русский" };

/** @type {ReturnType<typeof formatter>} */
let format;
/** @type {Set<string>} */
let keys;

/**
 * The message `key` in the user's language. Throws if there is none.
 * @param {string} key
 * @param {Record<string, string | number>} [args]
 */
export function t(key, args) {
  return format(key, args);
}

/**
 * The message `key`, where there may be none.
 * @param {string} key
 */
export function tIfKnown(key) {
  return keys.has(key) ? format(key) : undefined;
}

export function language() {
  return document.documentElement.lang;
}

/** The language of the link, else the one chosen before, else the browser's. */
export function preferredLanguage() {
  const linked = new URLSearchParams(location.search).get("lang") ?? "";
  // Later addresses drop the parameter, and a reload should not.
  if (Object.hasOwn(LANGUAGES, linked)) saveSetting("lang", linked);
  const wishes = [setting("lang"), ...navigator.languages];
  return wishes.map((tag) => tag?.split("-")[0]).find((code) => code && Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/** @param {string} lang */
export async function loadLanguage(lang) {
  const words = await getWords(lang);
  format = formatter(words);
  keys = new Set(Object.keys(words.messages));
  setApiLanguage(lang);
  document.documentElement.lang = lang;
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export function formatNumber(value, options) {
  // Browsers that lack Kazakh and Kyrgyz should write numbers the Russian way, as those do.
  return value.toLocaleString(language() === "en" ? "en" : [language(), "ru"], options);
}
