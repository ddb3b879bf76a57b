// The bar at the top of every page, with the settings behind it.

import { LANGUAGES, language, loadLanguage, t } from "./i18n.js";
import { IS_SITE, pathOf } from "./platform.js";
import { refresh, replaceAddress } from "./router.js";
import { saveSetting, setting } from "./settings.js";
import { openClassSharing, serverInfo } from "./sharing.js";
import { button, choices, iconButton, select, toggle } from "./ui/controls.js";
import { openDialog } from "./ui/dialog.js";
import { fill, h, landmark } from "./ui/dom.js";
import { icon } from "./ui/icons.js";
import { showError } from "./ui/notices.js";

/** Each link with the first segments of the addresses that belong to it. */
const SECTIONS = [
  { name: "play", href: "/", routes: ["", "play", "new"] },
  { name: "club", href: "/club", routes: ["club", "room", "wall", "tournament"] },
  { name: "analysis", href: "/analysis", routes: ["analysis", "editor"] },
  { name: "learn", href: "/learn", routes: ["learn"] },
  { name: "train", href: "/train", routes: ["train", "puzzles", "homework"] },
  { name: "review", href: "/import", routes: ["import", "review"] },
  { name: "library", href: "/library", routes: ["library", "explorer", "report"], ownerOnly: true },
];

export function startHeader() {
  drawHeader();
  addEventListener("pagechange", markSection);
  addEventListener("sharechange", markSharing);
}

function drawHeader() {
  const sections = SECTIONS.filter(({ ownerOnly }) => !ownerOnly || serverInfo().owner);
  const links = sections.map(({ name, href }) => h("a", { href, "data-section": name }, t(`page-nav-${name}`)));
  const languages = Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }));
  const menu = iconButton("menu", t("page-menu"), { id: "menu", "aria-expanded": false, "aria-controls": "sections" });
  menu.addEventListener("click", () =>
    menu.setAttribute("aria-expanded", String(menu.getAttribute("aria-expanded") !== "true")),
  );
  fill(
    landmark("header"),
    button(t("page-skip"), { class: "button skip", onclick: () => landmark("main").focus() }),
    h(
      "a",
      { class: "brand", href: "/", "aria-label": "Kumalak" },
      h("img", { src: "/icon.svg", alt: "" }),
      h("span", {}, "Kumalak"),
    ),
    menu,
    h("nav", { id: "sections", "aria-label": t("page-menu") }, links),
    serverInfo().owner &&
      button(t("page-share-class"), {
        icon: "share",
        kind: "quiet",
        id: "share",
        title: t("page-share-class"),
        onclick: openClassSharing,
      }),
    h(
      "label",
      { class: "language" },
      icon("globe"),
      select(languages, language(), changeLanguage, { "aria-label": t("page-language") }),
    ),
    iconButton("settings", t("page-settings"), { onclick: openSettings }),
  );
  markSharing();
}

function markSection() {
  const route = pathOf().split("/")[1];
  const current = SECTIONS.find(({ routes }) => routes.includes(route));
  for (const link of landmark("header").querySelectorAll("[data-section]")) {
    link.setAttribute("aria-current", link.getAttribute("data-section") === current?.name ? "page" : "false");
  }
  document.getElementById("menu")?.setAttribute("aria-expanded", "false");
}

function markSharing() {
  document.getElementById("share")?.classList.toggle("shared", !IS_SITE && Boolean(serverInfo().shared_url));
}

/** @param {string} lang */
async function changeLanguage(lang) {
  try {
    await loadLanguage(lang);
  } catch (error) {
    showError(error);
  }
  saveSetting("lang", language());
  const here = new URL(location.href);
  if (here.searchParams.has("lang")) {
    here.searchParams.delete("lang");
    replaceAddress(here.href);
  }
  drawHeader();
  landmark("header").querySelector("select")?.focus();
  await refresh();
}

function openSettings() {
  const themes = ["auto", "light", "dark"].map((value) => ({ value, label: t(`page-theme-${value}`) }));
  /** @type {(name: string) => HTMLElement} */
  const preference = (name) =>
    toggle(t(`page-setting-${name}`), setting(name) !== "off", (on) => saveSetting(name, on ? "on" : "off"));
  const keys = [
    ["1 – 9", "pits"],
    ["Tab ← ↑ → ↓", "board"],
    ["Space Enter", "take"],
    ["← →", "step"],
    ["F", "flip"],
    ["H", "hint"],
    ["U", "undo"],
    ["L", "engine"],
    ["C", "comment"],
  ];
  openDialog(
    t("page-settings"),
    choices(t("page-theme"), themes, setting("theme") ?? "auto", (theme) => {
      saveSetting("theme", theme);
      document.documentElement.dataset.chosenTheme = theme;
      dispatchEvent(new Event("themechange"));
    }),
    preference("animation"),
    preference("landing-hint"),
    preference("second-tap"),
    h("h3", {}, t("page-keys")),
    h(
      "dl",
      { class: "keys" },
      keys.map(([key, name]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, t(`page-key-${name}`))]),
    ),
    h("p", { class: "muted small" }, `Kumalak ${serverInfo().version}`),
  );
}
