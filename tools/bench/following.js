import { parseArgs } from "node:util";
import { matchedPlayer } from "../../assets/js/features/play/rated.ts";
import { FIRST_RATING, fairOpponent, rate } from "../../assets/js/game/rating.ts";
import { meanWithError, positiveInteger, runCommand, sum } from "./command.js";
import { playGame } from "./level-games.js";

const USAGE = `usage: node --import tsx tools/bench/following.js LEVEL... [--players N] [--black]
New players of each level meet the opponent that follows their rating, with the colours by turns
or always as --black. Prints their score in each ten of their first thirty games.`;

const [GAMES, STRETCH] = [30, 10];

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { players: { type: "string", default: "20" }, black: { type: "boolean" } },
  });
  if (positionals.length === 0) throw new Error("name a level");
  const players = positiveInteger("--players", values.players);
  for (const level of positionals.map((text) => positiveInteger("LEVEL", text))) {
    const careers = Array.from({ length: players }, (_, number) =>
      career(level, 1000 * (number + 1) + 100 * level, values.black ?? false),
    );
    const stretches = Array.from({ length: GAMES / STRETCH }, (_, index) => {
      const shares = careers.map(
        ({ scores }) => sum(scores.slice(index * STRETCH, (index + 1) * STRETCH)) / STRETCH,
      );
      const { mean, error } = meanWithError(shares);
      return `${(100 * mean).toFixed(0)} ± ${(100 * error).toFixed(0)}%`;
    });
    const { mean, error } = meanWithError(careers.map(({ rating }) => rating));
    const rating = `${mean.toFixed(0)} ± ${error.toFixed(0)}`;
    console.log(`Level ${level}: ${stretches.join(", ")}; the last rating ${rating}`);
  }
});

/**
 * @param {number} level
 * @param {number} seed
 * @param {boolean} isAlwaysBlack
 */
function career(level, seed, isAlwaysBlack) {
  let standing = FIRST_RATING;
  /** @type {number[]} */
  const scores = [];
  for (let index = 0; index < GAMES; index++) {
    const { style: _style, ...opponent } = matchedPlayer(
      fairOpponent(standing, scores),
      "balanced",
    );
    // The seed's parity chooses the opening, so the colours change at every second game.
    const isBlack = isAlwaysBlack || index % 4 < 2;
    const { result } = playGame(
      seed + index,
      isBlack ? [{ level }, opponent] : [opponent, { level }],
    );
    const score = result === "draw" ? 0.5 : Number((result === "black") === isBlack);
    standing = rate(standing, opponent.rating ?? 0, score);
    scores.push(score);
  }
  return { scores, rating: standing.rating };
}
