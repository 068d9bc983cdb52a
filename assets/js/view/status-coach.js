// The status while the page teaches: hints, Swap2, puzzles, a review's verdicts and the explorer.

import { afterMove } from "../state/analysis.js";
import { opponent, sideAt } from "../state/game.js";
import { pointName } from "../state/points.js";
import { reviewedMove } from "../state/reviewing.js";
import { isAiTurn, judgementAt, shownPly, shownReview } from "../state/state.js";
import { isAiStage, swap2Stage } from "../state/swap2.js";
import { formatOpening, formatOutlook } from "./format.js";

/** @import { Locale } from "../i18n/locale.js" */
/** @import { Judgement } from "../state/analysis.js" */
/** @import { State } from "../state/state.js" */
/** @import { Status } from "./status-text.js" */

/** @typedef {(state: State, locale: Locale) => Status | null} Describe */

/** @param {Judgement} judgement */
export function isError({ grade }) {
  return grade === "inaccuracy" || grade === "mistake" || grade === "blunder";
}

/** @type {Describe} */
export function describeHint(state, locale) {
  const { hint, game } = state;
  const { text } = locale;
  if (!hint) return null;
  const { step, advice } = hint;
  if (!advice) return { headline: text("hintRunning"), detail: "" };
  const side = sideAt(game, shownPly(state));
  const sides = { side: text(side), other: text(opponent(side)) };
  const headline = text(advice.warning, sides);
  if (step === 1) return { headline, detail: text(`${advice.warning}Detail`, sides) };
  const [from, to] = advice.area.map((point) => pointName(point, game.size));
  if (step === 2) return { headline, detail: text("lookInArea", { from, to }) };
  const outlook = formatOutlook(advice, side, locale);
  return {
    headline: text("namedMove", {
      move: pointName(advice.line[0], game.size),
      name: text(advice.tactic),
    }),
    detail: `${text(advice.reason, sides)} ${text(advice.winIn === undefined ? "estimate" : "proof", { outlook })}`,
  };
}

/** @type {Describe} */
export function describeSwap2({ game, pastPly }, { text }) {
  const stage = swap2Stage(game);
  if (!stage || pastPly !== null) return null;
  if (isAiStage(game)) return { headline: text("swap2Thinking"), detail: text("swap2Help") };
  const number = stage === "placeThree" || stage === "chooseLast" ? 1 : 2;
  const who = game.mode === "twoPlayers" ? text("numberedPlayer", { number }) : "Swap2";
  return {
    headline: text("namedMove", { move: who, name: text(stage) }),
    detail: text(`${stage}Detail`),
  };
}

/** @type {Describe} */
export function describeExercise(state, { text }) {
  const { game, exercise, puzzles, pastPly } = state;
  if (game.mode !== "puzzle" || pastPly !== null) return null;
  if (!exercise)
    return {
      headline: text(puzzles === "failed" ? "puzzlesFailed" : "puzzlesLoading"),
      detail: "",
    };
  const { puzzle, status, goal, isClean } = exercise;
  const [side, other] = [text(game.humanSide), text(opponent(game.humanSide))];
  const last = game.moves.at(-1);
  const values = { side, other, point: last ? pointName(last.point, game.size) : "" };
  const answered =
    last && sideAt(game, game.moves.length) === game.humanSide ? text("answered", values) : "";
  switch (status) {
    case "solved":
      return {
        headline: text(goal ? "muchBetter" : "solved"),
        detail: text(goal ? "muchBetterDetail" : isClean ? "solvedClean" : "solvedHelped"),
      };
    case "fails":
      return { headline: text(goal ? "noBetter" : "doesNotWin"), detail: answered };
    case "unproven":
      return { headline: text("unproven"), detail: text("unprovenDetail") };
  }
  if (isAiTurn(state)) return { headline: text("checking"), detail: "" };
  if (game.moves.length > puzzle.position.moves.length)
    return { headline: text("keepGoing"), detail: answered };
  if (goal)
    return {
      headline: text("findBetter", values),
      detail: text("findBetterDetail", { point: pointName(goal.played, game.size) }),
    };
  return { headline: text("findWin", values), detail: text(`${puzzle.grade}Detail`) };
}

/** @type {Describe} */
export function describeVerdict(state, locale) {
  const { game } = state;
  const { text } = locale;
  const number = reviewedMove(state);
  const judgement = judgementAt(state, number - 1);
  // At the end of a game, its result matters more.
  if (!judgement || (state.shown?.result && state.preview === null && !isError(judgement)))
    return null;
  const { grade, missedWin, bestChance, bestWinIn, bestLine } = judgement;
  const side = sideAt(game, number - 1);
  const isLosing = shownReview(state)?.summary?.losingMove === number;
  const move = `${number}. ${pointName(game.moves[number - 1].point, game.size)}`;
  const values = {
    outlook: formatOutlook(afterMove(judgement), opponent(side), locale),
    best: pointName(bestLine[0], game.size),
    bestOutlook: formatOutlook({ winChance: bestChance, winIn: bestWinIn }, side, locale),
  };
  return {
    headline: text("namedMove", {
      move,
      name: text(isLosing ? "losingMove" : missedWin ? "missedWin" : grade),
    }),
    detail: text(isError(judgement) ? "betterWas" : "afterIt", values),
  };
}

/** @type {Describe} */
export function describeExplorer({ game, shown, books }, locale) {
  const { text } = locale;
  if (game.mode !== "explorer" || !shown || shown.result) return null;
  const side = text(shown.toMove);
  const state = /** @type {const} */ ({
    loading: "bookLoading",
    failed: "bookMissing",
    ready: "outOfBook",
  });
  return {
    headline: shown.opening ? formatOpening(shown.opening, locale) : text("toMove", { side }),
    detail: text(shown.book ? "inBook" : state[books[game.rule] ?? "loading"], { side }),
  };
}
