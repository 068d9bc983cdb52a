// Plays GTP engines against each other, in every pair. GNU Go checks each move and counts the games.

import { parseArgs } from "node:util";
import { positiveInteger, runCommand } from "./command.js";
import { playGame } from "./go-game.js";
import { describeEngine, describePair } from "./go-standings.js";
import { playMatch } from "./match.js";

const GNU_GO =
  "/usr/games/gnugo --mode gtp --level 10 --chinese-rules --positional-superko --seed {seed}";
const USAGE = `usage: node tools/bench/go-match.js JOURNAL ENGINE ENGINE... [--games N] [--jobs N] [--size N] [--komi N] [--referee COMMAND]

An ENGINE is NAME=COMMAND, in which {seed} stands for a number that differs in each game. "gnugo"
alone, like the default referee, is: ${GNU_GO}
Each pair plays --games games (30), --jobs at a time (1), with colours alternating. The board is 9x9
and the komi 7.5 unless told. Run the command again to resume, or with more games to add them.`;

/** @param {string} text */
function parseEngine(text) {
  if (text === "gnugo") return { name: text, command: GNU_GO };
  const [, name, command] = text.match(/^([^=\s]+)=(.+)$/) ?? [];
  if (!name) throw new Error(`"${text}" is not NAME=COMMAND`);
  return { name, command };
}

/**
 * Black and White of a game. The pairs take turns, and change colours each round.
 * @template Engine
 * @param {Engine[][]} pairs
 * @param {number} number From 1.
 */
function seat(pairs, number) {
  const [pair, round] = [
    pairs[(number - 1) % pairs.length],
    Math.floor((number - 1) / pairs.length),
  ];
  return round % 2 === 0 ? pair : pair.toReversed();
}

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: "string", default: "30" },
      jobs: { type: "string", default: "1" },
      size: { type: "string", default: "9" },
      komi: { type: "string", default: "7.5" },
      referee: { type: "string", default: GNU_GO },
    },
  });
  const [path, ...entries] = positionals;
  const engines = entries.map(parseEngine);
  const names = engines.map(({ name }) => name);
  if (names.length < 2 || new Set(names).size < names.length)
    throw new Error("name two or more different engines");
  const rules = {
    size: positiveInteger("--size", values.size),
    komi: Number(values.komi),
    referee: values.referee,
  };
  if (!Number.isFinite(rules.komi)) throw new Error("--komi takes a number");
  const [count, jobs] = [
    positiveInteger("--games", values.games),
    positiveInteger("--jobs", values.jobs),
  ];

  const pairs = engines.flatMap((first, index) =>
    engines.slice(index + 1).map((second) => [first, second]),
  );
  const match = { path, settings: { engines, ...rules }, count: count * pairs.length, jobs };
  const games = await playMatch(match, async (number) => {
    const players = seat(pairs, number);
    const game = await playGame(number, players, rules);
    console.error(
      `game ${number}: ${players[0].name} - ${players[1].name}, ${game.result} after ${game.moves.length} moves`,
    );
    return game;
  });
  for (const pair of pairs)
    console.log(
      describePair(
        games,
        pair.map(({ name }) => name),
      ),
    );
  for (const name of names) console.log(describeEngine(games, name));
});
