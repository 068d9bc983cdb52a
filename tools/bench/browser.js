/** @import { Browser, Page } from "@playwright/test" */
/** @import { Position } from "../node/positions.js" */
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { position, readPositions } from "../node/positions.js";
import { WINDOW_START_MS, withChromium } from "./chromium.js";
import { median, positiveInteger, ratioOfTotals, runCommand, sum } from "./command.js";

const USAGE = `usage: node tools/bench/browser.js POSITIONS [--time-ms N] [--workers N] [--native FILE] [--turns N]
Measures the page and its pool in Chromium, with and without isolation. FILE is a release build of
gomoku, whose bench is run in turns with the Wasm module's.`;

const VISITS = 9;

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      "time-ms": { type: "string", default: "1000" },
      workers: { type: "string" },
      native: { type: "string" },
      turns: { type: "string", default: "21" },
    },
  });
  if (positionals.length !== 1) throw new Error("name one file of positions");
  const positions = readPositions(positionals[0]).map(position);
  const timeMs = positiveInteger("--time-ms", values["time-ms"]);
  const workers = values.workers ? positiveInteger("--workers", values.workers) : undefined;
  const turns = positiveInteger("--turns", values.turns);

  await withChromium(async (browser) => {
    const { GOMOKU_URL: served = "", GOMOKU_STATIC_URL: plain = "" } = process.env;
    await reportFirstVisit(browser, "server.py, as the window opens", served, 0);
    await reportFirstVisit(browser, "server.py", served, WINDOW_START_MS);
    await reportFirstVisit(browser, "a static host, reload included", plain, WINDOW_START_MS);
    for (const site of [served, plain]) {
      const page = await browser.newPage();
      // A script shown as text: the site's origin and headers, without the game.
      await page.goto(`${site}assets/js/engine/load.js`);
      await reportPool(page, positions, timeMs, workers);
      if (site === plain) await reportBench(page, values.native, turns);
      await page.close();
    }
  });
});

/**
 * The time from asking for the page, with nothing cached, until it is isolated and says "Your move".
 * @param {Browser} browser
 * @param {string} host
 * @param {string} url
 * @param {number} windowAgeMs How long the window has been open before that.
 */
async function reportFirstVisit(browser, host, url, windowAgeMs) {
  const times = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await browser.newPage({ locale: "en-US" });
    await sleep(windowAgeMs);
    const start = performance.now();
    await page.goto(url, { waitUntil: "commit" });
    await page.waitForFunction(
      () => crossOriginIsolated && document.getElementById("headline")?.textContent === "Your move",
    );
    times.push(performance.now() - start);
    await page.close();
  }
  const [middle, worst] = [median(times), Math.max(...times)].map(Math.round);
  console.log(`playable from ${host}: median ${middle} ms, worst ${worst} ms of ${VISITS} visits`);
}

/**
 * @param {Page} page
 * @param {Position[]} positions
 * @param {number} timeMs
 * @param {number | undefined} workers
 */
async function reportPool(page, positions, timeMs, workers) {
  const { size, isolated, samples } = await page.evaluate(
    async ({ positions, timeMs, workers }) => {
      const [{ loadEngine }, { Pool }] = await Promise.all(
        ["./load.js", "./pool.js"].map((name) => import(name)),
      );
      const pool = new Pool((await loadEngine()).module, { workers });
      await pool.ready;
      const samples = [];
      for (const each of positions) {
        const start = performance.now();
        const { nodes, depth } = await pool.search({ ...each, timeMs });
        samples.push({ nodes, depth, wallMs: performance.now() - start });
      }
      pool.dispose();
      return { size: pool.size, isolated: crossOriginIsolated, samples };
    },
    { positions, timeMs, workers },
  );
  const walls = samples.map(({ wallMs }) => wallMs);
  const depth = sum(samples.map(({ depth }) => depth)) / samples.length;
  const nps = (1000 * sum(samples.map(({ nodes }) => nodes))) / sum(walls);
  console.log(
    `pool of ${size}, ${isolated ? "isolated" : "not isolated"}: ${count(nps)} nodes/s,`,
    `mean depth ${depth.toFixed(1)},`,
    `worst overshoot ${(Math.max(...walls) - timeMs).toFixed(1)} ms past ${timeMs} ms`,
  );
}

/**
 * The two take turns, so that a machine whose speed wanders treats both alike.
 * @param {Page} page
 * @param {string | undefined} program
 * @param {number} turns
 */
async function reportBench(page, program, turns) {
  /** @type {Record<"wasm" | "native", { nodes: number, nps: number }[]>} */
  const { wasm, native } = { wasm: [], native: [] };
  const glue = "../../wasm/gomoku_ai.js";
  for (let run = 0; run < turns; run++) {
    wasm.push(await page.evaluate(async (url) => (await import(url)).bench(), glue));
    if (program) native.push(JSON.parse(String(execFileSync(program, ["bench", "--json"]))));
  }
  /** @param {typeof wasm} runs */
  const summary = (runs) =>
    `${runs[0].nodes} nodes, median ${count(median(runs.map(({ nps }) => nps)))} nodes/s`;
  console.log(`bench in Wasm: ${summary(wasm)}`);
  if (!program) return;
  console.log(`bench natively: ${summary(native)}`);
  const { ratio, error } = ratioOfTotals(
    native.map(({ nps }) => 1 / nps),
    wasm.map(({ nps }) => 1 / nps),
  );
  const [percent, margin] = [ratio, error].map((share) => (100 * share).toFixed(1));
  console.log(`Wasm runs at ${percent}% of native speed (± ${margin} in ${turns} turns)`);
}

/** @param {number} value */
function count(value) {
  return Math.round(value).toLocaleString("en");
}
