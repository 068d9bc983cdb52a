// What the words of each task and each idea say of a position, as checks against the engine.

import { standard_openings } from "../../../../wasm/gomoku_ai.js";
import { gameFrom, opponent } from "../../../game/game.ts";
import { isPlayable, positionOf } from "../../../game/position.ts";
import { attemptAt, followed } from "../attempt.ts";
import { judge } from "../judge.ts";
import { punishment } from "../judge-fight.ts";
import { answerPoints, mistakeOf, startOf } from "../lesson.ts";
import { weigh, winOf } from "../reading.ts";
import {
  after,
  isSplit,
  lastTactic,
  passed,
  rowsThrough,
  threatsMade,
  threatsOf,
} from "../shapes.ts";

export function factsOf(exercise) {
  const game = startOf(exercise);
  const position = positionOf(game);
  const side = position.toMove;
  const answers = answerPoints(exercise);
  const free = [...position.cells.keys()].filter((point) => isPlayable(position, point));
  const [mine, theirs] = [side, opponent(side)].map((owner) => threatsOf(game, owner));
  const fours = () => free.filter((point) => threatsMade(game, point, "four").length > 0);
  return {
    ...position,
    exercise,
    game,
    side,
    answers,
    free,
    mine,
    theirs,
    isCalm: position.threats.length === 0,
    /** Whether every answer has one of these names. */
    plays: (...names) => answers.every((point) => names.includes(lastTactic(after(game, point)))),
    opensWith: (name) => lastTactic(after(game, answers[0])) === name,
    row: (point) => rowsThrough(after(game, point), point)[0],
    danger: () => punishment(passed(game), "threats")?.reason,
    method: () => winOf(game)?.method,
    wrongFours: () => fours().filter((point) => !answers.includes(point)),
    reason: (point) => judge(exercise, game, point).reason,
    way: () => followed(attemptAt(exercise)),
  };
}

const only = (threats, kind) => threats.length === 1 && threats[0].kind === kind;
const solid = (threats, kind) => only(threats, kind) && !isSplit(threats[0]);
const split = (threats, kind) => only(threats, kind) && isSplit(threats[0]);
const isStraight = ([a, b], size) => [1, size].includes(Math.abs(a - b));
const isFour = (f, point) => threatsMade(f.game, point, "four").length > 0;
const fouls = (f, kind) => f.side === "black" && f.forbidden.every((foul) => foul.kind === kind);
const looksDouble = (f, point) => rowsThrough(after(f.game, point), point)[1].length === 3;
const isRenju = (f, side) => f.rule === "renju" && f.side === side;
const isSwap2 = (f, stones) => f.rule === "standard" && f.moves.length === stones;
const winsByFours = (f) =>
  f.method() === "fours" && f.answers.every((point) => isFour(f, point)) && f.mine.length === 0;

function hasClosedThree({ game, cells, side, theirs }) {
  const stones = [...cells.keys()].filter((at) => cells[at] === (side === "black" ? -1 : 1));
  const isOpen = (row) => row.every((stone) => theirs[0].stones.includes(stone));
  const rows = stones.flatMap((stone) => rowsThrough(game, stone));
  return rows.some((row) => row.length === 3 && !isOpen(row));
}

export const CLAIMS = {
  ringedPoint: (f) => f.answers.length === 1,
  namedPoint: (f) => f.answers.length === 1,
  straightFive: (f) => solid(f.mine, "four") && isStraight(f.mine[0].stones, f.size),
  diagonalFive: (f) => solid(f.mine, "four") && !isStraight(f.mine[0].stones, f.size),
  gapFive: (f) => split(f.mine, "four"),
  sixWins: (f) => f.rule === "freestyle" && f.answers.every((point) => f.row(point).length === 6),
  exactFive: (f) => f.rule === "standard" && f.free.some((point) => f.row(point).length === 6),
  makeFour: (f) => f.isCalm && f.plays("four", "brokenFour"),
  blockFour: (f) => solid(f.theirs, "four"),
  blockSplitFour: (f) => split(f.theirs, "four"),
  winFirst: (f) => only(f.mine, "four") && only(f.theirs, "four"),
  winOrBlock: (f) => only(f.theirs, "four"),
  makeOpenFour: (f) => only(f.mine, "openThree") && f.plays("openFour"),
  makeThree: (f) => f.isCalm && f.plays("openThree"),
  makeSplitThree: (f) => f.isCalm && f.plays("openThree"),
  blockThree: (f) => solid(f.theirs, "openThree") && f.plays("block"),
  blockSplitThree: (f) => split(f.theirs, "openThree") && f.answers.length === 3,
  blockRealThree: (f) => only(f.theirs, "openThree") && hasClosedThree(f),
  raceThrees: (f) =>
    only(f.mine, "openThree") && only(f.theirs, "openThree") && f.plays("openFour"),
  whichEnd: (f) =>
    solid(f.theirs, "openThree") &&
    f.theirs[0].points.length === 2 &&
    f.answers.length === 1 &&
    f.theirs[0].points.includes(f.answers[0]),
  makeDoubleFour: (f) => f.mine.length === 0 && f.plays("doubleFour"),
  makeFourThree: (f) => f.mine.length === 0 && f.plays("fourThree"),
  splitFourThree: (f) =>
    CLAIMS.makeFourThree(f) && f.answers.every((at) => threatsMade(f.game, at).some(isSplit)),
  stopFourThree: (f) => f.isCalm && f.danger() === "allowsFourThree",
  makeDoubleThree: (f) => f.isCalm && f.plays("doubleThree"),
  stopDoubleThree: (f) => f.isCalm && f.danger() === "allowsDoubleThree",
  winByFours: (f) => winsByFours(f) && f.way().answers.length > 2,
  orderFours: (f) => CLAIMS.winByFours(f) && f.wrongFours().length > 0,
  stopVcf: (f) => f.isCalm && f.danger() === "allowsFours",
  blockWithFour: (f) =>
    only(f.theirs, "openThree") && f.answers.every((at) => f.reason(at) === "safeWithFour"),
  avoidCounter: (f) => f.wrongFours().some((point) => f.reason(point) === "countered"),
  outrunThree: (f) => only(f.theirs, "openThree") && winsByFours(f),
  winByThreats: (f) => f.isCalm && f.method() === "threats" && f.opensWith("openThree"),
  makeQuietThreat: (f) =>
    f.isCalm &&
    f.method() === undefined &&
    f.opensWith("quiet") &&
    punishment(passed(after(f.game, f.answers[0])), "fours")?.reason === "allowsFourThree",
  stopVct: (f) => f.isCalm && f.danger() === "allowsThreats",
  makeTwo: (f) => f.isCalm && f.plays("quiet"),
  makeDoubleTwo: (f) => f.isCalm && f.plays("quiet"),
  blockAndBuild: (f) => only(f.theirs, "openThree") && f.plays("openThree"),
  saveFours: (f) =>
    CLAIMS.winByThreats(f) && f.wrongFours().length > 0 && !f.answers.some((at) => isFour(f, at)),
  calmDefence: (f) =>
    only(f.theirs, "openThree") && f.wrongFours().length > 0 && f.plays("block", "openThree"),
  strikeFirst: (f) => f.isCalm && f.danger() !== undefined,
  findDoubleThree: (f) => fouls(f, "doubleThree"),
  findDoubleFour: (f) => fouls(f, "doubleFour"),
  findOverline: (f) => fouls(f, "overline"),
  findRealFoul: (f) =>
    fouls(f, "doubleThree") &&
    f.answers.length === 1 &&
    f.free.some((point) => !f.answers.includes(point) && looksDouble(f, point)),
  winWithoutFoul: (f) => isRenju(f, "black") && f.forbidden.length > 0 && f.plays("fourThree"),
  whiteDouble: (f) => isRenju(f, "white") && f.plays("doubleThree", "doubleFour"),
  whiteSix: (f) => isRenju(f, "white") && f.answers.every((point) => f.row(point).length === 6),
  trap: (f) => isRenju(f, "white") && f.answers.every((point) => f.reason(point) === "trapped"),
  longTrap: (f) =>
    isRenju(f, "white") &&
    winsByFours(f) &&
    f.way().answers.length > 1 &&
    f.way().verdict.reason === "trapped",
  takeSide: (f) => isSwap2(f, 3),
  takeSideOfFive: (f) => isSwap2(f, 5),
  whoIsAhead: (f) => isSwap2(f, 3),
  thirdStone: (f) => f.moves.length === 2 && f.answers.length === 23,
  nameOpening: (f) => f.opening !== null,
  weighOpening: (f) => f.rule === "renju" && f.opening !== null,
};

/** An idea that says no more of its example than this task does. */
const as = (task) => (f) => f.exercise.task === task;
const hasOneAnswer = (task) => (f) => as(task)(f) && f.answers.length === 1;
/** The example is drawn as its numbered line, which takes more than one double threat. */
const isLine = (task) => (f) => as(task)(f) && f.way().answers.length > 2;
const warnsOf = (task, reason) => (f) => as(task)(f) && f.reason(mistakeOf(f.exercise)) === reason;
const favours = (task, side) => (f) => as(task)(f) && f.exercise.answers === side;

/** The words of each task hold for its examples too, so these state only what an idea adds. */
export const IDEAS = {
  "first-stone": as("ringedPoint"),
  "make-five": as("straightFive"),
  diagonals: as("diagonalFive"),
  "fill-the-gap": as("gapFive"),
  "six-in-a-row": as("sixWins"),
  "make-a-four": as("makeFour"),
  "block-a-four": hasOneAnswer("blockFour"),
  "split-four": hasOneAnswer("blockSplitFour"),
  "win-first": as("winFirst"),
  "open-four": as("makeOpenFour"),
  "open-three": as("makeThree"),
  "block-a-three": as("blockThree"),
  "split-three": as("blockSplitThree"),
  "closed-three": as("blockRealThree"),
  race: as("raceThrees"),
  "double-four": as("makeDoubleFour"),
  "four-three": (f) => as("makeFourThree")(f) && f.way().verdict.reason === "openFour",
  "split-four-three": as("splitFourThree"),
  "stop-a-four-three": as("stopFourThree"),
  "which-end": (f) =>
    warnsOf("whichEnd", "allowsFourThree")(f) && f.theirs[0].points.includes(mistakeOf(f.exercise)),
  "double-three": (f) => as("makeDoubleThree")(f) && f.way().verdict.reason === "openFour",
  "stop-a-double-three": as("stopDoubleThree"),
  vcf: isLine("winByFours"),
  "move-order": hasOneAnswer("orderFours"),
  "long-vcf": isLine("winByFours"),
  "stop-a-vcf": as("stopVcf"),
  "fours-beat-threes": as("outrunThree"),
  "counter-four": as("blockWithFour"),
  "beware-counter-four": warnsOf("avoidCounter", "countered"),
  vct: isLine("winByThreats"),
  "quiet-threat": as("makeQuietThreat"),
  "long-vct": isLine("winByThreats"),
  "stop-a-vct": as("stopVct"),
  "open-two": as("makeTwo"),
  "double-two": as("makeDoubleTwo"),
  "block-and-build": as("blockAndBuild"),
  "save-your-fours": as("saveFours"),
  initiative: as("strikeFirst"),
  fouls: as("findDoubleThree"),
  "more-fouls": as("findDoubleFour"),
  "false-three": (f) =>
    warnsOf("findRealFoul", "openThreeAllowed")(f) && looksDouble(f, mistakeOf(f.exercise)),
  "legal-win": as("winWithoutFoul"),
  "white-is-free": (f) => as("whiteDouble")(f) && f.opensWith("doubleThree"),
  "forbidden-trap": as("trap"),
  "long-trap": as("longTrap"),
  swap2: favours("takeSide", "black"),
  "add-two": favours("takeSideOfFive", "black"),
  "fair-opening": favours("whoIsAhead", "even"),
  "the-openings": (f) => as("thirdStone")(f) && standard_openings().length === 26,
  "strong-openings": (f) => favours("weighOpening", "black")(f) && mostOpeningsFavourBlack(),
};

function mostOpeningsFavourBlack() {
  const games = standard_openings().map(({ moves }) =>
    gameFrom({ rule: "renju", size: 15, moves }, "analysis"),
  );
  return games.filter((game) => weigh(game).blackChance > 0.6).length > games.length / 2;
}
