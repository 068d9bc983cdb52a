// What a move makes. The engine says what is a threat; this only sorts what it says.

import type { DrawnThreat, Tactic, ThreatKind } from "../../../wasm/gomoku_ai.js";
import { type Game, opponent, type Point, type Side } from "../../game/game.ts";
import { rowAndCol } from "../../game/points.ts";
import { positionOf } from "../../game/position.ts";
import type { Shape } from "./tasks.ts";

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];
/** The stones of an open three are at most this far apart. */
const REACH = [-3, -2, -1, 1, 2, 3];

export function after(game: Game, ...points: Point[]): Game {
  return { ...game, moves: [...game.moves, ...points.map((point) => ({ point }))] };
}

/** The same stones, with the other side to move. */
export function passed(game: Game): Game {
  const { cells, toMove } = positionOf(game);
  const stones = (sign: number) => [...cells.keys()].filter((point) => cells[point] === sign);
  const start = { black: stones(1), white: stones(-1), toMove: opponent(toMove) };
  return { ...game, start, moves: [] };
}

export function threatsOf(game: Game, side: Side, kind?: ThreatKind): DrawnThreat[] {
  const { threats } = positionOf(game);
  return threats.filter((threat) => threat.side === side && (!kind || threat.kind === kind));
}

export function fivePoints(game: Game, side: Side): Point[] {
  return [...new Set(threatsOf(game, side, "four").flatMap(({ points }) => points))];
}

export function lastTactic(game: Game): Tactic | null {
  return positionOf(game).tactics.at(-1) ?? null;
}

/** The threats that a stone of the side to move on `point` would be part of. */
export function threatsMade(game: Game, point: Point, kind?: ThreatKind): DrawnThreat[] {
  const all = threatsOf(after(game, point), positionOf(game).toMove, kind);
  return all.filter(({ stones }) => stones.includes(point));
}

export function isSplit({ stones, points }: DrawnThreat): boolean {
  return points.some((point) => point > Math.min(...stones) && point < Math.max(...stones));
}

export function makes(game: Game, point: Point, shape: Shape): boolean {
  switch (shape) {
    case "five":
      return positionOf(after(game, point)).result === positionOf(game).toMove;
    case "four":
    case "openThree":
      return threatsMade(game, point, shape).length > 0;
    case "splitThree":
      return threatsMade(game, point, "openThree").some(isSplit);
    case "openTwo":
      return twosMade(game, point).length > 0;
    case "doubleTwo":
      return twosMade(game, point).length > 1;
  }
}

/** The pairs, one for each direction, that `point` would make and one more stone turn into an open three. */
export function twosMade(game: Game, point: Point): Point[][] {
  const again = passed(after(game, point));
  const { cells } = positionOf(again);
  return DIRECTIONS.flatMap((direction) => {
    const near = REACH.flatMap((steps) => stepFrom(point, direction, steps, game.size) ?? []);
    if (!near.some((other) => cells[other] === cells[point])) return [];
    for (const third of near.filter((other) => cells[other] === 0)) {
      const threes = threatsMade(again, third, "openThree");
      const three = threes.find(({ stones }) => stones.includes(point));
      if (three) return [three.stones.filter((stone) => stone !== third)];
    }
    return [];
  });
}

/** The unbroken rows of one colour through `stone`, the longest first. */
export function rowsThrough(game: Game, stone: Point): Point[][] {
  const { cells } = positionOf(game);
  const onward = (from: Point, direction: number[], steps: number): Point[] => {
    const next = stepFrom(from, direction, steps, game.size);
    const goesOn = next !== null && cells[next] === cells[stone];
    return goesOn ? [next, ...onward(next, direction, steps)] : [];
  };
  return DIRECTIONS.map((direction) => [
    ...onward(stone, direction, -1).reverse(),
    stone,
    ...onward(stone, direction, 1),
  ]).sort((a, b) => b.length - a.length);
}

function stepFrom(
  point: Point,
  [down, right]: number[],
  steps: number,
  size: number,
): Point | null {
  const from = rowAndCol(point, size);
  const [row, col] = [from.row + down * steps, from.col + right * steps];
  return Math.min(row, col) >= 0 && Math.max(row, col) < size ? row * size + col : null;
}
