/** @import { Page } from "@playwright/test" */
import { FIRST_GAME } from "../../assets/js/state/game.js";
import { engine } from "../node/engine.js";
import { withChromium } from "./chromium.js";
import { runCommand } from "./command.js";

const USAGE = `usage: node tools/bench/page.js
Times the review of a 60-move game in Chromium, and reports the main thread's long tasks while the
engine reviews, analyses and plays.`;

const MOVES = 60;
const WATCH_MS = 10_000;

await runCommand(USAGE, async () => {
  await withChromium(async (browser) => {
    const moves = evenGame().map((point) => ({ point }));
    const game = { ...FIRST_GAME, moves, ending: { winner: "white", by: "resignation" } };
    const page = await browser.newPage({ locale: "en-US" });
    await page.addInitScript(
      (text) => localStorage.setItem("gomoku.game", text),
      JSON.stringify({ version: 2, data: game }),
    );
    await page.goto(process.env.GOMOKU_URL ?? "");
    await page.waitForFunction(() => document.querySelectorAll("#move-list .tactic").length > 0);
    await page.waitForTimeout(2000);
    await watch(page, "review", async () => {
      const { firstMs, allMs } = await page.evaluate(timeReview, MOVES);
      console.log(
        `review of ${MOVES} moves: first results after ${firstMs} ms, all after ${allMs} ms`,
      );
    });
    await page.click("#open-analysis");
    await page.click("#engine-tab");
    await page.selectOption("#line-count", "5");
    await watch(page, "analysis", () => page.waitForTimeout(WATCH_MS));

    await page.click("#open-play");
    await page.click("#new-game");
    await page.check("input[value=aiVsAi]");
    await page.check("input[value=renju]");
    for (const side of ["black", "white"]) await page.selectOption(`#${side}-level`, "8");
    await page.click("#start");
    await watch(page, "AI vs AI, from its book on", async () => {
      await page.selectOption("#speed", "25");
      await page.waitForTimeout(WATCH_MS);
    });
  });
});

/** The first moves of a game that is still open after them, since proofs are quick to review. */
function evenGame() {
  for (let seed = 1; ; seed++) {
    const game = { rule: "freestyle", size: 15, moves: /** @type {number[]} */ ([]) };
    game.moves = engine.coach(game, { swap2: { seed } }, {}).points;
    for (;;) {
      const { r, c, winIn } = engine.coach(game, { play: { level: 7, seed } }, {});
      if (winIn !== undefined) break;
      if (game.moves.length === MOVES) return game.moves;
      game.moves.push(r * game.size + c);
    }
  }
}

/**
 * Runs in the page.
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
    document.getElementById("review")?.click();
  });
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {() => Promise<void>} work
 */
async function watch(page, name, work) {
  const watcher = await page.evaluateHandle(() => {
    const durations = /** @type {number[]} */ ([]);
    const observer = new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map((task) => task.duration)),
    );
    observer.observe({ type: "longtask" });
    return { durations, observer };
  });
  await work();
  const tasks = await watcher.evaluate(({ durations, observer }) => {
    observer.disconnect();
    return durations;
  });
  console.log(`${name}: ${tasks.length} tasks over 50 ms ${tasks.join(" ")}`);
}
