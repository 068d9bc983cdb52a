/** @import { Browser } from "@playwright/test" */
import { chromium } from "@playwright/test";
import { findChromium } from "../tests/browser/support/chromium.js";
import startHosts from "../tests/browser/support/hosts.js";

/**
 * Runs `measure` with Chromium open and the site served, and ends both whatever fails.
 * @param {(browser: Browser) => Promise<void>} measure
 */
export async function withChromium(measure) {
  const executablePath = findChromium();
  const browser = await chromium.launch({ executablePath });
  let stopHosts;
  try {
    stopHosts = await startHosts();
    console.log(`Chromium ${browser.version()} (${executablePath ?? "Playwright's"})`);
    await measure(browser);
  } finally {
    stopHosts?.();
    await browser.close();
  }
}
