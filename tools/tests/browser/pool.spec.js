import { setTimeout } from "node:timers/promises";
import { expect, test } from "@playwright/test";

// Any of the site's files will do as a page: these tests drive the pool without the game.
async function openPool(page, site) {
  await page.goto(`${site}assets/js/engine/load.js`);
  await page.evaluate(async () => {
    const [{ loadEngine }, { Pool }] = await Promise.all([
      import("./load.js"),
      import("./pool.js"),
    ]);
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(...parts) {
        super(...parts);
        workers.push(this);
      }
    };
    window.pool = new Pool((await loadEngine()).module, { workers: 2 });
    await pool.ready;
    const cells = new Int8Array(225);
    // Stones far apart, since a search that proves a win ends by itself.
    [cells[16], cells[208]] = [1, -1];
    window.request = { cells, isBlackTurn: true, rule: "freestyle", timeMs: 3_600_000 };
  });
}

async function rendererCpuSeconds(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  return renderers.reduce((total, { cpuTime }) => total + cpuTime, 0);
}

for (const isolated of [true, false]) {
  test.describe(isolated ? "with isolation" : "without isolation", () => {
    test.beforeEach(async ({ page }) => {
      await openPool(page, isolated ? process.env.GOMOKU_URL : process.env.GOMOKU_STATIC_URL);
      expect(await page.evaluate(() => crossOriginIsolated)).toBe(isolated);
    });

    for (const ending of ["abort", "finish"]) {
      test(`the CPU is idle after ${ending}`, async ({ page, browser }) => {
        const session = await browser.newBrowserCDPSession();
        const idle = await rendererCpuSeconds(session);
        await page.evaluate(() => {
          window.controller = new AbortController();
          window.outcome = pool.search(request, { signal: controller.signal }).then(
            () => "a move",
            (error) => error.name,
          );
        });
        await expect.poll(() => rendererCpuSeconds(session)).toBeGreaterThan(idle + 1.5);

        const outcome = await page.evaluate((ending) => {
          if (ending === "abort") controller.abort();
          else pool.finish();
          return outcome;
        }, ending);
        expect(outcome).toBe(ending === "abort" ? "AbortError" : "a move");
        // This is processor time, which a busy machine cannot add to. The allowance pays for new
        // workers; one that went on searching would use two seconds.
        const stopped = await rendererCpuSeconds(session);
        await setTimeout(2000);
        expect((await rendererCpuSeconds(session)) - stopped).toBeLessThan(1);

        const next = await page.evaluate(() => pool.search({ ...request, maxDepth: 3 }));
        expect(next.depth).toBe(3);
      });
    }

    test("crashed workers are replaced and the search answers", async ({ page }) => {
      const errors = [];
      page.on("pageerror", (error) => errors.push(error));
      // Each worker traps the next time that the engine reads the clock.
      await expect.poll(() => page.workers().length).toBe(2);
      for (const worker of page.workers()) {
        await worker.evaluate(() => {
          performance.now = () => {
            throw new WebAssembly.RuntimeError("unreachable");
          };
        });
      }
      const result = await page.evaluate(() => pool.search({ ...request, maxDepth: 8 }));
      expect(result.depth).toBe(8);
      expect(await page.evaluate(() => workers.length)).toBeGreaterThan(2);
      expect(errors).toEqual([]);
    });
  });
}
