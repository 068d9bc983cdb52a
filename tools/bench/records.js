import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { runCommand } from "./command.js";

const USAGE = `usage: node tools/bench/records.js GOMOKU
Times \`GOMOKU convert\` on large made-up records, from SGF to text and back. It needs GNU time.`;

const BRANCHES = 10;

await runCommand(USAGE, async () => {
  const { positionals } = parseArgs({ allowPositionals: true });
  if (positionals.length !== 1) throw new Error("name the gomoku program");
  const records = {
    "a tree of 111,110 moves": `(;${bush(5)})`,
    "a tree of 1,111,110 moves": `(;${bush(6)})`,
    "one line 100,000 levels deep": `(;${"(;B[](;W[]".repeat(50_000)}${")".repeat(100_000)})`,
  };
  for (const [name, sgf] of Object.entries(records)) {
    const text = convert(positionals[0], sgf, "txt");
    console.log(
      `${name}: SGF ${text.cost}; text ${convert(positionals[0], text.output, "sgf").cost}`,
    );
  }
});

/**
 * Every move has a comment, and ten answers in a row of their own.
 * @param {number} depth
 * @returns {string}
 */
function bush(depth) {
  let below = "";
  for (let ply = depth - 1; ply >= 0; ply--) {
    const point = (/** @type {number} */ col) => String.fromCharCode(97 + col, 97 + ply);
    const rest = below;
    below = Array.from(
      { length: BRANCHES },
      (_, col) => `(;${"BW"[ply % 2]}[${point(col)}]C[so]${rest})`,
    ).join("");
  }
  return below;
}

/**
 * @param {string} program
 * @param {string | Buffer} input
 * @param {string} format
 */
function convert(program, input, format) {
  const command = ["-f", "%e %M", program, "convert", "-", "-", "--to", format];
  const { status, stdout, stderr, error } = spawnSync("time", command, {
    input,
    maxBuffer: 2 ** 30,
  });
  if (status !== 0) throw error ?? new Error(String(stderr));
  const [seconds, kilobytes] = String(stderr).trim().split(/\s/).slice(-2);
  return { output: stdout, cost: `${seconds} s, ${Math.round(Number(kilobytes) / 1024)} MB` };
}
