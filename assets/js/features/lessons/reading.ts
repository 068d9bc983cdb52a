// The engine's searches, as the lessons ask for them. They are limited by nodes, so the page and the
// tests agree, and the positions are so simple that they run on the page's own thread.

import { type Cell, find_forced_win, search_best_move } from "../../../wasm/gomoku_ai.js";
import { type Game, opponent, type Point } from "../../game/game.ts";
import { rowAndCol } from "../../game/points.ts";
import { isPlayable, positionOf } from "../../game/position.ts";
import { passed, threatsMade, threatsOf } from "./shapes.ts";
import type { Method } from "./tasks.ts";

export interface Win {
  method: Method;
  /** Both sides' moves, up to the four that cannot be blocked. */
  line: Point[];
}

/** The solver spends what is left of a budget on quiet moves, so it gets more only if undecided. */
const BUDGETS = [300, 3000, 30_000, 300_000];
const WEIGHING_NODES = 20_000;
const TABLE_MB = 1;
const NO_TIME_LIMIT_MS = 1e9;

/** A forced win for the side to move. With "fours", only a VCF will do. */
export function winOf(game: Game, method: Method = "threats"): Win | null {
  const { cells, toMove } = positionOf(game);
  return winOn(game, cells, toMove === "black", method);
}

function winOn(game: Game, cells: Int8Array, isBlack: boolean, method: Method): Win | null {
  for (const tried of new Set<Method>(["fours", method])) {
    for (const maxNodes of BUDGETS) {
      const options = { rule: game.rule, vcf: tried === "fours", maxNodes, tableMb: TABLE_MB };
      const { result, line } = find_forced_win(cells, isBlack, NO_TIME_LIMIT_MS, options);
      if (result === "none") break;
      if (result === "win") {
        return { method: tried, line: pointsOf(line, game).slice(0, Math.max(line.length - 2, 1)) };
      }
    }
  }
  return null;
}

/**
 * The best reply of the side to move, which must face no four. It `holds` if the attacker has no
 * win by `method` after it. Every point is tried before that is denied.
 */
export function defenceOf(game: Game, method: Method): { point: Point; holds: boolean } {
  const position = positionOf(game);
  const attacker = opponent(position.toMove);
  const likely = [
    ...threatsOf(game, attacker).flatMap(({ points }) => points),
    ...(winOf(passed(game), "fours")?.line ?? []),
  ];
  const isFour = (point: Point) => threatsMade(game, point, "four").length > 0;
  const losing: { point: Point; length: number }[] = [];
  for (const point of new Set([...likely, ...pointsByCrowding(game)])) {
    if (!isPlayable(position, point)) continue;
    const cells = position.cells.with(point, attacker === "black" ? -1 : 1);
    const winBy = (way: Method) => winOn(game, cells, attacker === "black", way);
    // Any four interrupts a VCF. It is a defence only if the attacker cannot go on after the block.
    const win = winBy(method) ?? (method === "fours" && isFour(point) ? winBy("threats") : null);
    if (!win) return { point, holds: true };
    losing.push({ point, length: win.line.length });
  }
  // A four would only put the end off, and distract from the lesson.
  losing.sort((a, b) => b.length - a.length);
  const calm = losing.find(({ point }) => !isFour(point));
  return { point: (calm ?? losing[0]).point, holds: false };
}

/** Black's win chance, and the play that the engine expects. It needs the rule's network. */
export function weigh(game: Game): { blackChance: number; line: Point[] } {
  const { cells, toMove } = positionOf(game);
  const options = { rule: game.rule, maxNodes: WEIGHING_NODES, tableMb: TABLE_MB, heatmap: false };
  const { winChance, pv } = search_best_move(
    cells,
    toMove === "black",
    NO_TIME_LIMIT_MS,
    [],
    options,
  );
  return { blackChance: toMove === "black" ? winChance : 1 - winChance, line: pointsOf(pv, game) };
}

/** Every point, beginning with those that are nearest to the attacker's stones as a whole. */
function pointsByCrowding(game: Game): Point[] {
  const { cells, toMove } = positionOf(game);
  const points = [...cells.keys()];
  const stones = points.filter((point) => cells[point] === (toMove === "black" ? -1 : 1));
  const places = stones.map((stone) => rowAndCol(stone, game.size));
  const distances = points.map((point) => {
    const { row, col } = rowAndCol(point, game.size);
    return places.reduce((sum, at) => sum + Math.abs(at.row - row) + Math.abs(at.col - col), 0);
  });
  return points.sort((a, b) => distances[a] - distances[b]);
}

function pointsOf(line: Cell[], { size }: Game): Point[] {
  return line.map(({ r, c }) => r * size + c);
}
