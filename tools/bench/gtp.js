// A program that speaks the Go Text Protocol, as its controller sees it.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** The engine answered a command with a failure. */
export class Refusal extends Error {}

/** @typedef {ReturnType<typeof startEngine>} GtpEngine */

/** @param {string} command A line for the shell. */
export function startEngine(command) {
  const child = spawn(command, { shell: true, stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const exited = new Promise((resolve) => child.on("close", resolve));
  // An engine that has died is reported where its answer is missed.
  child.stdin.on("error", () => {});
  return {
    /**
     * Sends a command, and returns the text of its answer.
     * @param {string} request
     */
    async ask(request) {
      child.stdin.write(`${request}\n`);
      let answer = "";
      for (;;) {
        const { value, done } = await lines.next();
        if (done) throw new Error(`"${command}" ended without answering "${request}"`);
        if (answer && !value.trim()) break;
        if (value.trim()) answer += `${value}\n`;
      }
      if (answer.startsWith("=")) return answer.slice(1).trim();
      const Failure = answer.startsWith("?") ? Refusal : Error;
      throw new Failure(`"${command}" answered "${request}" with "${answer.trim()}"`);
    },
    async quit() {
      child.stdin.end("quit\n");
      await exited;
    },
  };
}
