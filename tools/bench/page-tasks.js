// The ways in which the engine thinks, each with the main thread traced.
/** @import { Browser, Page } from "@playwright/test" */
/** @import { Description } from "../../assets/wasm/gomoku_ai.js" */
import { setTimeout as sleep } from "node:timers/promises";
import { engine } from "../node/engine.js";
import { describeTasks } from "./long-tasks.js";

const MOVES = 60;
const SIZE = 15;

/**
 * @typedef {object} Scene
 * @property {Page} page
 * @property {(moves: number[], changes?: object, settings?: object) => Promise<void>} open
 * @property {number[]} line An even game of `MOVES` moves.
 * @property {number} watchMs
 */

/** Each gives its figures, and fails if the engine was not at work. */
const SCENES = {
  "a game at level 8": playGame,
  "AI vs AI at 25×, with its graph": watchMatch,
  "the analysis board, with five lines": analyse,
  "the book's arrival": receiveBook,
  [`the review of ${MOVES} moves`]: review,
};

/**
 * @param {Browser} browser
 * @param {string} url
 * @param {number} watchMs
 */
export async function reportTasks(browser, url, watchMs) {
  const line = evenGame();
  for (const [name, run] of Object.entries(SCENES)) {
    const viewport = { width: 1280, height: 800 };
    const page = await browser.newPage({ locale: "en-US", serviceWorkers: "block", viewport });
    /** @type {Scene["open"]} */
    const open = async (moves, changes, settings = {}) => {
      const stored = {
        "gomoku.game": JSON.stringify({ version: 2, data: { ...gameOf(moves), ...changes } }),
        "gomoku.settings": JSON.stringify({ version: 1, data: settings }),
      };
      await page.addInitScript((items) => Object.assign(localStorage, items), stored);
      await page.goto(url);
      await page.locator(".actions").waitFor();
    };
    console.log(`  ${name}: ${await run({ page, open, line, watchMs })}`);
    await page.close();
  }
}

/** @param {Scene} scene */
async function playGame({ page, open, line, watchMs }) {
  await open(line.slice(0, 20), {}, { thinkTimeMs: 2000 });
  await page.locator("#board").focus();
  const tasks = await describeTasks(page, async () => {
    // The cursor goes round a square, and plays wherever it may. Undo keeps the game from ending.
    const arrows = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
    for (let step = 0, end = Date.now() + watchMs; Date.now() < end; step++) {
      await page.keyboard.press(arrows[Math.floor(step / 5) % arrows.length]);
      await page.keyboard.press("Enter");
      await sleep(200);
      const headline = await page.evaluate(() => document.getElementById("headline")?.textContent);
      if (/win/.test(headline ?? "")) await page.keyboard.press("Control+z");
    }
  });
  await page.locator("#stat-nodes").waitFor();
  return tasks;
}

/** @param {Scene} scene */
async function watchMatch({ page, open, watchMs }) {
  await open([], {}, { speed: 25 });
  await page.getByRole("button", { name: "New game" }).press("Enter");
  await page.getByRole("radio", { name: "AI vs AI" }).check();
  const series = page.getByLabel("Series");
  await series.selectOption({ index: (await series.locator("option").count()) - 1 });
  await page.getByRole("button", { name: "Start" }).focus();
  const tasks = await describeTasks(page, async () => {
    await page.keyboard.press("Enter");
    await sleep(watchMs);
  });
  // Two of the outline's points are its lower corners.
  await page.waitForFunction(() => Number(document.querySelector("polygon")?.points.length) > 3);
  return tasks;
}

/** @param {Scene} scene */
async function analyse({ page, open, line, watchMs }) {
  await open(line.slice(0, 40), {}, { lines: 5 });
  await page.getByRole("link", { name: "Analysis" }).focus();
  const tasks = await describeTasks(page, async () => {
    await page.keyboard.press("Enter");
    for (let step = 0; step < 5; step++) {
      await sleep(watchMs / 5);
      await page.keyboard.press("ArrowLeft");
    }
  });
  await page.locator(".study-line").first().waitFor();
  return tasks;
}

/** @param {Scene} scene */
async function receiveBook({ page, open }) {
  /** @type {Promise<import("@playwright/test").Route>} */
  const requested = new Promise((resolve) => page.route("**/opening-book/runs/*", resolve));
  await open([(SIZE * SIZE - 1) / 2], {}, { thinkTimeMs: 60_000 });
  await page.locator("#stat-nodes").waitFor();
  const tasks = await describeTasks(page, async () => {
    await (await requested).continue();
    await sleep(2000);
  });
  await page.getByText("From the opening book").waitFor();
  return tasks;
}

/** @param {Scene} scene */
async function review({ page, open, line }) {
  await open(line, { ending: { winner: "white", by: "resignation" } });
  await page.locator("#move-list .tactic").first().waitFor({ state: "attached" });
  await page.getByRole("button", { name: "Review game" }).focus();
  let times = "";
  const tasks = await describeTasks(page, async () => {
    const { firstMs, allMs } = await page.evaluate(timeReview, MOVES);
    times = `first results after ${firstMs} ms, all after ${allMs} ms`;
  });
  return `${tasks}; ${times}`;
}

/**
 * Runs in the page, with the focus on the button that starts the review.
 * @param {number} moves
 * @returns {Promise<{ firstMs: number, allMs: number }>}
 */
function timeReview(moves) {
  return new Promise((resolve) => {
    const start = performance.now();
    let firstMs = 0;
    new MutationObserver(() => {
      const graded = document.querySelectorAll("#move-list .grade").length;
      const elapsedMs = Math.round(performance.now() - start);
      if (graded > 0) firstMs ||= elapsedMs;
      if (graded === moves) resolve({ firstMs, allMs: elapsedMs });
    }).observe(document.body, { childList: true, subtree: true });
    /** @type {HTMLElement} */ (document.activeElement).click();
  });
}

/**
 * A game against level 8, as the page stores it.
 * @param {number[]} points
 */
function gameOf(points) {
  const player = { level: 8, style: "balanced" };
  return {
    mode: "humanVsAi",
    humanSide: "black",
    rule: "freestyle",
    size: SIZE,
    players: { black: player, white: player },
    opening: "free",
    clock: null,
    moves: points.map((point) => ({ point })),
  };
}

/** The first moves of a game that is still open after them, since proofs are quick to review. */
function evenGame() {
  for (let seed = 1; ; seed++) {
    /** @type {Description & { moves: number[] }} */
    const game = { rule: "freestyle", size: SIZE, moves: [] };
    game.moves = engine.coach(
      game,
      { open: { procedure: { rule: "swap", decisions: [] }, seed } },
      {},
    ).points;
    for (;;) {
      const { r, c, winIn } = engine.coach(game, { play: { level: 7, seed } }, {});
      if (winIn !== undefined) break;
      if (game.moves.length === MOVES) return game.moves;
      game.moves.push(r * SIZE + c);
    }
  }
}
