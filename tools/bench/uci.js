// A program that speaks the Universal Chess Interface, as its GUI sees it.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/**
 * @typedef {object} Entrant
 * @property {string} name
 * @property {string} path
 * @property {string[]} args
 * @property {[string, string][]} options
 * @property {string} go The limit of each move, such as `movetime 200`.
 */

/** An engine that owes an answer for this long is taken to hang. */
const PATIENCE_MS = 120_000;

/** @param {Entrant} entrant */
export function startEngine({ name, path, args, options, go }) {
  const child = spawn(path, args, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let cause = "it ended";
  child.on("error", (error) => (cause = error.message));
  // An engine that has died is reported where its answer is missed.
  child.stdin.on("error", () => {});

  /**
   * Sends `request`, and returns the lines up to the one that starts with `last`.
   * @param {string} request
   * @param {string} last
   */
  async function ask(request, last) {
    const timer = setTimeout(() => {
      cause = `it took over ${PATIENCE_MS / 1000} s`;
      child.kill("SIGKILL");
    }, PATIENCE_MS);
    child.stdin.write(`${request}\n`);
    const answer = [];
    try {
      while (!answer.at(-1)?.startsWith(last)) {
        const { value, done } = await lines.next();
        if (done) throw new Error(`${name} gave no ${last}: ${cause}`);
        if (value.startsWith("info string error")) throw new Error(`${name}: ${value}`);
        answer.push(value.trim());
      }
      return answer;
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    /** Sets the options. An engine ignores one that it lacks, so a misspelt one is refused here. */
    async prepare() {
      const offered = (await ask("uci", "uciok")).map((line) => line.toLowerCase());
      for (const [option, value] of options) {
        const line = offered.find((each) =>
          each.startsWith(`option name ${option.toLowerCase()} type `),
        );
        if (!line) throw new Error(`${name} has no option ${option}`);
        if (!isAllowed(value, line)) throw new Error(`${value} does not fit ${name}'s ${line}`);
        child.stdin.write(`setoption name ${option} value ${value}\n`);
      }
      await ask("ucinewgame\nisready", "readyok");
    },
    /** @param {string[]} moves From the usual starting position. */
    async bestMove(moves) {
      const answer = await ask(`position startpos moves ${moves.join(" ")}\ngo ${go}`, "bestmove");
      return answer[answer.length - 1].split(/\s+/)[1] ?? "";
    },
    quit: () => child.kill("SIGKILL"),
  };
}

/**
 * @param {string} value
 * @param {string} line The engine's `option` line, in lower case.
 */
function isAllowed(value, line) {
  if (line.includes(" type check")) return value === "true" || value === "false";
  const [, min, max] = line.match(/ type spin .*min (\S+) max (\S+)/) ?? [];
  return (
    !min || (/^-?\d+$/.test(value) && Number(value) >= Number(min) && Number(value) <= Number(max))
  );
}
