// As much of the Gomocup protocol as a match needs, for the engine's Wasm build.

/** @import { Request } from "../../assets/js/engine/types.js" */
/** @import { Rule } from "../../assets/wasm/gomoku_ai.js" */
import { createInterface } from "node:readline";
import { positiveInteger } from "./command.js";

/**
 * @typedef {{ r: number, c: number, depth: number, score: number, nodes: number }} Answer
 * @typedef {{ name: string, choose(request: Request & { rule: Rule }): Promise<Answer> }} Player
 */

// Kept back from each move's time, for the pool's overshoot and the pipes.
const MARGIN_MS = 15;
const MOVES_TO_GO = 20;
/** @type {Record<string, Rule | undefined>} */
const RULES = { 0: "freestyle", 1: "standard", 4: "renju", 8: "caro-free", 9: "caro" };

class Session {
  /** @type {Record<string, number>} */
  #info = { rule: 0, timeout_turn: 1000, time_left: Infinity, max_depth: 0 };
  #size = 0;
  /** 1 for our stones, -1 for the opponent's. */
  #stones = new Int8Array();
  #isReadingBoard = false;
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
  }

  /**
   * @param {string[]} words
   * @returns {Promise<string | undefined>}
   */
  async reply([command, first = "", second]) {
    if (this.#isReadingBoard && command !== "DONE") return this.#place(command);
    switch (command) {
      case "ABOUT":
        return `name="${this.#player.name}"`;
      case "START":
      case "RESTART":
        this.#size = command === "START" ? positiveInteger("START", first) : this.#size;
        this.#stones = new Int8Array(this.#size ** 2);
        return "OK";
      case "INFO":
        this.#info[first.toLowerCase()] = Number(second);
        return undefined;
      case "BOARD":
        this.#stones.fill(0);
        this.#isReadingBoard = true;
        return undefined;
      case "TURN":
        this.#place(`${first},2`);
        return this.#move();
      case "DONE":
      case "BEGIN":
        this.#isReadingBoard = false;
        return this.#move();
      default:
        return `UNKNOWN ${command}`;
    }
  }

  /**
   * @param {string} text "x,y,1" for our stone, "x,y,2" for the opponent's.
   * @returns {undefined}
   */
  #place(text) {
    const [x, y, owner] = /^(\d+),(\d+),([12])$/.exec(text)?.slice(1).map(Number) ?? [];
    const point = y * this.#size + x;
    if (!(x < this.#size) || this.#stones[point] !== 0) throw new Error(`cannot place ${text}`);
    this.#stones[point] = owner === 1 ? 1 : -1;
  }

  async #move() {
    const { rule: code, timeout_turn, time_left, max_depth } = this.#info;
    const rule = RULES[code];
    if (!rule) throw new Error(`rule ${code} is not supported`);
    const isBlackTurn = this.#stones.filter(Boolean).length % 2 === 0;
    const { r, c, depth, score, nodes } = await this.#player.choose({
      cells: this.#stones.map((stone) => (isBlackTurn ? stone : -stone)),
      isBlackTurn,
      rule,
      timeMs: Math.max(0, Math.min(timeout_turn, time_left / MOVES_TO_GO) - MARGIN_MS),
      maxDepth: max_depth || undefined,
    });
    this.#place(`${c},${r},1`);
    return `MESSAGE depth ${depth} score ${score} nodes ${nodes}\n${c},${r}`;
  }
}

/**
 * Answers a manager on standard input and output, until it sends `END`.
 * @param {Player} player
 */
export async function serveBrain(player) {
  const session = new Session(player);
  for await (const line of createInterface(process.stdin)) {
    const words = line.trim().toUpperCase().split(/\s+/);
    if (words[0] === "END") break;
    if (words[0] === "") continue;
    const reply = await session.reply(words).catch((error) => `ERROR ${error.message}`);
    if (reply) console.log(reply);
  }
  process.stdin.destroy();
}
