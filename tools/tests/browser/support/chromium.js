import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The browser named by GOMOKU_CHROMIUM, else the first on PATH, else undefined for Playwright's own. */
export function findChromium() {
  if (process.env.GOMOKU_CHROMIUM) return process.env.GOMOKU_CHROMIUM;
  const folders = (process.env.PATH ?? "").split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
