// A problem set, and how a position on the analysis board becomes a problem.

import * as v from "valibot";
import { type Description, gameFrom, type Point, type Shown } from "../../game/game.ts";
import { isLegal, positionOf } from "../../game/position.ts";
import { holdsUnder } from "../../game/record.ts";
import { boardSchema, nodeSchema, PASS, startSchema } from "../../game/schema.ts";
import { childrenOf, lineFrom, pathOf, type Study, type Tree } from "../../game/tree.ts";
import { checksum } from "../../storage/checksum.ts";

export const LIMITS = { problems: 100, moves: 5000, kilobytes: 256 };
/** SGF's flag for a bad move. */
const BAD_MOVE = "BM";

const problemSchema = v.object({
  ...boardSchema.entries,
  start: startSchema,
  title: v.string(),
  task: v.string(),
  /** The teacher's variations. Where they hold no answer, any proven forced win is one. */
  tree: v.pipe(
    v.array(nodeSchema),
    v.minLength(1),
    v.check((tree) => tree.every(({ parent }, index) => index === 0 || parent < index)),
  ),
});

export const setSchema = v.object({ title: v.string(), problems: v.array(problemSchema) });

export type Problem = v.InferOutput<typeof problemSchema>;
export type ProblemSet = v.InferOutput<typeof setSchema>;

/** The position on show, with the variations below it. Its comment becomes the task. */
export function problemAt({ game, ply }: Shown): Problem {
  const { cells, toMove } = positionOf(game, ply);
  const stones = (sign: number) => [...cells.keys()].filter((at) => Math.sign(cells[at]) === sign);
  const whole = game.tree ?? [{ parent: 0 }];
  const root = game.tree ? pathOf({ ...game, tree: whole })[ply] : 0;
  return {
    rule: game.rule,
    size: game.size,
    start: { black: stones(1), white: stones(-1), toMove },
    title: "",
    task: whole[root].comment ?? "",
    tree: below(whole, root),
  };
}

/** It stops just past the limit, so that a huge library is refused at once. A pupil cannot pass. */
function below(whole: Tree, root: number): Tree {
  const [tree, origins]: [Tree, number[]] = [[{ parent: 0 }], [root]];
  for (let parent = 0; parent < tree.length && tree.length <= LIMITS.moves + 1; parent++) {
    for (const child of childrenOf(whole, origins[parent])) {
      const { point, comment, properties } = whole[child];
      if (point === PASS) continue;
      const flags = properties?.filter(({ name }) => name === BAD_MOVE);
      tree.push({ parent, point, comment, properties: flags?.length ? flags : undefined });
      origins.push(child);
    }
  }
  return tree;
}

export function startOf({ rule, size, start }: Problem): Description {
  return { rule, size, start, moves: [] };
}

/** The problem as a study, whose main line is on show. */
export function studyFrom(problem: Problem): Study {
  const { tree, title, task } = problem;
  return {
    ...gameFrom({ ...startOf(problem), moves: lineFrom(tree, 0) }, "analysis"),
    tree: tree.with(0, { parent: 0, comment: task || undefined }),
    info: { name: title },
  };
}

/** Whether there is a move to find, and every variation is legal. It asks the rules. */
export function isSound(problem: Problem): boolean {
  const game = gameFrom(startOf(problem), "analysis");
  return isLegal(game) && !positionOf(game).result && holdsUnder(studyFrom(problem), problem.rule);
}

/** The nodes of the pupil's right moves after `node`. */
export function rightMoves(tree: Tree, node: number): number[] {
  const isBad = (child: number) => tree[child].properties?.some(({ name }) => name === BAD_MOVE);
  return childrenOf(tree, node).filter((child) => !isBad(child));
}

/** The first moves of the teacher's answers. */
export function answersOf({ tree }: Problem): Point[] {
  return rightMoves(tree, 0).flatMap((node) => tree[node].point ?? []);
}

export function positionKey({ rule, size, start }: Problem): string {
  return [rule, size, start.black, start.white, start.toMove].join(" ");
}

/** Progress is kept under this, so that it outlasts a new title, a new order or a new edition. */
export function progressKey(problem: Problem): string {
  return checksum(`${positionKey(problem)} ${answersOf(problem).toSorted((a, b) => a - b)}`);
}

/** Where the set has the position of `problem`, or -1. */
export function indexIn({ problems }: ProblemSet, problem: Problem): number {
  return problems.findIndex((each) => positionKey(each) === positionKey(problem));
}

/** Adds a problem at the end, or in the place of one with the same position. */
export function withProblem(set: ProblemSet, problem: Problem): ProblemSet {
  const [at, { problems }] = [indexIn(set, problem), set];
  return { ...set, problems: at < 0 ? [...problems, problem] : problems.with(at, problem) };
}

export function withMoved(set: ProblemSet, from: number, to: number): ProblemSet {
  return { ...set, problems: set.problems.toSpliced(from, 1).toSpliced(to, 0, set.problems[from]) };
}

/** Adds a backup's sets. One that has been changed since is kept in both versions. */
export function mergeSets(
  present: Record<string, ProblemSet>,
  restored: Record<string, ProblemSet>,
): Record<string, ProblemSet> {
  const merged = { ...present };
  for (const [id, set] of Object.entries(restored)) {
    const text = textOf(set);
    if (Object.values(merged).some((each) => textOf(each) === text)) continue;
    let free = id;
    while (free in merged) free = checksum(free + text);
    merged[free] = set;
  }
  return merged;
}

/** Equal sets have equal text, in whatever order their fields were written. */
export function textOf(set: ProblemSet): string {
  return JSON.stringify(v.parse(setSchema, set));
}
