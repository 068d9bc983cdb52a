// Judges the moves of an attack or a defence. Nothing here knows an exercise's answers.

import { type Game, opponent, type Point } from "../../game/game.ts";
import { foulAt, positionOf } from "../../game/position.ts";
import { defenceOf, winOf } from "./reading.ts";
import { after, fivePoints, lastTactic, makes, passed, threatsOf } from "./shapes.ts";
import type { Method, Shape } from "./tasks.ts";
import type { Reason, Verdict } from "./verdict.ts";

/** How the side to move wins, as the verdict on the move that let it. */
export function punishment(game: Game, method: Method): Verdict | null {
  const side = positionOf(game).toMove;
  const wrong = (reason: Reason, line: Point[], drawnAfter = line): Verdict => ({
    outcome: "wrong",
    reason,
    point: line[0],
    marks: { line, threats: threatsOf(after(game, ...drawnAfter), side) },
  });
  const [five] = fivePoints(game, side);
  if (five !== undefined) return wrong("fourLeft", [five], []);
  const [three] = threatsOf(game, side, "openThree");
  if (three && fivePoints(game, opponent(side)).length === 0) {
    return wrong("threeLeft", [three.points[0]]);
  }
  const win = winOf(game, method);
  if (!win) return null;
  const { line } = win;
  const tactic = lastTactic(after(game, line[0]));
  if (tactic === "doubleFour") return wrong("allowsDoubleFour", [line[0]]);
  if (tactic === "fourThree" && line.length === 3) return wrong("allowsFourThree", [line[0]]);
  if (tactic === "doubleThree") return wrong("allowsDoubleThree", [line[0]]);
  if (win.method === "fours") return wrong("allowsFours", line);
  // Where no defence is left, the solver's line has the board's first free point. It ends before that.
  const firstFree = positionOf(game).cells.indexOf(0);
  const idle = line.findIndex((point, ply) => ply % 2 === 1 && point === firstFree);
  return wrong("allowsThreats", idle < 0 ? line : line.slice(0, idle));
}

/** The verdict on a move after which the next one or two decide the game, whatever was asked. */
export function decision(game: Game, point: Point): Verdict | null {
  const [side, next] = [positionOf(game).toMove, after(game, point)];
  if (positionOf(next).result === side) return { outcome: "solved", reason: "five", marks: {} };
  if (fivePoints(next, opponent(side)).length > 0) return punishment(next, "fours");
  const [fives, threats] = [fivePoints(next, side), threatsOf(next, side, "four")];
  if (fives.length > 1) {
    const reason = threats.length > 1 ? "doubleFour" : "openFour";
    return { outcome: "solved", reason, marks: { threats } };
  }
  const foul = side === "white" && fives.length === 1 && foulAt(positionOf(next), fives[0]);
  if (!foul) return null;
  const marks = { threats, foulLines: foul.lines };
  return { outcome: "solved", reason: "trapped", point: foul.point, marks };
}

export function judgeAttack(game: Game, point: Point, by: Method, isRace = false): Verdict {
  const decided = decision(game, point);
  if (decided) return decided;
  const [side, next] = [positionOf(game).toMove, after(game, point)];
  const [block] = fivePoints(next, side);
  if (block !== undefined) {
    const blocked = after(next, block);
    if (winOf(blocked, by)) return goOn(next, block);
    const counter = threatsOf(blocked, opponent(side), "four");
    if (counter.length === 0) return stopped(`${by}Spent`, next, block);
    const marks = { line: [block], threats: counter };
    return { outcome: "wrong", reason: "countered", point: block, marks };
  }
  const isThreat = winOf(passed(next), "fours") !== null;
  const punished = punishment(next, isRace && !isThreat ? "threats" : "fours");
  if (punished) return punished;
  const key = isThreat ? point : (winOf(game)?.line[0] ?? point);
  if (key !== point) return stopped("noThreat", next, key);
  const defence = defenceOf(next, by);
  if (!defence.holds) return goOn(next, defence.point);
  const isThree = makes(game, point, "openThree");
  return stopped(
    by === "threats" ? "threatsSpent" : isThree ? "oneThree" : "tooSlow",
    next,
    defence.point,
  );
}

export function judgeDefence(game: Game, point: Point, making?: Shape): Verdict {
  const decided = decision(game, point);
  if (decided) return decided;
  const [side, next] = [positionOf(game).toMove, after(game, point)];
  const [reply] = fivePoints(next, side);
  if (reply !== undefined) {
    const blocked = after(next, reply);
    const solved = { outcome: "solved", point: reply, reply, marks: {} } as const;
    const danger = punishment(passed(blocked), "threats");
    if (!danger) return { ...solved, reason: "safeWithFour" };
    if (winOf(blocked)) return { ...solved, reason: "winsInstead" };
    const threats = threatsOf(blocked, opponent(side));
    const rings = threats.length > 0 ? [] : danger.marks.line?.slice(0, 1);
    const marks = { line: [reply], threats, rings };
    return { outcome: "wrong", reason: "onlyDelays", point: reply, marks };
  }
  const punished = punishment(next, "threats");
  if (punished) return punished;
  const threats = threatsOf(next, side);
  if (making && !makes(game, point, making)) {
    const marks = { threats, rings: [point] };
    return { outcome: "wrong", reason: making === "four" ? "safeButNoFour" : "safeButSlow", marks };
  }
  if (threats.length > 0) return { outcome: "solved", reason: "safeWithThree", marks: { threats } };
  const [faced] = threatsOf(game, opponent(side));
  const reason = faced ? (`${faced.kind}Blocked` as const) : "safe";
  return { outcome: "solved", reason, marks: {} };
}

function goOn(game: Game, reply: Point): Verdict {
  const { threats } = positionOf(after(game, reply));
  const tactic = lastTactic(game);
  const reason = tactic === "fourThree" || tactic === "doubleThree" ? tactic : "keepGoing";
  return { outcome: "goesOn", reason, point: reply, reply, marks: { threats } };
}

function stopped(reason: Reason, game: Game, point: Point): Verdict {
  const threats = threatsOf(game, opponent(positionOf(game).toMove));
  return { outcome: "wrong", reason, point, marks: { line: [point], threats } };
}
