// One refereed game between two GTP engines.

/** @import { GtpEngine } from "./gtp.js" */
import { Refusal, startEngine } from "./gtp.js";

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {number[]} timesMs What each move took.
 * @property {string[]} tactics Each move's tactic and strategy, if the engine names them.
 * @property {string} [score] The engine's own count, if the game was counted.
 *
 * @typedef {object} GoGame
 * @property {number} number
 * @property {Seat[]} seats Black, then White.
 * @property {string[]} moves
 * @property {string} result As in SGF. `F` is a forfeit, for a move that the referee rejected.
 *
 * @typedef {{ size: number, komi: number, referee: string }} Rules
 */

const COLOURS = ["B", "W"];

/**
 * Each game has fresh processes. `{seed}` in a command stands for a number of that game and seat.
 * @param {number} number
 * @param {{ name: string, command: string }[]} players Black, then White.
 * @param {Rules} rules
 * @returns {Promise<GoGame>}
 */
export async function playGame(number, players, rules) {
  const commands = [...players.map((player) => player.command), rules.referee];
  const programs = commands.map((command, seat) =>
    startEngine(command.replaceAll("{seed}", String(2 * number + seat))),
  );
  /** @type {GoGame} */
  const game = {
    number,
    seats: players.map(({ name }) => ({ name, timesMs: [], tactics: [] })),
    moves: [],
    result: "",
  };
  try {
    for (const program of programs) {
      for (const request of [`boardsize ${rules.size}`, "clear_board", `komi ${rules.komi}`])
        await program.ask(request);
    }
    game.result = (await playMoves(game, programs, rules.size)) ?? (await count(game, programs));
    return game;
  } finally {
    await Promise.all(programs.map((program) => program.quit()));
  }
}

/**
 * Returns the result, unless the game is left to be counted.
 * @param {GoGame} game
 * @param {GtpEngine[]} programs Black, White and the referee.
 * @param {number} size
 */
async function playMoves({ seats, moves }, programs, size) {
  const namesTactics = await Promise.all(programs.map((each) => knows(each, "go-tactic")));
  while (moves.slice(-2).join() !== "pass,pass" && moves.length < 4 * size * size) {
    const [turn, other] = [moves.length % 2, 1 - (moves.length % 2)];
    const started = performance.now();
    const move = (await programs[turn].ask(`genmove ${COLOURS[turn]}`)).toLowerCase();
    seats[turn].timesMs.push(Math.round(performance.now() - started));
    if (move === "resign") return `${COLOURS[other]}+R`;
    moves.push(move);
    try {
      await programs[2].ask(`play ${COLOURS[turn]} ${move}`);
    } catch (error) {
      if (error instanceof Refusal) return `${COLOURS[other]}+F`;
      throw error;
    }
    await programs[other].ask(`play ${COLOURS[turn]} ${move}`);
    if (namesTactics[turn]) seats[turn].tactics.push(await programs[turn].ask("go-tactic"));
  }
}

/**
 * @param {GoGame} game
 * @param {GtpEngine[]} programs
 */
async function count({ seats }, programs) {
  for (const [index, seat] of seats.entries()) {
    if (await knows(programs[index], "final_score"))
      seat.score = await programs[index].ask("final_score");
  }
  const result = await programs[2].ask("final_score");
  if (!/^([BW]\+[\d.]+|0)$/.test(result)) throw new Error(`the referee's score is "${result}"`);
  return result;
}

/**
 * @param {GtpEngine} program
 * @param {string} command
 */
async function knows(program, command) {
  return (await program.ask(`known_command ${command}`)) === "true";
}
