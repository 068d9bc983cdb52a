// Plays two UCI engines against each other, several games at a time.

/** @import { ChessGame } from "./chess-game.js" */
/** @import { Entrant } from "./uci.js" */
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import { playGame, toPgn } from "./chess-game.js";
import { positiveInteger, runCommand, sum } from "./command.js";
import { describeScore, playMatch } from "./match.js";

const USAGE = `usage: node tools/bench/chess-match.js JOURNAL ENGINE ENGINE [--games N] [--jobs N] [--go LIMIT] [--pgn]

An ENGINE is PATH[,name=NAME][,go=LIMIT][,arg=ARGUMENT]...[,OPTION=VALUE]..., with its UCI options.
LIMIT follows each "go", and is "movetime 200" by default. --games is 100, and --jobs, the games at
a time, is 1. --pgn writes JOURNAL.pgn. Run the same command again to resume.`;

/**
 * @param {string} text
 * @param {string} go
 */
function parseEntrant(text, go) {
  const [path, ...settings] = text.split(",");
  /** @type {Entrant} */
  const entrant = { name: basename(path), path: resolve(path), args: [], options: [], go };
  for (const setting of settings) {
    const [, key, value] = setting.match(/^\s*(.+?)\s*=\s*(.+?)\s*$/) ?? [];
    if (!key) throw new Error(`"${setting}" is not NAME=VALUE`);
    if (key === "name" || key === "go") entrant[key] = value;
    else if (key === "arg") entrant.args.push(value);
    else entrant.options.push([key, value]);
  }
  if (!/^((movetime|nodes|depth) [1-9]\d*( |$))+$/.test(entrant.go)) {
    throw new Error(
      `"${entrant.go}" is not a limit such as "movetime 200", "nodes 9000" or "depth 8"`,
    );
  }
  // The journal holds the checksum, so that the games of two builds are never mixed.
  return { ...entrant, sha256: createHash("sha256").update(readFileSync(path)).digest("hex") };
}

/**
 * @param {ChessGame[]} games
 * @param {string[]} names
 */
function describeMatch(games, names) {
  const winners = games.map(({ seats, result }) => seats[["1-0", "0-1"].indexOf(result)]?.name);
  const [won, lost, drawn] = [...names, undefined].map(
    (name) => winners.filter((each) => each === name).length,
  );
  const lines = [
    `${names.join(" against ")}: +${won} -${lost} =${drawn}, ${describeScore(won + drawn / 2, games.length)}`,
  ];
  for (const name of names) {
    const times = games.flatMap(
      ({ seats }) => seats.find((seat) => seat.name === name)?.timesMs ?? [],
    );
    const longest = times.reduce((a, b) => Math.max(a, b), 0);
    const illegal = games.filter(
      ({ reason }, index) => reason.startsWith("illegal") && winners[index] !== name,
    );
    lines.push(
      `${name}: ${times.length} moves, ${illegal.length} illegal; ${Math.round(sum(times) / times.length)} ms a move, at most ${longest}`,
    );
  }
  return lines.join("\n");
}

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: "string", default: "100" },
      jobs: { type: "string", default: "1" },
      go: { type: "string", default: "movetime 200" },
      pgn: { type: "boolean" },
    },
  });
  const [count, jobs] = [
    positiveInteger("--games", values.games),
    positiveInteger("--jobs", values.jobs),
  ];
  const [path, ...entries] = positionals;
  if (entries.length !== 2) throw new Error("name a journal and two engines");
  const entrants = entries.map((entry) => parseEntrant(entry, values.go));
  const names = entrants.map(({ name }) => name);
  if (names[0] === names[1]) throw new Error("tell the engines apart with name=NAME");

  const games = await playMatch({ path, settings: { entrants }, count, jobs }, async (number) => {
    const game = await playGame(number, entrants);
    const players = game.seats.map(({ name }) => name).join(" - ");
    console.error(
      `game ${number}: ${players}, ${game.result} by ${game.reason} after ${game.moves.length} plies`,
    );
    return game;
  });
  if (values.pgn) writeFileSync(`${path}.pgn`, games.map(toPgn).join("\n"));
  console.log(describeMatch(games, names));
});
