import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The browser named by GOMOKU_CHROMIUM, else the first on PATH, else undefined for Playwright's own. */
export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  return process.env.GOMOKU_CHROMIUM || findOnPath(names);
}

/** The same for Firefox, and GOMOKU_FIREFOX. */
export function findFirefox() {
  return process.env.GOMOKU_FIREFOX || findOnPath(["firefox-esr", "firefox"]);
}

/** @param {string[]} names */
function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
