import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { runCommand } from "./command.js";

const USAGE = `usage: node tools/bench/records.js GOMOKU
Times \`GOMOKU convert\` on large made-up records, from SGF to text and back, and from RenjuNet's
.rif to SGF. It needs GNU time.`;

const BRANCHES = 10;
const RIF_GAMES = [125_000, 250_000, 500_000];
const RIF_PLAYERS = 10_000;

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
  for (const games of RIF_GAMES) {
    const rif = database(games);
    const size = `${games} games, ${Math.round(rif.length / 2 ** 20)} MB`;
    console.log(`a .rif of ${size}: ${convert(positionals[0], rif, "sgf").cost}`);
  }
});

/**
 * Renju games of 20 to 60 moves. Their stones stand on alternate rows and columns, so none ends early.
 * @param {number} games
 */
function database(games) {
  const point = (/** @type {number} */ at) =>
    `${"acegikmo"[at % 8]}${1 + 2 * (Math.floor(at / 8) % 8)}`;
  const player = (/** @type {number} */ id) => `<player id="${id}" name="A${id}" surname="B"/>\n`;
  const game = (/** @type {number} */ id) => {
    const moves = Array.from({ length: 20 + (id % 41) }, (_, ply) => point(id + 27 * ply));
    const players = `black="${id % RIF_PLAYERS}" white="${(id + 1) % RIF_PLAYERS}"`;
    return `<game id="${id}" tournament="1" round="3" rule="1" ${players} bresult="1" alt="g7" swap="R">
<move>${moves.join(" ")}</move>\n</game>\n`;
  };
  /** @type {(count: number, row: (id: number) => string) => string} */
  const rows = (count, row) => Array.from({ length: count }, (_, id) => row(id)).join("");
  return `<?xml version="1.0" encoding="utf-8"?>
<database><rules><rule id="1" name="RIF"/></rules><players>${rows(RIF_PLAYERS, player)}</players>
<tournaments><tournament id="1" name="A made-up cup" start="2024-05-01"/></tournaments>
<games>${rows(games, game)}</games></database>`;
}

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
