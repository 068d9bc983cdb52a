#!/usr/bin/env node
import { parseArgs } from "node:util";
import { createPool } from "../node/engine.js";
import { serveBrain } from "./brain.js";
import { positiveInteger, runCommand } from "./command.js";

const USAGE = `usage: node tools/bench/pbrain-pool.js --workers N [--no-isolation]
Plays the page's worker pool over the Gomocup protocol.`;

await runCommand(USAGE, async () => {
  const { values } = parseArgs({
    options: { workers: { type: "string" }, "no-isolation": { type: "boolean" } },
  });
  const workers = positiveInteger("--workers", values.workers);
  const pool = createPool({ workers, isolated: !values["no-isolation"] });
  try {
    await pool.ready;
    await serveBrain({ name: `gomoku-pool-${pool.size}`, choose: (turn) => pool.search(turn) });
  } finally {
    pool.dispose();
  }
});
