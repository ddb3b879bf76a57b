// The user's choices, kept in the browser. Where storage is blocked they last until the page closes.

/** @type {Map<string, string>} */
const unstored = new Map();

/** @param {string} name */
export function setting(name) {
  try {
    return unstored.get(name) ?? localStorage.getItem(`kumalak.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function saveSetting(name, value) {
  try {
    localStorage.setItem(`kumalak.${name}`, value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}

/** Whether moves are shown step by step. */
export function animates() {
  return setting("animation") !== "off" && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
