// Answers from the cache, so that the site opens with no network. It takes over only once it has every file of its
// version, and a tab that is open goes on with the version that it began with.

/** @import { Release } from "./files.js" */
import { PAGES } from "../crates/kumalak/web/js/page-names.js";
import { cacheName, Files } from "./files.js";

const worker = /** @type {ServiceWorkerGlobalScope & {KUMALAK: {release: Release, shell: string}}} */ (
  /** @type {unknown} */ (self)
);
const { release, shell } = worker.KUMALAK;
const root = worker.registration.scope;
const files = new Files(root, release.version);

/** What was downloaded is kept, so a later try goes on from there. */
async function install() {
  for (const file of Object.values(release.files)) {
    if (!(await files.kept(file))) await files.keep(file, await files.fetch(file));
  }
  await worker.skipWaiting();
}

/** Drops the earlier versions that no tab is running. Caches are listed in the order of their making. */
async function tidy() {
  const [names, { held = [] }] = await Promise.all([caches.keys(), navigator.locks.query()]);
  const earlier = names.slice(0, Math.max(0, names.indexOf(cacheName(root, release.version))));
  const unused = earlier.filter((name) => name.startsWith(cacheName(root, "")) && !held.some((l) => l.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} path
 */
function page(request, path) {
  const segments = path.split("/").filter((segment) => segment && segment !== "index.html");
  const html = shell.replace("<html ", `<html data-depth="${segments.length}" `);
  const app = () => new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  // Any other address may be another site's, on the same host.
  return [...PAGES, "api"].includes(segments[0] ?? "") ? app() : fetch(request).catch(app);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(tidy)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !address.startsWith(root)) return;
  const path = address.slice(root.length);
  // The page takes the packed files from the cache by itself.
  const file = Object.values(release.files).find((file) => file.path === path && !file.packing);
  if (file) {
    event.respondWith(files.kept(file).then((kept) => kept ?? fetch(request)));
  } else if (request.mode === "navigate") {
    event.respondWith(page(request, path));
  } else if (/^assets\/.*\.(js|css)$/.test(path)) {
    // A page of the last version was on its way when this one took over.
    event.respondWith(caches.match(address).then((kept) => kept ?? fetch(request)));
  }
});
// Each page asks as it starts.
worker.addEventListener("message", (event) => {
  event.source?.postMessage({ version: release.version });
  event.waitUntil(tidy());
});
