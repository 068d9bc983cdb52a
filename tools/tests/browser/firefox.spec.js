// Playwright drives only its own build of Firefox, so Puppeteer drives the one that players have.
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { test } from "./support/deployment.js";

const executablePath = process.env.GOMOKU_FIREFOX;

test("in Firefox, a game is played, reviewed, kept and analysed offline", async ({ host }) => {
  test.skip(!executablePath, "GOMOKU_FIREFOX is not set");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: null,
    args: ["--width=1280", "--height=880"],
  });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const soon = (read, ...values) =>
      expect.poll(() => page.evaluate(read, ...values).catch(() => undefined));
    const text = (selector) => soon((all) => document.querySelector(all).textContent, selector);
    const count = (selector) => soon((all) => document.querySelectorAll(all).length, selector);
    const press = (name) =>
      page.locator(`::-p-xpath(//*[self::button or self::a][.="${name}"])`).click();

    // The first visit reloads for isolation, which may cut this navigation short.
    await page.goto(host.url).catch(() => {});
    await soon(
      async () => crossOriginIsolated && Boolean(await caches.match("coi-serviceworker.js?whole")),
    ).toBe(true);
    host.stop();
    await page.reload();
    await text("[role=status]").toContain("Your move");
    await page.click("#board");
    await count("#move-list .move").toBe(2);
    await press("More");
    await press("Resign");
    await press("Review game");
    await count("#move-list .grade").toBe(2);
    await press("Close");

    await page.reload();
    await text("[role=status]").toContain("Black resigned");
    await count("#move-list .move").toBe(2);
    await press("Library");
    await count(".saved-game").toBe(1);

    await page.evaluate(() => {
      location.hash = "moves=h8a1i8a3j8a5";
    });
    await text("#outlook").toContain("Black wins in 2");
    await press("Openings");
    await text("#book-moves").toContain("H8");
    await press("Puzzles");
    await text("[role=status]").toContain("to move and");
    // Firefox also reports each response that a reload cut short, and the proof, which the explorer
    // first asked for when the host was gone.
    expect(faults.filter((fault) => !/^Failed to load ‘(\S+\.proof)?’/.test(fault))).toEqual([]);
  } finally {
    await browser.close();
  }
});
