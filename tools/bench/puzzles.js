/** @import { Position, Written } from "../node/positions.js" */
import { execFileSync, spawn } from "node:child_process";
import { dirname, resolve } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { position, readPositions } from "../node/positions.js";
import { positiveInteger, runCommand } from "./command.js";

const USAGE = `usage: node tools/bench/puzzles.js PUZZLES [--solver GOMOKU] [--search GOMOKU] [--engine FILE]... [--time-ms N]
Counts the wins that are proven in time: by the solver or the search of GOMOKU, a build of gomoku, and
by each Gomocup engine, which must show a proof as +M in its messages. They take turns at each puzzle.`;

/** @type {Record<string, number>} */
const RULE_CODES = { freestyle: 0, standard: 1, renju: 4, "caro-free": 8, caro: 9 };
// An engine may use only part of its time, so it is given more, and is stopped at the limit.
const TIME_FACTOR = 10;

/** @typedef {(puzzle: Written, timeMs: number) => Promise<boolean>} Prover */

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      solver: { type: "string" },
      search: { type: "string" },
      engine: { type: "string", multiple: true, default: [] },
      "time-ms": { type: "string", default: "1000" },
    },
  });
  if (positionals.length !== 1) throw new Error("name one file of puzzles");
  const timeMs = positiveInteger("--time-ms", values["time-ms"]);
  const puzzles = readPositions(positionals[0]);
  const entrants = values.engine.map((name) => ({ name, prove: engine(name), wins: 0 }));
  for (const [command, program] of Object.entries({
    analyse: values.search,
    solve: values.solver,
  })) {
    if (!program) continue;
    entrants.unshift({ name: `${program} ${command}`, prove: ours(program, command), wins: 0 });
  }
  if (entrants.length === 0) throw new Error("name a solver, a search or an engine");

  for (const puzzle of puzzles) {
    for (const entrant of entrants) entrant.wins += Number(await entrant.prove(puzzle, timeMs));
  }
  for (const { name, wins } of entrants) {
    console.log(
      `${wins} of ${puzzles.length} (${((100 * wins) / puzzles.length).toFixed(1)}%)  ${name}`,
    );
  }
});

/**
 * @param {string} program
 * @param {string} command
 * @returns {Prover}
 */
function ours(program, command) {
  return async (puzzle, timeMs) => {
    const input = JSON.stringify(puzzle);
    const output = execFileSync(program, [command, "-", "--time-ms", String(timeMs)], { input });
    const { result, winIn } = JSON.parse(String(output));
    return result === "win" || winIn > 0;
  };
}

/**
 * A new process for each puzzle. The clock starts when it has answered START.
 * @param {string} program
 * @returns {Prover}
 */
function engine(program) {
  return (puzzle, timeMs) =>
    new Promise((settle, reject) => {
      const problem = position(puzzle);
      const child = spawn(resolve(program), {
        cwd: dirname(program),
        stdio: ["pipe", "pipe", "ignore"],
      });
      /** @param {string[]} lines */
      const send = (...lines) => child.stdin.write(`${lines.join("\n")}\n`);
      let isProven = false;
      /** @type {NodeJS.Timeout | undefined} */
      let timer;
      child.on("error", reject).on("close", () => {
        clearTimeout(timer);
        if (child.killed) settle(isProven);
        else reject(new Error(`${program} ended at ${JSON.stringify(puzzle)}`));
      });
      createInterface(child.stdout).on("line", (line) => {
        if (line.startsWith("ERROR")) reject(new Error(`${program}: ${line}`));
        if (line === "OK") {
          send("BOARD", ...stones(problem), "DONE");
          timer = setTimeout(() => send("YXSTOP"), timeMs);
        }
        isProven ||= /\+M\d/.test(line);
        if (isProven || /^(ERROR|\d+,\d+)/.test(line)) child.kill();
      });
      send(
        `INFO rule ${RULE_CODES[problem.rule]}`,
        `INFO timeout_turn ${TIME_FACTOR * timeMs}`,
        "INFO timeout_match 0",
        `START ${Math.sqrt(problem.cells.length)}`,
      );
    });
}

/**
 * The stones for BOARD, in turn as far as they go. Engines take the first for Black's, and the last
 * for the opponent's.
 * @param {Position} problem
 */
function stones({ cells, isBlackTurn }) {
  const size = Math.sqrt(cells.length);
  const [black, white] = [1, -1].map((colour) =>
    [...cells.keys()]
      .filter((point) => cells[point] === colour)
      .map(
        (point) =>
          `${point % size},${Math.floor(point / size)},${colour > 0 === isBlackTurn ? 1 : 2}`,
      ),
  );
  const last = (isBlackTurn ? white : black).splice(-1);
  const turns = Array.from({ length: cells.length }, (_, turn) => [black[turn], white[turn]]);
  return [...turns.flat().filter(Boolean), ...last];
}
