import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** It builds no window around a page, which saves each test about a second. */
const SHELL = "chromium-headless-shell";

/**
 * The browser named by GOMOKU_CHROMIUM, else the first on PATH, else undefined for Playwright's own.
 * Tests prefer the shell. Benchmarks take it only if the whole browser, which players have, is absent.
 */
export function findChromium({ prefersShell = false } = {}) {
  if (process.env.GOMOKU_CHROMIUM) return process.env.GOMOKU_CHROMIUM;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = prefersShell ? [SHELL, ...NAMES] : [...NAMES, SHELL];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
