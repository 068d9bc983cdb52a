/** @import { Rule } from "../../assets/wasm/gomoku_ai.js" */
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { engine } from "../node/engine.js";
import { positiveInteger, runCommand } from "./command.js";
import { createDice } from "./dice.js";

const USAGE = `usage: node tools/bench/review.js GOMOKU [--games N] [--seed N]
Plays games under freestyle, standard and Renju with one losing move planted in each, and counts how often
\`GOMOKU review\` points to that move.`;

/** @type {Rule[]} */
const RULES = ["freestyle", "standard", "renju"];
const SIZE = 15;
const PLAYING_NODES = 8000;
const JUDGING_NODES = 60_000;
/** A move is planted only where its player's win chance is at least this. */
const PLAYABLE = 0.3;

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { games: { type: "string", default: "100" }, seed: { type: "string", default: "1" } },
  });
  if (positionals.length !== 1) throw new Error("name the gomoku program");
  const count = positiveInteger("--games", values.games);
  const below = createDice(positiveInteger("--seed", values.seed));
  const games = [];
  while (games.length < count) {
    const game = plant(RULES[games.length % RULES.length], below);
    if (game) games.push(game);
  }

  const input = games.map((game) => JSON.stringify(game)).join("\n");
  const output = execFileSync(positionals[0], ["review", "-"], { input, maxBuffer: 2 ** 30 });
  const reviews = String(output).trim().split("\n");
  const misses = games
    .map((game, index) => ({ ...game, losingMove: JSON.parse(reviews[index]).losingMove }))
    .filter(({ planted, losingMove }) => planted !== losingMove);
  for (const miss of misses) console.log(`missed: ${JSON.stringify(miss)}`);
  console.log(
    `the review points to the planted move in ${count - misses.length} of ${count} games`,
  );
});

/**
 * The engine plays both sides from an even opening, but for one natural move that is proven to lose.
 * @param {Rule} rule
 * @param {(limit: number) => number} below
 * @returns {{ rule: string, moves: string, planted: number } | null} Null if no such game came of it.
 */
function plant(rule, below) {
  const game = new engine.Game(rule, SIZE);
  /** @type {(maxNodes: number, moves?: number[]) => import("../../assets/js/engine/types.js").SearchResult} */
  const search = (maxNodes, moves = []) => {
    const { cells, toMove } = game.snapshot();
    const options = { rule, maxNodes, analyse: true };
    return engine.search_best_move(cells, toMove === "black", 1e6, moves, options);
  };
  /** @param {{ r: number, c: number }} cell */
  const toPoint = ({ r, c }) => r * SIZE + c;
  /** @param {number} ply */
  const playUntil = (ply) => {
    for (let now = game.snapshot(); !now.result && now.moves.length < ply; now = game.snapshot()) {
      game.play(toPoint(search(PLAYING_NODES)));
    }
  };

  try {
    const { points } = engine.coach(
      { rule, size: SIZE, moves: [] },
      { open: { procedure: { rule: "swap", decisions: [] }, seed: below(2 ** 30) } },
      {},
    );
    for (const point of points) game.play(point);
    playUntil(10 + below(21));
    while (!game.snapshot().result) {
      const planted = game.snapshot().moves.length + 1;
      const { winChance, winIn, heatmap } = search(JUDGING_NODES);
      if (winIn !== undefined || planted > 50) return null;
      const choices = winChance >= PLAYABLE ? heatmap.map(toPoint) : [];
      const tries = choices.length > 1 ? [0, 1, 2].map(() => choices[below(choices.length)]) : [];
      const blunder = tries.find((point) => (search(JUDGING_NODES, [point]).winIn ?? 0) < 0);
      if (blunder === undefined) {
        playUntil(planted);
        continue;
      }
      game.play(blunder);
      playUntil(SIZE * SIZE);
      const { moves, result } = game.snapshot();
      const text = moves.map(pointName).join("");
      return result === ["black", "white"][planted % 2] ? { rule, moves: text, planted } : null;
    }
    return null;
  } finally {
    game.free();
  }
}

/** @param {number} point */
function pointName(point) {
  return String.fromCharCode(65 + (point % SIZE)) + (SIZE - Math.floor(point / SIZE));
}
