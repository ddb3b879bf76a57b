// "Share with the class", and links that work on other devices.

import { ApiError, getQrCode, getServer, isAbort, setShared } from "./api.js";
import { t } from "./i18n.js";
/** @import { ServerInfo } from "./api-types.js" */
import { IS_SITE, pathOf } from "./platform.js";
import { copyText } from "./ui/clipboard.js";
import { button, note, toggle } from "./ui/controls.js";
import { openDialog } from "./ui/dialog.js";
import { fill, h, setAttributes } from "./ui/dom.js";
import { errorText, showError } from "./ui/notices.js";

/** Longer addresses give a code too fine for a camera across a room. */
const LONGEST_QR_PATH = 600;
const RECHECK_MS = 3000;

/** @type {ServerInfo} */
let info;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
/** @type {Promise<unknown>} */
let lastRequest = Promise.resolve();
let rechecking = false;

export async function loadServerInfo() {
  info = await getServer();
}

/** Who the user is to the server, and whether it is shared. */
export function serverInfo() {
  return info;
}

/** Follows what another tab, another browser or a restart does to the sharing. */
export function watchSharing() {
  if (!info.owner || IS_SITE) return;
  otherTabs = new BroadcastChannel("sharing");
  otherTabs.addEventListener("message", recheck);
  addEventListener("focus", recheck);
  // A restart tells nobody, while the code may stand on a projector.
  setInterval(
    () => !document.hidden && (info.shared_url || document.querySelector(".sharing")) && recheck(),
    RECHECK_MS,
  );
}

/**
 * Takes the server's word. Requests go one by one, so that an old answer cannot overtake a new one.
 * @param {() => Promise<ServerInfo>} request
 */
function learn(request) {
  const learned = lastRequest.then(request).then((answer) => {
    const changed = JSON.stringify(answer) !== JSON.stringify(info);
    info = answer;
    if (changed) dispatchEvent(new Event("sharechange"));
  });
  lastRequest = learned.catch(() => {});
  return learned;
}

async function recheck() {
  if (rechecking) return;
  rechecking = true;
  try {
    await learn(getServer);
  } catch (error) {
    // The next check finds the server if it is back.
    if (!(error instanceof ApiError)) throw error;
  } finally {
    rechecking = false;
  }
}

/**
 * @param {string} path
 * @param {string} [base]
 */
function linkTo(path, base) {
  return new URL((base ?? info.shared_url ?? location.origin) + path).href;
}

/**
 * @param {string} path
 * @param {string} [base]
 */
function qrCode(path, base) {
  const size = path.length > LONGEST_QR_PATH / 2 ? 400 : 260;
  const picture = h("img", { class: "qr", alt: t("page-qr"), width: size, height: size });
  getQrCode(path, base).then(
    (src) => setAttributes(picture, { src }),
    (error) => {
      picture.remove();
      showError(error);
    },
  );
  return picture;
}

/**
 * Offers the link in the device's share sheet. Resolves to whether there was one.
 * @param {string} link
 */
async function offerInSheet(link) {
  try {
    await navigator.share({ title: document.title, url: link });
    return true;
  } catch (error) {
    // The user has closed the sheet.
    return isAbort(error);
  }
}

/**
 * A link to one of the app's paths, and the ways to pass it on.
 * @param {string} path
 * @param {{base?: string, qr?: boolean}} [options] `base` is another address of the app.
 */
export function linkDetails(path, { base, qr = path.length <= LONGEST_QR_PATH } = {}) {
  const [link, isOpenToOthers] = [linkTo(path, base), Boolean(base ?? info.shared_url)];
  return [
    isOpenToOthers && qr && qrCode(path, base),
    h("p", { class: path === "/" ? "address large" : "address" }, link),
    button(t("page-copy-link"), { icon: "copy", kind: "primary", onclick: () => copyText(link) }),
    isOpenToOthers &&
      "share" in navigator &&
      button(t("page-send-link"), { icon: "send", onclick: () => offerInSheet(link) }),
  ];
}

/**
 * @param {string} title
 * @param {string} path
 * @param {() => (HTMLElement | false | null | "")[]} whileUnshared
 */
function openSharing(title, path, whileUnshared) {
  const details = h("div", { class: "stack sharing" });
  let switching = 0;
  const draw = () => {
    control.hidden = !info.owner || info.always_shared;
    if (switching === 0)
      for (const input of control.querySelectorAll("input")) input.checked = Boolean(info.shared_url);
    fill(
      details,
      info.owner && info.always_shared && !IS_SITE && note(t("page-share-always")),
      info.shared_url ? linkDetails(path) : whileUnshared(),
    );
  };
  const control = toggle(t("page-share-class"), false, async (on) => {
    switching++;
    const problem = await learn(() => setShared(on)).catch(errorText);
    switching--;
    otherTabs?.postMessage("switched");
    draw();
    if (problem) details.prepend(note(problem, "warning"));
  });
  draw();
  const about = h("p", { class: "muted" }, t(IS_SITE ? "site-share-text" : "page-share-text"));
  const dialog = openDialog(title, control, info.owner && about, details);
  addEventListener("sharechange", draw);
  dialog.addEventListener("close", () => removeEventListener("sharechange", draw));
  recheck();
}

export function openClassSharing() {
  openSharing(t("page-share-title"), "/", () => []);
}

/** Shows a link to the page as it stands. */
export function openLinkSharing() {
  showLink(pathOf() + location.search);
}

/**
 * Sends a link by the share sheet, or else shows it.
 * @param {string} path
 */
export async function sendLink(path) {
  if (!(await offerInSheet(linkTo(path)))) showLink(path);
}

/** @param {string} path */
function showLink(path) {
  openSharing(t("page-link-title"), path, () => [note(t("page-link-local")), ...linkDetails(path)]);
}
