// What is known of one position, and how two such things are joined.

import * as v from "valibot";
import type { Outlook, Point } from "../../game/game.ts";
import { count } from "../../game/schema.ts";
import type { Line } from "../../game/search.ts";

const point = v.pipe(count, v.maxValue(22 * 22));
const lineSchema = v.object({
  score: v.number(),
  winChance: v.number(),
  winIn: v.optional(v.number()),
  line: v.pipe(v.array(point), v.minLength(1)),
});

export const resultSchema = v.object({
  depth: count,
  nodes: count,
  /** From the deepest search, best first. */
  lines: v.array(lineSchema),
  /** Moves whose results were proven after them, or by the prover. */
  proven: v.array(v.object({ point, winIn: v.number() })),
});

export type Result = v.InferOutput<typeof resultSchema>;

export const NOTHING: Result = { depth: 0, nodes: 0, lines: [], proven: [] };

/** The score of a win in no plies. */
const WIN = 30_000;

/** It keeps the deeper search, or the one that has a proof, and every proven move of both. */
export function join(old: Result, fresh: Result): Result {
  const rank = ({ lines, depth }: Result) => [
    Number(lines[0]?.winIn !== undefined),
    depth,
    lines.length,
  ];
  const gap = rank(fresh).map((value, at) => value - rank(old)[at]);
  const search = (gap.find(Boolean) ?? 0) > 0 ? fresh : old;
  const proven = new Map<Point, number>();
  for (const { point, winIn } of [...old.proven, ...fresh.proven]) {
    // A proof's length is an upper bound, so the shorter is the truer.
    if (Math.abs(winIn) < Math.abs(proven.get(point) ?? Infinity)) proven.set(point, winIn);
  }
  return { ...search, proven: [...proven].map(([point, winIn]) => ({ point, winIn })) };
}

/** Best first, with each proven move in place of its estimate. */
export function linesOf({ lines, proven }: Result): Line[] {
  const proofs = proven
    .filter(({ point }) => !lines.some(({ line, winIn }) => line[0] === point && winIn))
    .map(({ point, winIn }) => ({
      score: Math.sign(winIn) * WIN - winIn,
      winChance: Number(winIn > 0),
      winIn,
      line: [point],
    }));
  const others = lines.filter(({ line }) => !proofs.some((proof) => proof.line[0] === line[0]));
  return [...others, ...proofs].sort((a, b) => b.score - a.score);
}

/**
 * The prospects of the side to move, or null if all that is known is that some moves lose.
 * `blocks` are the moves that stop a four, if there is one to stop.
 */
export function outlookOf(result: Result, blocks: Point[] | null = null): Outlook | null {
  const lines = linesOf(result);
  const [best] = lines;
  if (!best || (best.winIn ?? 0) >= 0) return best ?? null;
  const isKnown = (block: Point) => lines.some(({ line }) => line[0] === block);
  // The moves that a search leaves out are no better than its last line.
  const othersLose = (result.lines.at(-1)?.winIn ?? 0) < 0 || blocks?.every(isKnown);
  return othersLose ? best : null;
}

export function withPoints(result: Result, image: (point: Point) => Point): Result {
  return {
    ...result,
    lines: result.lines.map((each) => ({ ...each, line: each.line.map(image) })),
    proven: result.proven.map((each) => ({ ...each, point: image(each.point) })),
  };
}

/** The latest come last. The earliest go to make room, and those with a proof only after all others. */
export function trimmed(all: [string, Result][], mostLetters: number): [string, Result][] {
  const isProof = ([, { lines, proven }]: [string, Result]) =>
    proven.length > 0 || lines[0]?.winIn !== undefined;
  let excess = JSON.stringify(all).length - mostLetters;
  const dropped = new Set<[string, Result]>();
  for (const entry of [...all.filter((each) => !isProof(each)), ...all.filter(isProof)]) {
    if (excess <= 0) break;
    excess -= JSON.stringify(entry).length + 1;
    dropped.add(entry);
  }
  return all.filter((entry) => !dropped.has(entry));
}
