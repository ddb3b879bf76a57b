// The manifest and the icons of the installed app, all drawn from icon.svg.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { WEB } from "./folders.js";
import { fixed } from "./release.js";

/** The icon's own ground. */
export const WOOD = "#85522a";

/**
 * @param {string} svg
 * @param {number} size
 */
function png(svg, size) {
  return new Resvg(svg, { fitTo: { mode: "width", value: size }, font: { loadSystemFonts: false } }).render().asPng();
}

export function iconFiles() {
  const icon = readFileSync(join(WEB, "icon.svg"), "utf8");
  // A phone cuts its own shape out of these, so the wood goes to the edge and the pit keeps clear of it.
  const inner = icon.replace("<svg ", '<svg x="5" y="5" width="32" height="32" ');
  const full = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 42 42"><path d="M0 0h42v42H0z" fill="${WOOD}"/>${inner}</svg>`;
  const manifest = {
    name: "Kumalak",
    short_name: "Kumalak",
    description: "Тоғызқұмалақ · Тогуз коргоол · Тогызкумалак · Togyzkumalak",
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: "#f4f0e9",
    theme_color: WOOD,
    categories: ["games", "education"],
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  };
  return [
    fixed("icon.svg", icon),
    fixed("icon-180.png", png(full, 180)),
    fixed("icon-192.png", png(icon, 192)),
    fixed("icon-512.png", png(icon, 512)),
    fixed("icon-maskable.png", png(full, 512)),
    fixed("manifest.webmanifest", JSON.stringify(manifest)),
  ];
}
