import { clampPly, descriptionOf, keyOf, opponent, type Side } from "../../game/game.ts";
import { ANSWER_MS, type Job, wait } from "../../game/job.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { pointName } from "../../game/points.ts";
import { positionOf } from "../../game/position.ts";
import { MoveList } from "../../game/views/move-list.tsx";
import { describeLastMove } from "../../game/words.ts";
import type { Screen, Status } from "../../shell/feature.ts";
import type { Action } from "../../ui/button.tsx";
import { t as uiT } from "../../ui/messages/index.ts";
import { hintAction, solveAction } from "../coach/index.ts";
import { addMove, answer, awaitsAnswer, type Exercise, gameOf, takeBack } from "./exercise.ts";
import { t } from "./messages/index.ts";
import type { ExerciseStore } from "./store.ts";

/** `onward` leads on from the exercise, and is the main button once that is solved. */
export function exerciseScreen(store: ExerciseStore, exercise: Exercise, onward: Action): Screen {
  const { status, goal, moves } = exercise;
  const game = gameOf(exercise);
  const shown = { game, ply: store.pastPly.value ?? game.moves.length };
  const isLatest = shown.ply === game.moves.length;
  const canMove = isLatest && status === "solving" && !awaitsAnswer(exercise);
  const showPly = (ply: number) => (store.pastPly.value = clampPly(game, ply));
  const helped = () => store.set({ ...exercise, isClean: false });
  const undo = () => store.set(takeBack(exercise));
  const hasFailed = status === "fails" || status === "unproven";
  const retry = { id: "retry", label: uiT("retry"), primary: true, run: undo };
  const card = (side: Side) => ({
    name: t(side === game.humanSide ? "you" : "ai"),
    role: gameT(side),
    isActive: side === (positionOf(game).result ?? positionOf(game).toMove),
  });
  return {
    ...shown,
    status: isLatest
      ? { ...describe(exercise), action: hasFailed ? retry : undefined }
      : {
          headline: gameT("pastMove", { ply: shown.ply, plies: game.moves.length }),
          detail: describeLastMove(shown),
        },
    players: { black: card("black"), white: card("white") },
    play: canMove ? (point) => store.set(addMove(exercise, point)) : undefined,
    showPly,
    dismiss: () => showPly(Infinity),
    actions: [
      {
        id: "undo",
        label: gameT("undo"),
        icon: "undo",
        repeats: true,
        enabled: moves.length > 0,
        run: undo,
      },
      hintAction(shown, canMove, helped),
      { ...onward, primary: status === "solved" },
    ],
    menu: goal ? [] : [{ ...solveAction(shown, canMove, helped), label: t("showSolution") }],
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
  return {
    key: `defend ${keyOf(game)}`,
    async run({ pool, signal, deliver }) {
      const asked = pool.coach(descriptionOf(game), ["defend"], { signal });
      const [[defence]] = await Promise.all([asked, wait(ANSWER_MS)]);
      deliver(() => store.set(answer(exercise, defence)));
    },
  };
}

function describe(exercise: Exercise): Status {
  const { puzzle, status, goal, isClean, moves } = exercise;
  const { humanSide, size } = gameOf(exercise);
  const sides = { side: gameT(humanSide), other: gameT(opponent(humanSide)) };
  const isAnswered = moves.length > 0 && moves.length % 2 === 0;
  const answered = isAnswered
    ? t("answered", { ...sides, point: pointName(moves[moves.length - 1], size) })
    : "";
  switch (status) {
    case "solved":
      return goal
        ? { headline: t("muchBetter"), detail: t("muchBetterDetail") }
        : { headline: t("solved"), detail: t(isClean ? "solvedClean" : "solvedHelped") };
    case "fails":
      return { headline: t(goal ? "noBetter" : "doesNotWin"), detail: answered };
    case "unproven":
      return { headline: t("unproven"), detail: t("unprovenDetail") };
  }
  if (awaitsAnswer(exercise)) return { headline: t("checking"), isBusy: true };
  if (isAnswered) return { headline: t("keepGoing"), detail: answered };
  if (!goal) return { headline: t("findWin", sides), detail: t(`${puzzle.grade}Detail`) };
  const point = pointName(goal.played, size);
  return { headline: t("findBetter", sides), detail: t("findBetterDetail", { point }) };
}
