/** @import { Sample } from "./bar-samples.js" */
import { parseArgs } from "node:util";
import { engine } from "../node/engine.js";
import { fitOdds } from "./bar-fit.js";
import { sampleGame } from "./bar-samples.js";
import { positiveInteger, ratioOfTotals, runCommand, sum } from "./command.js";

const USAGE = `usage: node tools/bench/win-bar.js LEVEL... [--games N] [--seed N] [--fit]
Plays games at each level, and compares each tenth of the win bar with their real results. Game I
has the seed SEED + I. --fit prints the table of rust-ai/src/coach/skill.rs instead.`;

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: "string", default: "600" },
      seed: { type: "string", default: "100000" },
      fit: { type: "boolean" },
    },
  });
  if (positionals.length === 0) throw new Error("name a level");
  const [games, seed] = [
    positiveInteger("--games", values.games),
    positiveInteger("--seed", values.seed),
  ];
  const all = [];
  for (const level of positionals.map((text) => positiveInteger("LEVEL", text))) {
    const played = Array.from({ length: games }, (_, index) => sampleGame(level, seed + index));
    if (!values.fit) report(level, played);
    all.push(...played.flat());
  }
  if (values.fit) console.log(fitOdds(all));
});

/**
 * The bar shows Black's share. Errors count each game once, as its positions share their result.
 * @param {number} level
 * @param {Sample[][]} games
 */
function report(level, games) {
  const forBlack = games.map((samples) =>
    samples.map(({ ply, outlook, points }) => {
      const { winChance } = engine.outlook_at_level(outlook, level);
      return ply % 2 === 0 ? [winChance, points] : [1 - winChance, 1 - points];
    }),
  );
  console.log(`Level ${level}: the bar, the results, and the positions`);
  for (let tenth = 0; tenth < 10; tenth++) {
    const within = forBlack.map((pairs) =>
      pairs.filter(([shown]) => Math.min(Math.floor(10 * shown), 9) === tenth),
    );
    const counts = within.map((pairs) => pairs.length);
    if (sum(counts) === 0) continue;
    const [shown, real] = [0, 1].map((place) =>
      ratioOfTotals(
        within.map((pairs) => sum(pairs.map((pair) => pair[place]))),
        counts,
      ),
    );
    const percent = (/** @type {number} */ share) => (100 * share).toFixed(1).padStart(5);
    console.log(
      `${percent(shown.ratio)} ${percent(real.ratio)} ±${percent(real.error)} ${sum(counts)}`,
    );
  }
}
