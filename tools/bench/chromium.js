/** @import { Browser } from "@playwright/test" */
import { chromium } from "@playwright/test";
import { findChromium } from "../tests/browser/support/chromium.js";
import startHosts from "../tests/browser/support/hosts.js";

/** Chromium goes on building a new window for about this long, on a core that the page could use. */
export const WINDOW_START_MS = 1500;

/**
 * Runs `measure` with Chromium open, and ends it whatever fails.
 * @param {(browser: Browser) => Promise<void>} measure
 */
export async function withBrowser(measure) {
  const executablePath = findChromium();
  const browser = await chromium.launch({ executablePath });
  try {
    console.log(`Chromium ${browser.version()} (${executablePath ?? "Playwright's"})`);
    await measure(browser);
  } finally {
    await browser.close();
  }
}

/**
 * Like `withBrowser`, with this checkout served as it is for the browser tests.
 * @param {(browser: Browser) => Promise<void>} measure
 */
export function withChromium(measure) {
  return withBrowser(async (browser) => {
    const stopHosts = await startHosts();
    await measure(browser).finally(stopHosts);
  });
}
