// What differs between the app on a server and the site, which runs it in the browser.

const root = document.documentElement.dataset.root;

export const IS_SITE = root !== undefined;
/** The path that the app lies under, with no slash at the end. */
export const ROOT = root ?? "";

/** The site puts its own parts here before it starts the app. */
export const platform = {
  /** @type {(path: string, request: RequestInit) => Promise<Response>} The transport of the API. */
  request: (path, request) => fetch(path, request),
  /** @type {() => HTMLElement | null} */
  homeNote: () => null,
  /** @type {(hasGames: boolean) => HTMLElement | null} */
  libraryNote: () => null,
};

/**
 * The app's own paths begin with a slash, and the browser's with the root.
 * @param {string} address
 */
export function withRoot(address) {
  return address.startsWith("/") ? ROOT + address : address;
}

/**
 * The app's path of an address.
 * @param {{pathname: string}} [address]
 */
export function pathOf({ pathname } = location) {
  // A file server may have added either ending.
  return pathname.slice(ROOT.length).replace(/\/(index\.html)?$/, "") || "/";
}
