// What the benchmarks of the library and of studies have in common.
/** @import { Page } from "@playwright/test" */
import { chromium } from "@playwright/test";
import { findChromium } from "../tests/browser/support/chromium.js";
import { sum } from "./command.js";
import { describeTasks } from "./long-tasks.js";

/**
 * A profile on disk, as a player has. A private window would keep the database in memory.
 * @param {string} profile
 * @param {(page: Page) => Promise<void>} work
 */
export async function withLibrary(profile, work) {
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
export function madeUpGame(index) {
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

/** @type {(page: Page, path: string, news: string) => Promise<void>} */
export async function openFile(page, path, news) {
  await page.locator("#file-chooser").setInputFiles(path);
  const outcome = page.locator(".notice:has(button), dialog");
  await outcome.waitFor();
  const text = await outcome.innerText();
  if (!text.includes(news)) throw new Error(text);
}

/** @type {(page: Page, name: string, work: () => Promise<unknown>) => Promise<void>} */
export async function measure(page, name, work) {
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
