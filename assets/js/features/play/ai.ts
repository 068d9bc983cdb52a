// How the AI finds a move: from the book, at a level, or at full strength.

import {
  type BookAdvice,
  type Cell,
  choose_in_style,
  symmetries,
} from "../../../wasm/gomoku_ai.js";
import { lookUp } from "../../game/books.ts";
import {
  type Analysis,
  descriptionOf,
  type Game,
  type Move,
  type Player,
  sideAt,
} from "../../game/game.ts";
import type { Work } from "../../game/job.ts";
import { positionOf } from "../../game/position.ts";
import { anyOf, randomSeed } from "../../game/random.ts";
import { pointOf, requestFor, toSearch } from "../../game/search.ts";

/** The best moves among which a style chooses. */
const STYLE_LINES = 3;

export function playerToMove(game: Game): Player {
  return game.players[sideAt(game, game.moves.length)];
}

/** The book's advice, if it has a move that the AI knows at its level. */
export function knownAdvice(game: Game): BookAdvice | null {
  const advice = lookUp(descriptionOf(game), playerToMove(game).level);
  return advice?.moves.some(({ playable }) => playable) ? advice : null;
}

/** One of the book's near-equal moves. */
export function bookMove({ depth, moves }: BookAdvice): Move {
  const { point, score, winChance, winIn } = anyOf(moves.filter(({ playable }) => playable));
  const candidates = moves.map(({ point, winChance, winIn }) => ({ point, winChance, winIn }));
  const isRanked = moves.some(
    ({ certainty, resistance }) => certainty === "decisive" || resistance,
  );
  const effort = { depth, nodes: 0, nps: 0, timeMs: 0 };
  return {
    point,
    analysis: {
      book: true,
      ranked: isRanked || undefined,
      score,
      winChance,
      winIn,
      line: [point],
      candidates,
      ...effort,
    },
  };
}

export async function levelMove(game: Game, { pool, signal }: Work): Promise<Move> {
  const { level, rating, style } = playerToMove(game);
  const play = {
    level,
    rating,
    style: style === "balanced" ? undefined : style,
    seed: randomSeed(),
  };
  const [report] = await pool.coach(descriptionOf(game), [{ play }], { signal });
  const { lines: _, ...analysis } = toSearch(report, (cell) => pointOf(cell, game.size));
  return { point: analysis.line[0], analysis };
}

export async function searchedMove(
  game: Game,
  { pool, signal }: Work,
  timeMs: number,
  onProgress: (analysis: Analysis) => void,
): Promise<Move> {
  const { style } = playerToMove(game);
  // The search is deterministic. Any image of its move under a symmetry of the position is as good.
  const images = anyOf(symmetries(descriptionOf(game)));
  const toPoint = (cell: Cell) => images[pointOf(cell, game.size)];
  const report = await pool.search(
    { ...requestFor(positionOf(game), timeMs), lines: style === "balanced" ? 1 : STYLE_LINES },
    { signal, onProgress: (progress) => onProgress(toSearch(progress, toPoint)) },
  );
  const { lines, ...analysis } = toSearch(report, toPoint);
  if (style === "balanced") return { point: toPoint(report), analysis };
  const choices = lines.map(({ line, score }): [number, number] => [line[0], score]);
  const chosen = lines[choose_in_style(descriptionOf(game), style, choices)];
  return { point: chosen.line[0], analysis: { ...analysis, ...chosen } };
}
