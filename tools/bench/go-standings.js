// The results of a Go match, as text.

/** @import { GoGame } from "./go-game.js" */
import { meanWithError, sum } from "./command.js";
import { describeScore } from "./match.js";

const STRATEGIES = ["offensive", "defensive", "territorial"];

/**
 * @param {GoGame} game
 * @param {string} name
 */
function pointsOf({ seats, result }, name) {
  if (result === "0") return 0.5;
  return Number(seats["BW".indexOf(result[0])].name === name);
}

/**
 * @param {GoGame[]} games
 * @param {string[]} pair
 */
export function describePair(games, pair) {
  const played = games.filter(({ seats }) => seats.every(({ name }) => pair.includes(name)));
  const points = sum(played.map((game) => pointsOf(game, pair[0])));
  return `${pair.join(" against ")}: ${describeScore(points, played.length)}`;
}

/**
 * @param {GoGame[]} games
 * @param {string} name
 */
export function describeEngine(games, name) {
  const played = games.flatMap((game) =>
    game.seats.filter((seat) => seat.name === name).map((seat) => ({ game, seat })),
  );
  const times = played.flatMap(({ seat }) => seat.timesMs);
  const rejected = played.filter(
    ({ game }) => game.result.endsWith("F") && pointsOf(game, name) === 0,
  );
  const counted = played.filter(({ seat }) => seat.score);
  const agreed = counted.filter(({ game, seat }) => seat.score === game.result);
  const facts = [
    `${times.length} moves, ${rejected.length} rejected`,
    `${Math.round(sum(times) / times.length)} ms a move, at most ${times.reduce((a, b) => Math.max(a, b), 0)}`,
    `${agreed.length} of ${counted.length} counts the same as the referee's`,
  ];
  const named = played
    .map(({ seat }) => seat.tactics.filter(Boolean))
    .filter((tactics) => tactics.length > 0);
  for (const strategy of named.length > 1 ? STRATEGIES : []) {
    const percents = named.map(
      (tactics) =>
        (100 * tactics.filter((each) => each.endsWith(strategy)).length) / tactics.length,
    );
    const { mean, error } = meanWithError(percents);
    facts.push(`${mean.toFixed(1)} ± ${error.toFixed(1)}% ${strategy}`);
  }
  return `${name}: ${facts.join("; ")}`;
}
