// Fetches the rest of the site in the background, installs the service worker, and tells of new versions.

import { t } from "../../crates/kumalak/web/js/i18n.js";
import { button } from "../../crates/kumalak/web/js/ui/controls.js";
import { fill, h } from "../../crates/kumalak/web/js/ui/dom.js";
import { Gone } from "../files.js";
import { showNotice } from "./notices.js";
import { HOME, isKept, lacksRoom, obtain, release, whenQuiet } from "./release.js";

/** The first moments are the page's own. */
const HEAD_START_MS = 2000;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;
/** An installed app may stay open for weeks, and a browser looks for a new version only when a page is opened. */
const LOOK_EVERY_MS = 3600 * 1000;

const status = h("div", { class: "offline-status muted small" });
/** @type {number | "ready" | "unable"} The share of the bytes that is kept. */
let state = 0;
/** @type {(Event & {prompt: () => unknown}) | undefined} */
let installation;

addEventListener("beforeinstallprompt", (event) => {
  installation = /** @type {typeof installation} */ (event);
  if (status.isConnected) draw();
});
addEventListener("appinstalled", () => {
  installation = undefined;
  if (status.isConnected) draw();
});

function draw() {
  const isInTab = matchMedia("(display-mode: browser) and (pointer: coarse)").matches;
  const install = installation
    ? button(t("site-install"), { icon: "download", onclick: () => installation?.prompt() })
    : isInTab && h("p", {}, t("site-install-by-menu"));
  if (state === "ready") fill(status, h("p", {}, t("site-ready")), install);
  else if (state === "unable") fill(status, h("p", {}, t("site-needs-internet")));
  else fill(status, h("label", { class: "field" }, t("site-preparing"), h("progress", { value: state })));
}

/** @param {typeof state} next */
function show(next) {
  state = next;
  if (status.isConnected) draw();
}

export function homeNote() {
  draw();
  return status;
}

/** @param {number} milliseconds The wait ends early when the connection is back. */
function waitForNetwork(milliseconds) {
  const ended = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    addEventListener("online", resolve, { signal: ended.signal });
  }).finally(() => ended.abort());
}

/** One file at a time, after those that the user is waiting for. Resolves to whether the cache took them all. */
async function keepAll() {
  const all = Object.entries(release.files);
  const total = all.reduce((sum, [, { bytes }]) => sum + bytes, 0);
  let done = 0;
  for (const [name, { bytes }] of all) {
    if (!(await isKept(name))) {
      await whenQuiet();
      if (lacksRoom()) return false;
      await obtain(name, (part) => show((done + part) / total));
    }
    done += bytes;
  }
  return !lacksRoom();
}

/** @param {ServiceWorkerRegistration} registration */
async function whenActive(registration) {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("the service worker was not installed");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

async function install() {
  // The page does the downloading, since a browser gives a service worker only so long.
  const hasRoom = await keepAll().catch((error) => error instanceof Gone || Promise.reject(error));
  if (!hasRoom) return show("unable");
  const { serviceWorker } = navigator;
  const known = await serviceWorker.getRegistration(HOME);
  const isOurs = known?.scope === HOME && known.active;
  const registration = isOurs ? known : await serviceWorker.register(`${HOME}service-worker.js`);
  await whenActive(registration);
  show("ready");
  const look = () => registration.update().catch(() => {});
  addEventListener("online", look);
  setInterval(look, LOOK_EVERY_MS);
}

function announceVersion() {
  const open = () => button(t("site-update"), { onclick: () => location.reload() });
  showNotice("version", { area: "bottom", closable: true, content: () => [h("p", {}, t("site-new-version")), open()] });
}

/** There is none without https, and where storage is blocked even asking may throw. */
function allowsServiceWorker() {
  try {
    return Boolean(navigator.serviceWorker);
  } catch {
    return false;
  }
}

export async function prepareOffline() {
  // A page to print has no place for a notice.
  const announce = () => document.getElementById("main") && announceVersion();
  addEventListener("newversion", announce);
  if (!allowsServiceWorker()) return show("unable");
  const ask = () => navigator.serviceWorker.controller?.postMessage("version");
  navigator.serviceWorker.onmessage = ({ data }) => data.version && data.version !== release.version && announce();
  navigator.serviceWorker.addEventListener("controllerchange", ask);
  // A page that came from the host itself, as after a forced reload, has no controller to ask.
  ask();
  const isComplete = (await Promise.all(Object.keys(release.files).map(isKept))).every(Boolean);
  if (!isComplete) await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, LAST_RETRY_MS)) {
    try {
      return await install();
    } catch (error) {
      if (error instanceof DOMException && error.name === "SecurityError") return show("unable");
      await waitForNetwork(wait);
    }
  }
}
