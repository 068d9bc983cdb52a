#!/usr/bin/env node
import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { serveBrain } from "./brain.js";
import { positiveInteger, runCommand } from "./command.js";

const USAGE = `usage: node tools/bench/pbrain-level.js CHECKOUT --level N
Plays level N, from 1 to 7, of a checkout with its Wasm built, over the Gomocup protocol. The
position seeds the level's chance, so a match repeats exactly.`;

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { level: { type: "string" } },
  });
  if (positionals.length !== 1) throw new Error("name one checkout");
  const level = positiveInteger("--level", values.level);
  /** @type {typeof import("../node/engine.js")} */
  const { engine } = await import(
    pathToFileURL(resolve(positionals[0], "tools/node/engine.js")).href
  );
  await serveBrain({
    name: `gomoku-level-${level}`,
    async choose({ cells, isBlackTurn, rule }) {
      const [black, white] = [1, -1].map((stone) =>
        [...cells.keys()].filter((point) => cells[point] === stone),
      );
      return engine.coach(
        {
          rule,
          size: Math.sqrt(cells.length),
          start: { black, white, toMove: isBlackTurn ? "black" : "white" },
          moves: [],
        },
        { play: { level, seed: createHash("sha1").update(cells).digest().readUInt32LE() } },
      );
    },
  });
});
