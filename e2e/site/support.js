// What the site's own tests share. Each has a file server to itself.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "../file-server.js";
import { expect } from "../support.js";

export { testWithLibrary as test } from "../support.js";

export const rows = (page) => page.locator(".game-row");
export const moves = (page) => page.locator(".moves .move");

/** A game for each name. */
export const gamesOf = (...names) => names.map((name) => `[White "${name}"] [Black "Bek"] 1. 76 98 1-0`).join("\n\n");

export async function expectReadyForOffline(page) {
  await page.getByRole("link", { name: "Kumalak", exact: true }).click();
  await expect(page.getByText("now works on this device without the internet")).toBeVisible();
}

/** Copies the site to `folder` as another version, whose script and style sheet each leave a mark on the page. */
export function makeNextVersion(folder) {
  cpSync(SITE, folder, { recursive: true });
  const release = JSON.parse(readFileSync(join(SITE, "index.html"), "utf8").match(/id="release">(.*?)</)[1]);
  const changes = [[release.version, "next"]];
  for (const [name, addition] of [
    ["app.js", 'document.documentElement.dataset.next = "script";'],
    ["app.css", ":root{--next:styles}"],
  ]) {
    const { path, sha256 } = release.files[name];
    const [text, nextPath] = [addition + readFileSync(join(SITE, path), "utf8"), `assets/next-${name}`];
    rmSync(join(folder, path));
    writeFileSync(join(folder, nextPath), text);
    changes.push([path, nextPath], [sha256, createHash("sha256").update(text).digest("base64")]);
  }
  for (const name of readdirSync(folder, { recursive: true }).filter((name) => /\.html$|service-worker/.test(name))) {
    const text = readFileSync(join(folder, name), "utf8");
    writeFileSync(
      join(folder, name),
      changes.reduce((text, [old, next]) => text.replaceAll(old, next), text),
    );
  }
  return folder;
}

/** The marks of {@link makeNextVersion} that a page has. */
export function marksOf(page) {
  return page.evaluate(() => {
    const html = document.documentElement;
    return [html.dataset.next, getComputedStyle(html).getPropertyValue("--next")].filter(Boolean);
  });
}
