import { clampPly, descriptionOf, keyOf, opponent, type Side } from "../../game/game.ts";
import { ANSWER_MS, type Job, wait } from "../../game/job.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { pointName } from "../../game/points.ts";
import { positionOf } from "../../game/position.ts";
import { formatRating } from "../../game/rating.ts";
import { MoveList } from "../../game/views/move-list.tsx";
import { describeLastMove, describePosition } from "../../game/words.ts";
import type { Marks, Screen, Status } from "../../shell/feature.ts";
import type { Action } from "../../ui/button.tsx";
import { t as uiT } from "../../ui/messages/index.ts";

import {
  addMove,
  answer,
  awaitsAnswer,
  type Exercise,
  gameOf,
  judgeDefence,
  takeBack,
} from "./exercise.ts";
import { explainEscape, explainLoss, explainTrap, sentences } from "./explanation.ts";
import { helpActions } from "./help.ts";
import { t } from "./messages/index.ts";
import { daysUntilRepeat } from "./progress.ts";
import { isDefence } from "./puzzle.ts";
import { type ExerciseStore, progress, rating } from "./store.ts";

/** `onward` leads on from the exercise, and is the main button once that is solved. */
export function exerciseScreen(store: ExerciseStore, exercise: Exercise, onward: Action): Screen {
  const { puzzle, status, moves } = exercise;
  const game = gameOf(exercise);
  const shown = { game, ply: store.pastPly.value ?? game.moves.length };
  const isLatest = shown.ply === game.moves.length;
  const canMove = isLatest && status === "solving" && !awaitsAnswer(exercise);
  const showPly = (ply: number) => (store.pastPly.value = clampPly(game, ply));
  const hasFailed = status === "fails" || status === "unproven";
  const retry = {
    id: "retry",
    label: uiT("retry"),
    primary: true,
    run: () => store.advance(takeBack(exercise)),
  };
  const { marks, ...words } = describe(exercise);
  const card = (side: Side) => ({
    ...(side === game.humanSide ? playerCard(exercise) : opponentCard(exercise)),
    isActive: side === (positionOf(game).result ?? positionOf(game).toMove),
  });
  const start = gameOf({ ...exercise, moves: [] });
  return {
    ...shown,
    status: isLatest
      ? { ...words, action: hasFailed ? retry : undefined }
      : {
          headline: gameT("pastMove", { ply: shown.ply, plies: game.moves.length }),
          detail: describeLastMove(shown),
        },
    marks: isLatest ? marks : undefined,
    players: { black: card("black"), white: card("white") },
    play: canMove ? (point) => store.advance(addMove(exercise, point)) : undefined,
    showPly,
    dismiss: () => showPly(Infinity),
    shared: {
      ...(status === "solved" ? shown : { game: start, ply: start.moves.length }),
      place: puzzle.grade === "own" ? undefined : `puzzles/${puzzle.id}`,
    },
    actions: [...helpActions(store, exercise), { ...onward, primary: status === "solved" }],
    menu: [{ id: "undo", label: gameT("undo"), enabled: moves.length > 0, run: retry.run }],
    tabs: [
      {
        id: "moves",
        title: gameT("moves"),
        view: <MoveList {...shown} showPly={showPly} isPlain />,
      },
    ],
  };
}

export function answerJob(store: ExerciseStore): Job | null {
  const exercise = store.current.value;
  if (!exercise || !awaitsAnswer(exercise)) return null;
  const game = gameOf(exercise);
  const position = descriptionOf(game);
  return {
    key: `defend ${keyOf(game)}`,
    async run({ pool, signal, deliver }) {
      const judge = async () => {
        const [refutation] = await pool.coach(position, ["refute"], { signal });
        if (isDefence(exercise.puzzle)) return judgeDefence(exercise, refutation);
        const [defence] = await pool.coach(position, ["defend"], { signal });
        return answer(exercise, defence, refutation);
      };
      const [judged] = await Promise.all([judge(), wait(ANSWER_MS)]);
      deliver(() => store.advance(judged));
    },
  };
}

function playerCard(exercise: Exercise): { name: string; role: string } {
  const { puzzle, ratingChange } = exercise;
  const side = gameT(gameOf(exercise).humanSide);
  if (puzzle.rating === undefined) return { name: t("you"), role: side };
  const change = ratingChange ? ` ${ratingChange > 0 ? "+" : "−"}${Math.abs(ratingChange)}` : "";
  return { name: t("you"), role: `${side} · ${formatRating(rating.value)}${change}` };
}

function opponentCard(exercise: Exercise): { name: string; role: string } {
  const { puzzle, daily } = exercise;
  const side = gameT(opponent(gameOf(exercise).humanSide));
  if (puzzle.rating === undefined) return { name: t("ai"), role: side };
  return { name: t(daily ? "daily" : "puzzle"), role: `${side} · ${puzzle.rating}` };
}

function describe(exercise: Exercise): Status & { marks?: Marks } {
  const { puzzle, status, moves, refutation } = exercise;
  const game = gameOf(exercise);
  const { humanSide, size } = game;
  const sides = { side: gameT(humanSide), other: gameT(opponent(humanSide)) };
  switch (status) {
    case "solved":
      return describeSolved(exercise);
    case "fails": {
      const headline = t(isDefence(puzzle) ? "doesNotHold" : "doesNotWin");
      if (positionOf(game).result)
        return { headline, detail: describePosition({ game, ply: game.moves.length }).detail };
      const { text, marks } = refutation ? explainLoss(game, refutation) : explainEscape(game);
      return { headline, detail: text, marks };
    }
    case "unproven":
      return { headline: t("unproven"), detail: t("unprovenDetail") };
  }
  if (awaitsAnswer(exercise)) return { headline: t("checking"), isBusy: true };
  if (moves.length > 0) {
    const trap = explainTrap(game, game.moves.length - 1);
    const answered = t("answered", { ...sides, point: pointName(moves[moves.length - 1], size) });
    return {
      headline: t("keepGoing"),
      detail: sentences(trap?.text, answered),
      marks: trap?.marks,
    };
  }
  const detail = t(`${puzzle.grade}Detail`, sides);
  return { headline: t(isDefence(puzzle) ? "findDefence" : "findWin", sides), detail };
}

function describeSolved(exercise: Exercise): Status & { marks?: Marks } {
  const { puzzle, isClean } = exercise;
  const game = gameOf(exercise);
  const trap = isDefence(puzzle) ? null : explainTrap(game, puzzle.position.moves.length);
  const days = daysUntilRepeat(progress.current.value, puzzle.id, Date.now());
  const detail = sentences(
    trap?.text,
    isDefence(puzzle) && t("held", { other: gameT(opponent(game.humanSide)) }),
    t(isClean ? "solvedClean" : "solvedHelped"),
    days && !trap ? t("comesBack", { days }) : null,
  );
  return { headline: t("solved"), detail, marks: trap?.marks };
}
