/** @import { Page } from "@playwright/test" */
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { findChromium } from "../tests/browser/support/chromium.js";
import startHosts from "../tests/browser/support/hosts.js";
import { positiveInteger, runCommand, sum } from "./command.js";
import { describeTasks } from "./long-tasks.js";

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

/**
 * A profile on disk, as a player has. A private window would keep the database in memory.
 * @param {string} profile
 * @param {(page: Page) => Promise<void>} work
 */
async function withLibrary(profile, work) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    baseURL: process.env.GOMOKU_URL,
    locale: "en-US",
    serviceWorkers: "block",
    viewport: { width: 1280, height: 800 },
  });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(0);
    await page.goto("./#library");
    await page.locator(".library-count[aria-busy=false]").waitFor();
    console.log(`Chromium ${context.browser()?.version()}, with a new profile`);
    await work(page);
  } finally {
    await context.close();
  }
}

/**
 * From 20 to 59 moves. They leave every fifth row and column empty, so no line is five long.
 * @param {number} index
 */
function madeUpGame(index) {
  const lines = [..."abcdfghiklmn"];
  const moves = Array.from({ length: 20 + (index % 40) }, (_, ply) => {
    const cell = (index + ply) % lines.length ** 2;
    return `;${"BW"[ply % 2]}[${lines[cell % lines.length]}${lines[Math.floor(cell / lines.length)]}]`;
  });
  const date = new Date(Date.UTC(1990, 0, 1 + (index % 12_000))).toISOString().slice(0, 10);
  const players = `PB[Player ${index % 3001}]PW[Player ${index % 2003}]`;
  const facts = `EV[Cup ${index % 499}]DT[${date}]RE[${"BW"[index % 2]}+R]`;
  return `(;RU[freestyle]${players}${facts}${moves.join("")})`;
}

/** @param {string} path */
function megabytes(path) {
  return Math.round(statSync(path).size / 1e6);
}

/** @type {(page: Page, path: string, news: string) => Promise<void>} */
async function openFile(page, path, news) {
  await page.locator("#file-chooser").setInputFiles(path);
  const outcome = page.locator(".notice:has(button), dialog");
  await outcome.waitFor();
  const text = await outcome.innerText();
  if (!text.includes(news)) throw new Error(text);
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

/** @type {(page: Page, name: string, work: () => Promise<unknown>) => Promise<void>} */
async function measure(page, name, work) {
  let outcome = "";
  const tasks = await describeTasks(page, async () => {
    const [before, start] = [await processorSeconds(page), performance.now()];
    const detail = (await work()) ?? `${((performance.now() - start) / 1000).toFixed(1)} s`;
    const after = await processorSeconds(page);
    const used = sum([...after].map(([id, seconds]) => seconds - (before.get(id) ?? 0)));
    outcome = `${detail}, with ${used.toFixed(1)} s of processor time`;
  });
  console.log(`${name}: ${outcome}\n  ${tasks}`);
}

/**
 * The processor time of each of the browser's processes, which other programs affect little.
 * @param {Page} page
 */
async function processorSeconds(page) {
  const session = await page.context().browser()?.newBrowserCDPSession();
  if (!session) throw new Error("the page has no browser to ask");
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
}
