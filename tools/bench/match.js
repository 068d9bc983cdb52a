// What the Go and chess matches share: a journal to resume from, and the score with its error.

import { appendFileSync, readFileSync, statSync, truncateSync } from "node:fs";

const JOURNAL_VERSION = 1;

/**
 * The games of a journal, which has a line of settings and then a line for each game as it ended.
 * @param {string} path
 * @param {string} header
 */
function readJournal(path, header) {
  const text = readFileSync(path, { encoding: "utf8", flag: "a+" });
  if (text !== "" && !text.startsWith(header)) {
    throw new Error(
      `${path} is not a journal of this match: it begins ${text.split("\n")[0].slice(0, 800)}`,
    );
  }
  // A run that was killed may have left half a line.
  const whole = text.slice(0, text.lastIndexOf("\n") + 1);
  if (whole !== text) truncateSync(path, Buffer.byteLength(whole));
  return whole
    .split("\n")
    .slice(1, -1)
    .map((line) => JSON.parse(line));
}

/**
 * Plays those of the games 1 to `count` that the journal lacks, `jobs` at a time, and returns all
 * of the journal's games in order.
 * @template {{ number: number }} Game
 * @param {{ path: string, settings: object, count: number, jobs: number }} match
 * @param {(number: number) => Promise<Game>} play
 * @returns {Promise<Game[]>}
 */
export async function playMatch({ path, settings, count, jobs }, play) {
  const header = `${JSON.stringify({ version: JOURNAL_VERSION, ...settings })}\n`;
  const games = new Map(readJournal(path, header).map((game) => [game.number, game]));
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  const waiting = numbers.filter((number) => !games.has(number));
  const playWaiting = async () => {
    for (let number = waiting.shift(); number; number = waiting.shift()) {
      const game = await play(number);
      // The settings are written with the first game, so that ones that do not work can be mended.
      appendFileSync(path, `${statSync(path).size === 0 ? header : ""}${JSON.stringify(game)}\n`);
      games.set(number, game);
    }
  };
  // After a failure, the games under way finish and no more start.
  const length = Math.min(jobs, waiting.length);
  await Promise.all(Array.from({ length }, () => playWaiting().finally(() => waiting.splice(0))));
  return [...games.values()].sort((a, b) => a.number - b.number);
}

/**
 * A share of the points with its 95% Wilson interval, which holds for a clean sweep too. Draws
 * make the true interval narrower.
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
 * @param {number} points
 * @param {number} games
 */
export function describeScore(points, games) {
  const shares = shareWithBounds(points, games);
  const range = (/** @type {string[]} */ [value, low, high]) => `${value} (${low} to ${high})`;
  const percents = shares.map((share) => `${Math.round(100 * share)}%`);
  return `${points} of ${games}, ${range(percents)}, Elo ${range(shares.map(elo))}`;
}
