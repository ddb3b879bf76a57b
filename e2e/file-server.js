// A plain file server, as any static host is: no compression, no headers of note, and no routes.

import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const SITE = join(import.meta.dirname, "../target/site");

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * Serves `folder` under the path `under`. A test may change `folder` later, and may set `interfere`, which sees each
 * request first and says whether it has dealt with it. `sent` lists what was answered.
 */
export async function startFileServer({
  port = 0,
  under = "/club/kumalak/",
  folder = SITE,
  noRedirects = false,
  hasNotFoundPage = false,
} = {}) {
  if (!existsSync(folder)) throw new Error("there is no site to test: run `npm run site`");
  const host = { folder, sent: [], interfere: () => false, deliver: (response, body) => response.end(body) };
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url, "http://localhost");
    let file = pathname.startsWith(under) ? join(host.folder, pathname.slice(under.length)) : "";
    if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) {
      if (!pathname.endsWith("/") && !noRedirects)
        return response.writeHead(301, { Location: `${pathname}/${search}` }).end();
      file = join(file, "index.html");
    }
    const status = existsSync(file) ? 200 : 404;
    if (status === 404 && hasNotFoundPage) file = join(host.folder, "404.html");
    const body = existsSync(file) ? readFileSync(file) : Buffer.from("Not found");
    if (host.interfere(pathname, response, body)) return;
    host.sent.push({ path: pathname, status, body });
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    host.deliver(response.writeHead(status, { "Content-Type": type, "Content-Length": body.length }), body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const stop = async () => {
    server.close();
    server.closeAllConnections();
  };
  return Object.assign(host, {
    port: server.address().port,
    url: `http://127.0.0.1:${server.address().port}${under}`,
    stop,
  });
}
