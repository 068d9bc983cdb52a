import { defineConfig } from "@playwright/test";
import { findChromium } from "./support/chromium.js";

export default defineConfig({
  // Each feature has its tests in its own folder. Those of the whole page are here.
  testDir: "../../..",
  testMatch: ["assets/js/**/*.spec.ts", "tools/tests/browser/*.spec.js"],
  outputDir: process.env.GOMOKU_TEST_OUTPUT ?? "../../../target/playwright",
  globalSetup: "./support/hosts.js",
  // One test can work while the other waits. More would only compete with the engine for cores.
  workers: 2,
  // Generous, so that a busy machine makes the tests slow and not red.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL: process.env.GOMOKU_URL,
    locale: "en-US",
    // Requests that a service worker answers cannot be held back or failed.
    serviceWorkers: "block",
    viewport: { width: 1280, height: 800 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium({ prefersShell: true }) },
  },
});
