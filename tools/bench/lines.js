import { parseArgs } from "node:util";
import { createPool } from "../node/engine.js";
import { position, readPositions } from "../node/positions.js";
import { positiveInteger, ratioOfTotals, runCommand } from "./command.js";

const USAGE = `usage: node tools/bench/lines.js POSITIONS [--lines N] [--depth N] [--count N]
Times one worker and two to a depth, on several lines, with shared memory and without.`;

const AN_HOUR_MS = 3_600_000;

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      lines: { type: "string", default: "20" },
      depth: { type: "string", default: "12" },
      count: { type: "string", default: "12" },
    },
  });
  if (positionals.length !== 1) throw new Error("name a file of positions");
  const [lines, maxDepth] = [
    positiveInteger("--lines", values.lines),
    positiveInteger("--depth", values.depth),
  ];
  const positions = readPositions(positionals[0]).slice(
    0,
    positiveInteger("--count", values.count),
  );
  /** @type {number[][]} */
  const [alone, ...pairs] = [[], [], []];
  for (const written of positions) {
    const request = { ...position(written), timeMs: AN_HOUR_MS, maxDepth, lines, analyse: true };
    for (const [times, workers, isolated] of /** @type {const} */ ([
      [alone, 1, true],
      [pairs[0], 2, true],
      [pairs[1], 2, false],
    ])) {
      const pool = createPool({ workers, isolated });
      await pool.ready;
      const started = performance.now();
      await pool.search(request);
      times.push(performance.now() - started);
      pool.dispose();
    }
  }
  for (const [index, name] of ["With shared memory", "Without"].entries()) {
    const { ratio, error } = ratioOfTotals(alone, pairs[index]);
    console.log(`${name}: two workers are ${ratio.toFixed(2)} ± ${error.toFixed(2)} times as fast`);
  }
});
