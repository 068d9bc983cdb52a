import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { positiveInteger, runCommand } from "./command.js";
import { playGame, SIZE } from "./level-games.js";

const USAGE = `usage: node tools/bench/balance.js GOMOKU [--positions N] [--nodes N] [--seed N]
Counts the positions, of those that have an even move, in which the move of \`analyse --balance\` is
within 10 points of even under a search of ten times the nodes. They are from games at level 4.`;

const MARGIN = 0.1;
/** Where the balancing move fails, this many others are tried, to tell whether any would do. */
const OTHERS = 3;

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
  const [wanted, nodes] = [
    positiveInteger("--positions", values.positions),
    positiveInteger("--nodes", values.nodes),
  ];
  let [found, missed, without] = [0, 0, 0];
  /**
   * For each move that was within 5 points when it had all the nodes to itself, whether it held.
   * @type {boolean[]}
   */
  const confirmed = [];
  for (let seed = positiveInteger("--seed", values.seed); found + missed < wanted; seed++) {
    const game = playGame(seed, [{ level: 4 }, { level: 4 }]);
    const moves = game.moves
      .slice(0, 2 + (seed % 7))
      .map(pointName)
      .join("");
    /** @type {(more: string, ...flags: (string | number)[]) => any} */
    const analyse = (more, ...flags) => {
      const words = ["analyse", moves + more, "--rule", game.rule, "--json", ...flags.map(String)];
      return JSON.parse(String(execFileSync(positionals[0], words)));
    };
    /** @param {{ winChance: number }} line */
    const gap = ({ winChance }) => Math.abs(winChance - 0.5);
    const isEven = (/** @type {string} */ move) =>
      gap(analyse(move, "--nodes", 10 * nodes)) <= MARGIN;

    const { best } = analyse("", "--balance", "--nodes", nodes);
    const holds = isEven(best);
    if (gap(analyse(best, "--nodes", nodes)) <= MARGIN / 2) confirmed.push(holds);
    if (holds) {
      found++;
      continue;
    }
    /** @type {{ winChance: number, moves: string[] }[]} */
    const lines = analyse("", "--lines", "all", "--nodes", 3 * nodes).lines;
    const others = lines.filter((line) => line.moves[0] !== best && gap(line) < 3 * MARGIN);
    const tried = others.sort((a, b) => gap(a) - gap(b)).slice(0, OTHERS);
    const other = tried.find((line) => isEven(line.moves[0]));
    if (other) console.log(`missed: ${game.rule} ${moves}: ${best}, and not ${other.moves[0]}`);
    if (other) missed++;
    else without++;
  }
  console.log(`${found} of ${wanted}; in ${without} more, no even move was found`);
  const held = confirmed.filter(Boolean).length;
  console.log(`of ${confirmed.length} moves that all the nodes called even, ${held} held`);
});

/** @param {number} point */
function pointName(point) {
  return String.fromCharCode(97 + (point % SIZE)) + (SIZE - Math.floor(point / SIZE));
}
