/** @import { Page } from "@playwright/test" */
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import startHosts from "../tests/browser/support/hosts.js";
import { positiveInteger, runCommand } from "./command.js";
import { madeUpGame, measure, openFile, withLibrary } from "./library-page.js";

const USAGE = `usage: node tools/bench/library.js [--games N]
Imports N made-up games (100,000) into the library in Chromium. It times that, the list, searches,
a backup and a restore, and reports the main thread's longest task during each.`;

const QUERIES = ["player 417", "cup 12 white wins", "1998-03"];
const SCROLL_FRAMES = 300;

await runCommand(USAGE, async () => {
  const { values } = parseArgs({ options: { games: { type: "string", default: "100000" } } });
  const count = positiveInteger("--games", values.games);
  const folder = mkdtempSync(join(tmpdir(), "gomoku-library-"));
  const [games, backup] = [join(folder, "games.sgf"), join(folder, "backup.json")];
  const stopHosts = await startHosts();
  try {
    writeFileSync(games, Array.from({ length: count }, (_, index) => madeUpGame(index)).join("\n"));
    console.log(`${count} games, ${megabytes(games)} MB of SGF`);
    await withLibrary(join(folder, "first"), async (page) => {
      await measure(page, "import", () => openFile(page, games, "in the library now"));
      await page.goto("assets/logo.svg");
      await timeList(page, count);
      for (const query of QUERIES) await timeSearch(page, query);
      await page.locator(".library input").fill("");
      await measure(page, "typing", () => type(page, QUERIES[1]));
      await measure(page, "scrolling", () => page.evaluate(scroll, SCROLL_FRAMES));
      await measure(page, "backup", async () => {
        const started = page.waitForEvent("download");
        await page.locator(".library-safety > button").first().click();
        await (await started).saveAs(backup);
      });
      console.log(`the backup has ${megabytes(backup)} MB`);
    });
    await withLibrary(join(folder, "second"), (page) =>
      measure(page, "restore", () => openFile(page, backup, "added from the backup")),
    );
  } finally {
    stopHosts();
    rmSync(folder, { recursive: true });
  }
});

/** @param {string} path */
function megabytes(path) {
  return Math.round(statSync(path).size / 1e6);
}

/** @type {(page: Page, count: number) => Promise<void>} */
function timeList(page, count) {
  return measure(page, "list", async () => {
    await page.goto("./#library");
    const now = () => page.evaluate(() => Math.round(performance.now()));
    await page.locator(".saved-game").first().waitFor();
    const firstMs = await now();
    await page.waitForFunction(
      (text) =>
        document.querySelector(".library-count")?.textContent?.replace(/ games?$/, "") === text,
      count.toLocaleString("en"),
    );
    return `first rows ${firstMs} ms after navigation, and all ${await now()} ms`;
  });
}

/** @type {(page: Page, query: string) => Promise<void>} */
function timeSearch(page, query) {
  return measure(page, `search for "${query}"`, () =>
    page.locator(".library input").evaluate(async (field, value) => {
      const [start, count] = [performance.now(), document.querySelector(".library-count")];
      Object.assign(field, { value }).dispatchEvent(new InputEvent("input"));
      do await new Promise(requestAnimationFrame);
      while (count?.ariaBusy === "true");
      return `${count?.textContent} after ${Math.round(performance.now() - start)} ms`;
    }, query),
  );
}

/** @type {(page: Page, text: string) => Promise<void>} */
async function type(page, text) {
  await page.locator(".library input").pressSequentially(text, { delay: 100 });
  for (const _ of text) await page.keyboard.press("Backspace", { delay: 100 });
}

/**
 * Runs in the page. It goes from top to bottom, so every frame has new rows.
 * @param {number} frames
 */
async function scroll(frames) {
  const list = /** @type {Element} */ (document.querySelector(".virtual-list"));
  const start = performance.now();
  for (let frame = 1; frame <= frames; frame++) {
    list.scrollTop = (list.scrollHeight * frame) / frames;
    await new Promise(requestAnimationFrame);
  }
  return `${Math.round((1000 * frames) / (performance.now() - start))} frames a second`;
}
