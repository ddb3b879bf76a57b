import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The program on PATH with the first of these names that any has. */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The headless shell runs the tests twice as fast. Where none is found, Playwright takes its own. */
export const chromium = {
  launchOptions: {
    executablePath:
      process.env.KUMALAK_CHROMIUM ??
      onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  },
};

/** This channel drives a stock Firefox, over WebDriver BiDi. */
const firefox = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: {
    executablePath: process.env.KUMALAK_FIREFOX ?? onPath("firefox-esr", "firefox"),
    firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
  },
};

export default defineConfig({
  testDir: "e2e",
  workers: 2,
  // Generous, because a busy machine is slow; no test waits for a fixed time.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    actionTimeout: 60_000,
  },
  projects: [
    { name: "chromium", use: chromium, testIgnore: "site/**" },
    {
      name: "delay",
      use: { ...chromium, delayed: true },
      testIgnore: "site/**",
      grep: process.env.KUMALAK_DELAY === "all" ? /./ : /@delay/,
    },
    { name: "firefox", use: firefox, testIgnore: "site/**", grep: /@firefox/ },
    // A test marked @server is about HTTP or the server's own files.
    { name: "site", use: { ...chromium, onSite: true }, grepInvert: /@server/ },
    { name: "site-firefox", use: { ...firefox, onSite: true }, testMatch: "site/**/*.spec.js", grep: /@firefox/ },
  ],
});
