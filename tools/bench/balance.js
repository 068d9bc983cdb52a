import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { positiveInteger, runCommand } from "./command.js";
import { playGame, SIZE } from "./level-games.js";

const USAGE = `usage: node tools/bench/balance.js GOMOKU [--positions N] [--nodes N] [--seed N]
Counts the positions, of those that have an even move, in which the move of \`analyse --balance\` is
within 10 points of even under a search of ten times the nodes. They are from games at level 4.
It also counts how often that long search repeats its own verdict on the board's mirror image.`;

const MARGIN = 0.1;
/** A move that a shorter search puts this far from even counts as uneven, without a long one. */
const HOPELESS = 0.3;
/** Where the balancing move fails, this many others are tried, to tell whether any would do. */
const OTHERS = 3;

/** @typedef {{ winChance: number, moves: string[] }} Line */

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      positions: { type: "string", default: "50" },
      nodes: { type: "string", default: "300000" },
      seed: { type: "string", default: "1" },
    },
  });
  if (positionals.length !== 1) throw new Error("name the gomoku program");
  const wanted = positiveInteger("--positions", values.positions);
  const nodes = positiveInteger("--nodes", values.nodes);
  const trials = [];
  let without = 0;
  for (const { rule, moves } of openings(positiveInteger("--seed", values.seed))) {
    const trial = tryPosition(positionals[0], rule, moves, nodes);
    console.log(`${rule} ${moves}: ${trial ? JSON.stringify(trial) : "no even move was found"}`);
    if (!trial) without++;
    else if (trials.push(trial) === wanted) break;
  }
  const found = trials.filter(({ chosen, even }) => chosen === even).length;
  const repeated = trials.filter(({ mirrorGap }) => mirrorGap <= MARGIN).length;
  console.log(`${found} of ${wanted}; in ${without} more, no even move was found`);
  console.log(
    `the long search calls the mirror image of ${repeated} of its ${wanted} even moves even`,
  );
});

/**
 * The first 2 to 8 moves of one game after another, each position once.
 * @param {number} firstSeed
 */
function* openings(firstSeed) {
  const seen = new Set();
  for (let seed = firstSeed; ; seed++) {
    const game = playGame(seed, [{ level: 4 }, { level: 4 }]);
    const moves = game.moves
      .slice(0, 2 + (seed % 7))
      .map(pointName)
      .join("");
    if (!seen.has(game.rule + moves)) yield { rule: game.rule, moves };
    seen.add(game.rule + moves);
  }
}

/**
 * Gives the balancing move, and a move that is even, if one is found.
 * @param {string} program
 * @param {string} rule
 * @param {string} moves
 * @param {number} nodes
 */
function tryPosition(program, rule, moves, nodes) {
  /** @type {(position: string, nodes: number, ...flags: string[]) => any} */
  const analyse = (position, limit, ...flags) => {
    const words = ["analyse", position, "--rule", rule, "--nodes", `${limit}`, "--json", ...flags];
    return JSON.parse(String(execFileSync(program, words)));
  };
  /** @param {string} move */
  const isEven = (move) =>
    gap(analyse(moves + move, nodes)) < HOPELESS &&
    gap(analyse(moves + move, 10 * nodes)) <= MARGIN;
  /** @param {string} chosen */
  const others = (chosen) =>
    /** @type {Line[]} */ (analyse(moves, 3 * nodes, "--lines", "all").lines)
      .filter((line) => line.moves[0] !== chosen && gap(line) < HOPELESS)
      .sort((a, b) => gap(a) - gap(b))
      .slice(0, OTHERS)
      .map((line) => line.moves[0]);

  const chosen = analyse(moves, nodes, "--balance").best;
  const even = isEven(chosen) ? chosen : others(chosen).find(isEven);
  if (!even) return undefined;
  return { chosen, even, mirrorGap: gap(analyse(mirrored(moves + even), 10 * nodes)) };
}

/** @param {{ winChance: number }} line */
function gap({ winChance }) {
  return Math.abs(winChance - 0.5);
}

/** @param {string} moves */
function mirrored(moves) {
  return moves.replace(/\d+/g, (row) => `${SIZE + 1 - Number(row)}`);
}

/** @param {number} point */
function pointName(point) {
  return String.fromCharCode(97 + (point % SIZE)) + (SIZE - Math.floor(point / SIZE));
}
