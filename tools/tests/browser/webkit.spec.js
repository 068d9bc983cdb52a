// Playwright drives only its own build of WebKit, so Selenium drives the one that players have.
import { expect } from "@playwright/test";
import { By } from "selenium-webdriver";
import { DRIVER, test } from "./support/webkit.js";

test.skip(!DRIVER, "GOMOKU_WEBKIT_DRIVER is not set");

test("in WebKit, the page starts, the AI answers, and a search is cancelled", async ({
  webkit,
  baseURL,
}) => {
  const soon = (read, ...values) => expect.poll(() => webkit.executeScript(read, ...values));
  const text = (selector) => soon((all) => document.querySelector(all).textContent, selector);
  const moves = () => soon(() => document.querySelectorAll("#move-list .move").length);
  const click = (selector) => webkit.findElement(By.css(selector)).click();
  const choose = (list, value) => click(`${list} option[value="${value}"]`);
  // No book has an answer to a move this far from the centre, so the AI has to search.
  const playOffCentre = async () => {
    const origin = await webkit.findElement(By.id("board"));
    const offset = Math.round((await origin.getRect()).width / 3);
    await webkit.actions().move({ origin, x: offset, y: offset }).click().perform();
  };

  await webkit.get(baseURL);
  await text("[role=status]").toContain("Your move");
  await soon(() => crossOriginIsolated).toBe(true);
  await text("#notices").toBe("");

  await click("#new-game");
  await choose("#ai-level", 8);
  await click("#start");
  await click("#settings-tab");
  await choose("#think-time", 60_000);
  await playOffCentre();
  await text("#stat-nodes").toMatch(/\d/);
  await moves().toBe(1);
  await click("#undo");
  await moves().toBe(0);

  await choose("#think-time", 100);
  await playOffCentre();
  await moves().toBe(2);
  await text("[role=status]").toContain("Your move");
  await text("#stat-nodes").toMatch(/\d/);
  await text("#notices").toBe("");
});
