// Playwright drives only its own build of WebKit, so Selenium drives the one that players have.
import { expect } from "@playwright/test";
import { By } from "selenium-webdriver";
import { DRIVER, test } from "./support/webkit.js";

test.skip(!DRIVER, "GOMOKU_WEBKIT_DRIVER is not set");

test("in WebKit, a search is cancelled, the AI answers, and the game is ended and kept", async ({
  webkit,
  baseURL,
}) => {
  const soon = (read, ...values) => expect.poll(() => webkit.executeScript(read, ...values));
  const text = (selector) =>
    soon((all) => document.querySelector(all)?.textContent ?? "(missing)", selector);
  const moves = () => soon(() => document.querySelectorAll("#move-list .move").length);
  const click = (path) => webkit.findElement(By.xpath(path)).click();
  const press = (name) => click(`//*[self::button or self::a][.="${name}"]`);
  const choose = (list, value) => click(`//label[.="${list}"]/../select/option[@value="${value}"]`);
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

  await press("New game");
  await choose("Level", 8);
  await press("Start");
  await press("Settings");
  await choose("Think time at level 8", 60_000);
  await playOffCentre();
  await text("#stat-nodes").toMatch(/\d/);
  await moves().toBe(1);
  await press("Undo");
  await moves().toBe(0);

  await choose("Think time at level 8", 100);
  await playOffCentre();
  await moves().toBe(2);
  await text("[role=status]").toContain("Your move");
  await text("#stat-nodes").toMatch(/\d/);

  await press("More");
  await press("Resign");
  await text("[role=status]").toContain("Black resigned");
  await webkit.navigate().refresh();
  await text("[role=status]").toContain("Black resigned");
  await moves().toBe(2);
  await press("Library");
  await text(".saved-game").toContain("2 moves");
  await text("#notices").toBe("");
});
