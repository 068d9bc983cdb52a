// Judges an answer to any exercise. But for a weighing, the engine decides, and the listed answers
// only help to explain.

import type { Game, Point } from "../../game/game.ts";
import { centre } from "../../game/points.ts";
import { foulAt, positionOf } from "../../game/position.ts";
import { decision, judgeAttack, judgeDefence, punishment } from "./judge-fight.ts";
import { type Answer, answerPoints, type Exercise, goalOf } from "./lesson.ts";
import { winOf } from "./reading.ts";
import { after, lastTactic, makes, passed, rowsThrough, threatsMade, twosMade } from "./shapes.ts";
import type { Choice, Shape } from "./tasks.ts";
import type { Reason, Verdict } from "./verdict.ts";

/** `game` is the exercise's position, with the moves that have been accepted so far. */
export function judge(exercise: Exercise, game: Game, answer: Answer): Verdict {
  const goal = goalOf(exercise);
  if (typeof answer === "string") {
    return goal.kind === "weigh" ? judgeWeighing(exercise, answer) : judgeNaming(game, answer);
  }
  const [key] = answerPoints(exercise);
  switch (goal.kind) {
    case "win":
      return judgeAttack(game, answer, goal.by, goal.isRace);
    case "defend":
      return judgeDefence(game, answer, goal.making);
    case "make":
      return decision(game, answer) ?? judgeShape(game, answer, goal.shape, key);
    case "prepare":
      return decision(game, answer) ?? judgeQuietThreat(game, answer, key);
    case "findFoul":
      return judgeFoul(game, answer);
    case "open":
      return judgeOpening(game, answer);
    default:
      return answer === key
        ? { outcome: "solved", reason: "placed", point: key, marks: {} }
        : { outcome: "wrong", reason: "misplaced", point: key, marks: { rings: [key] } };
  }
}

/** `key` is a point that would have made the shape. */
function judgeShape(game: Game, point: Point, shape: Shape, key: Point): Verdict {
  const next = after(game, point);
  const punished = punishment(next, "fours");
  if (punished) return punished;
  const threats = threatsMade(game, point);
  const isTwo = shape === "openTwo" || shape === "doubleTwo";
  const rings = isTwo ? twosMade(game, point).flat() : [];
  if (makes(game, point, shape)) {
    const reason = shape === "splitThree" ? "openThree" : shape;
    return { outcome: "solved", reason, point: threats[0]?.points[0], marks: { threats, rings } };
  }
  const wrong = (reason: Reason, marks: Verdict["marks"]): Verdict => ({
    outcome: "wrong",
    reason,
    point: key,
    marks,
  });
  const [row] = rowsThrough(next, point);
  if (row.length > 5) return wrong("tooLong", { foulLines: [row] });
  if (rings.length > 0) return wrong("oneTwo", { rings });
  if (shape === "openThree" || shape === "splitThree") {
    if (threats.length > 0) return wrong("otherThreat", { threats });
    if (row.length === 3) return wrong("closedThree", { rings: row });
    return wrong("noThree", { line: [key] });
  }
  return wrong(isTwo ? "noTwo" : shape === "five" ? "noFive" : "noFour", { line: [key] });
}

function judgeQuietThreat(game: Game, point: Point, key: Point): Verdict {
  const next = after(game, point);
  const threats = threatsMade(game, point);
  if (threats.length > 0) return { outcome: "wrong", reason: "notQuiet", marks: { threats } };
  const punished = punishment(next, "fours");
  if (punished) return punished;
  const [start] = winOf(passed(next), "fours")?.line ?? [];
  if (start === undefined) {
    return { outcome: "wrong", reason: "noThreat", point: key, marks: { line: [key] } };
  }
  const marks = { threats: threatsMade(passed(next), start), hint: { point: start } };
  return { outcome: "solved", reason: "quietThreat", point: start, marks };
}

function judgeFoul(game: Game, point: Point): Verdict {
  const foul = foulAt(positionOf(game), point);
  if (foul) return { outcome: "solved", reason: `${foul.kind}Foul`, marks: {} };
  const threats = threatsMade(game, point);
  const tactic = lastTactic(after(game, point));
  const isNamed = tactic === "five" || tactic === "fourThree";
  const reason = isNamed
    ? (`${tactic}Allowed` as const)
    : (`${threats[0]?.kind ?? "quiet"}Allowed` as const);
  return { outcome: "wrong", reason, marks: { threats, rings: [point] } };
}

function judgeOpening(game: Game, point: Point): Verdict {
  if (positionOf(after(game, point)).opening) {
    return { outcome: "solved", reason: "opened", marks: {} };
  }
  const [middle, toCorner] = [centre(game.size), 2 * game.size + 2];
  const area: [Point, Point] = [middle - toCorner, middle + toCorner];
  return { outcome: "wrong", reason: "tooFar", marks: { hint: { area } } };
}

function judgeNaming(game: Game, choice: Choice): Verdict {
  const kind = positionOf(game).opening?.code.startsWith("D") ? "direct" : "indirect";
  const rings = game.moves.slice(0, 2).map(({ point }) => point);
  return { outcome: choice === kind ? "solved" : "wrong", reason: kind, marks: { rings } };
}

/** The network may not have been fetched yet, so this goes by the listed answer. A test weighs it. */
function judgeWeighing({ answers }: Exercise, choice: Choice): Verdict {
  const truth = answers === "black" || answers === "white" ? answers : "even";
  return { outcome: choice === truth ? "solved" : "wrong", reason: `${truth}Ahead`, marks: {} };
}
