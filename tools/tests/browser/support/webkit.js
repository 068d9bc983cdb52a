// A fixture that runs WebKitGTK on a virtual display, through the driver in GOMOKU_WEBKIT_DRIVER.
/** @import { WebDriver } from "selenium-webdriver" */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base } from "@playwright/test";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

export const DRIVER = process.env.GOMOKU_WEBKIT_DRIVER;

export const test = base.extend({
  /** The name of a virtual display, such as ":1". */
  display: async ({ browserName: _ }, use) => {
    // Xvfb chooses a free display, and prints its number once it is ready.
    const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const ended = once(xvfb, "exit");
    const [number] = await Promise.race([
      once(createInterface(xvfb.stdout), "line"),
      ended.then(([status]) => Promise.reject(new Error(`Xvfb ended with status ${status}`))),
    ]);
    await use(`:${number}`);
    xvfb.kill();
    await ended;
  },

  /** @type {(fixtures: { display: string }, use: (webkit: WebDriver) => Promise<void>) => Promise<void>} */
  webkit: async ({ display }, use) => {
    const home = mkdtempSync(join(tmpdir(), "gomoku-"));
    const port = await findFreePort();
    // None of the user's session, language or WebKit settings reach the browser.
    const env = { PATH: process.env.PATH, HOME: home, DISPLAY: display, LANG: "C.UTF-8" };
    const service = new DriverService(DRIVER, {
      loopback: true,
      port,
      args: [`--port=${port}`],
      env,
    });
    try {
      const webkit = await new Builder()
        .disableEnvironmentOverrides()
        .usingServer(await service.start())
        .withCapabilities({ browserName: "MiniBrowser" })
        .build();
      await webkit.manage().window().setRect({ width: 1280, height: 900 });
      await use(webkit);
      await webkit.quit();
    } finally {
      await service.kill();
      rmSync(home, { recursive: true, maxRetries: 5 });
    }
  },
});
