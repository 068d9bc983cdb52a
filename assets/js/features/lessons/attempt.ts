// One try at an exercise, and the worked example that solves one by itself.

import type { Game, Point } from "../../game/game.ts";
import { isPlayable, positionOf } from "../../game/position.ts";
import type { Marks } from "../../shell/feature.ts";
import { judge } from "./judge.ts";
import { punishment } from "./judge-fight.ts";
import { type Answer, answerPoints, type Exercise, goalOf, mistakeOf, startOf } from "./lesson.ts";
import { winOf } from "./reading.ts";
import { after, passed } from "./shapes.ts";
import { CHOICES } from "./tasks.ts";
import type { Verdict } from "./verdict.ts";

export interface Attempt {
  exercise: Exercise;
  /** With the answers and the replies so far. */
  game: Game;
  answers: Answer[];
  /** On the last answer. */
  verdict?: Verdict;
  /** The attempt as it was before that answer. */
  before?: Attempt;
}

export interface Example {
  game: Game;
  marks: Marks;
}

export function attemptAt(exercise: Exercise): Attempt {
  return { exercise, game: startOf(exercise), answers: [] };
}

export function accepts({ exercise, game, verdict }: Attempt, answer: Answer): boolean {
  const [goal, position] = [goalOf(exercise), positionOf(game)];
  if (verdict && verdict.outcome !== "goesOn") return false;
  if ("choices" in goal) return goal.choices.some((choice) => choice === answer);
  if (typeof answer === "string") return false;
  return goal.kind === "findFoul" ? position.cells[answer] === 0 : isPlayable(position, answer);
}

/** An answer that the attempt does not accept changes nothing. */
export function withAnswer(attempt: Attempt, answer: Answer): Attempt {
  if (!accepts(attempt, answer)) return attempt;
  const { exercise, game, answers } = attempt;
  const verdict = judge(exercise, game, answer);
  const moves = [answer, verdict.reply].filter((move) => typeof move === "number");
  const next = after(game, ...moves);
  return { exercise, game: next, answers: [...answers, answer], verdict, before: attempt };
}

export function withoutMistake(attempt: Attempt): Attempt {
  return (attempt.verdict?.outcome === "wrong" && attempt.before) || attempt;
}

/** A right answer, for an attempt that is under way. */
export function wayOn({ exercise, game, answers }: Attempt): Answer | undefined {
  if (answers.length === 0) {
    return CHOICES.find((choice) => choice === exercise.answers) ?? answerPoints(exercise)[0];
  }
  return (punishment(game, "fours")?.marks.line ?? winOf(game)?.line)?.[0];
}

/** The attempt of someone who follows the way to its end. */
export function followed(attempt: Attempt): Attempt {
  const way = (attempt.verdict?.outcome ?? "goesOn") === "goesOn" ? wayOn(attempt) : undefined;
  const next = way === undefined ? attempt : withAnswer(attempt, way);
  return next === attempt ? attempt : followed(next);
}

/** A defence shows the danger, a longer win its line, and all else the result. */
export function workedExample(exercise: Exercise): Example {
  const [start, points] = [startOf(exercise), answerPoints(exercise)];
  const { kind } = goalOf(exercise);
  const mistake = mistakeOf(exercise);
  if (mistake !== undefined) {
    const { game, verdict } = withAnswer(attemptAt(exercise), mistake);
    return { game, marks: verdict?.marks ?? {} };
  }
  if (kind === "weigh") return { game: start, marks: {} };
  if (kind === "defend") {
    const { threats } = positionOf(start);
    if (threats.length > 0) return { game: start, marks: { threats, rings: points } };
    const ignored = passed(start);
    return { game: ignored, marks: punishment(ignored, "threats")?.marks ?? {} };
  }
  const { game, verdict } = followed(attemptAt(exercise));
  const line: Point[] = game.moves.slice(start.moves.length).map(({ point }) => point);
  if (line.length <= 1)
    return {
      game,
      marks: {
        ...verdict?.marks,
        rings: verdict?.marks.rings?.length ? verdict.marks.rings : line,
      },
    };
  // A double threat is plainest on the move that makes it.
  const first = after(start, line[0]);
  const { threats, tactics } = positionOf(first);
  const isDouble = line.length === 3 && ["fourThree", "doubleThree"].includes(`${tactics.at(-1)}`);
  if (isDouble) return { game: first, marks: { threats, rings: [line[0]] } };
  return { game: start, marks: { ...verdict?.marks, line } };
}
