// The results of a Go match, as text.

/** @import { GoGame } from "./go-game.js" */
import { meanWithError, sum } from "./command.js";

const STRATEGIES = ["offensive", "defensive", "territorial"];

/**
 * A share of the points with its 95% Wilson interval, which holds for a clean sweep too.
 * @param {number} points
 * @param {number} games
 */
export function shareWithBounds(points, games) {
  const [share, pull] = [points / games, 1.96 ** 2 / games];
  const spread = Math.sqrt(pull * (share * (1 - share) + pull / 4));
  const bound = (/** @type {number} */ sign) => (share + pull / 2 + sign * spread) / (1 + pull);
  return [share, points === 0 ? 0 : bound(-1), points === games ? 1 : bound(1)];
}

/** @param {number} share */
function elo(share) {
  const difference = Math.round(400 * Math.log10(share / (1 - share)));
  return `${difference > 0 ? "+" : ""}${difference}`.replace("Infinity", "∞");
}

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
  const shares = shareWithBounds(points, played.length);
  const range = (/** @type {string[]} */ [value, low, high]) => `${value} (${low} to ${high})`;
  const percents = shares.map((share) => `${Math.round(100 * share)}%`);
  return `${pair.join(" against ")}: ${points} of ${played.length}, ${range(percents)}, Elo ${range(shares.map(elo))}`;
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
