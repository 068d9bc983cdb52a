// The pupil's view of a set. A problem with no answers of the teacher's is judged as a puzzle is.

import { computed } from "@preact/signals";
import { keyOf, type Point } from "../../game/game.ts";
import { ANSWER_MS, type Job, wait } from "../../game/job.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { lineName } from "../../game/points.ts";
import { positionOf } from "../../game/position.ts";
import { describeLastMove } from "../../game/words.ts";
import type { Screen, Status } from "../../shell/feature.ts";
import { go } from "../../shell/navigation.ts";
import { overlay } from "../../shell/overlay.ts";
import type { Action } from "../../ui/button.tsx";
import { t as uiT } from "../../ui/messages/index.ts";
import {
  answerJob,
  awaitsAnswer,
  type Exercise,
  ExerciseStore,
  exerciseOf,
  exerciseScreen,
  gameOf,
  takeBack,
} from "../puzzles/index.ts";
import { t } from "./messages/index.ts";
import { allSetsAction, emptyScreen, place } from "./place.ts";
import { problemsTab } from "./problem-list.tsx";
import { answersOf, type Problem, type ProblemSet, progressKey, startOf } from "./set.ts";
import { countSolved, mergeSolved, solved } from "./store.ts";
import { judge, nodeAfter, restOfAnswer } from "./variations.ts";
import { problemName, taskOf } from "./words.ts";

/** It records a solution with the sets, and leaves the puzzles' rating and streak alone. */
class AttemptStore extends ExerciseStore {
  override advance(exercise: Exercise): void {
    const { status, puzzle, isClean } = exercise;
    if (status === "solved") solved.update((old) => mergeSolved(old, { [puzzle.id]: isClean }));
    this.start(exercise);
  }
}

export const attempts = new AttemptStore("gomoku.sets-attempt");

/** The attempt under way if it is at the open problem, or else a new one. */
const attempt = computed(() => {
  const [problem, current] = [place.value?.problem, attempts.current.value];
  if (!problem) return null;
  const id = progressKey(problem);
  if (current?.puzzle.id === id) return current;
  return exerciseOf({ id, grade: "own", position: startOf(problem) });
});

/** The first problem from `from` on that is still to be solved, going round, or -1. */
export function nextUnsolved({ problems }: ProblemSet, from: number): number {
  const order = problems.map((_, step) => (from + step) % problems.length);
  return order.find((at) => !(progressKey(problems[at]) in solved.current.value)) ?? -1;
}

export function solveJob(): Job | null {
  const [problem, exercise] = [place.value?.problem, attempt.value];
  if (!problem || !exercise || !awaitsAnswer(exercise)) return null;
  if (answersOf(problem).length === 0) return answerJob(attempts);
  return {
    key: `reply ${keyOf(gameOf(exercise))}`,
    async run({ deliver }) {
      await wait(ANSWER_MS);
      const reply = restOfAnswer(problem.tree, exercise.moves).slice(0, 1);
      deliver(() => advance(problem, exercise, reply));
    },
  };
}

export function solveScreen(): Screen {
  const exercise = attempt.value;
  if (!place.value?.problem || !exercise) return emptyScreen();
  const { id, set, index, problem } = place.value;
  const choose = (at: number) => go(`solve/${id}.${at + 1}`);
  const following = index + 1 < set.problems.length ? index + 1 : nextUnsolved(set, 0);
  const next: Action = {
    id: "next",
    label: t("next"),
    icon: "right",
    enabled: following >= 0 && following !== index,
    run: () => choose(following),
  };
  const screen =
    answersOf(problem).length > 0
      ? variationScreen(problem, exercise, next)
      : exerciseScreen(attempts, exercise, next);

  let { status } = screen;
  const isDone = exercise.status === "solved" && countSolved(set) === set.problems.length;
  if (exercise.moves.length === 0) {
    status = { headline: problemName(problem, index), detail: taskOf(problem) };
  } else if (isDone && screen.ply === exercise.moves.length) {
    status = { ...status, detail: `${status.detail ?? ""} ${t("allSolved")}`.trim() };
  }
  const note = (each: Problem) => {
    const isClean = solved.current.value[progressKey(each)];
    return isClean === undefined ? "" : t(isClean ? "solved" : "solvedHelped");
  };
  const count = t("solvedCount", { solved: countSolved(set), count: set.problems.length });
  const text = exercise.moves.length > 0 ? `${count}\n${taskOf(problem)}` : count;
  const editSet = { id: "edit", label: t("editSet"), run: () => go(`edit-set/${id}.${index + 1}`) };
  return {
    ...screen,
    status,
    players: undefined,
    isSealed: true,
    menu: [...screen.menu, editSet, allSetsAction()],
    tabs: [problemsTab({ set, index, choose, text, note }), ...screen.tabs],
  };
}

function advance({ tree, start }: Problem, exercise: Exercise, points: Point[]): void {
  const moves = [...exercise.moves, ...points];
  // A five is right, even if the teacher gave another.
  const isWon = positionOf(gameOf({ ...exercise, moves })).result === start.toMove;
  const status = isWon ? "solved" : judge(tree, moves);
  attempts.advance({ ...exercise, moves, status, isClean: exercise.isClean && status !== "fails" });
}

function variationScreen(problem: Problem, exercise: Exercise, next: Action): Screen {
  const { status, moves } = exercise;
  const shown = { game: gameOf(exercise), ply: moves.length };
  const canMove = status === "solving" && !awaitsAnswer(exercise);
  const undo = () => attempts.advance(takeBack(exercise));
  const showSolution = () => {
    const turn = canMove ? exercise : takeBack(exercise);
    attempts.advance({ ...turn, isClean: false });
    const line = restOfAnswer(problem.tree, turn.moves);
    const detail = lineName(line, problem.size);
    overlay.value = { status: () => ({ headline: t("solution"), detail }), marks: { line } };
  };
  const retry = { id: "retry", label: uiT("retry"), primary: true, run: undo };
  return {
    ...shown,
    status: { ...describe(problem, exercise), action: status === "fails" ? retry : undefined },
    play: canMove ? (point) => advance(problem, exercise, [point]) : undefined,
    actions: [
      {
        id: "solution",
        label: t("solution"),
        icon: "target",
        enabled: canMove || status === "fails",
        run: showSolution,
      },
      { ...next, primary: status === "solved" },
    ],
    menu: [{ id: "undo", label: gameT("undo"), enabled: moves.length > 0, run: undo }],
    tabs: [],
  };
}

/** The teacher's comments on the pupil's last move and on the reply to it are the explanation. */
function describe({ tree }: Problem, exercise: Exercise): Status {
  const { status, moves } = exercise;
  const hasReply = moves.length % 2 === 0;
  const comments = (hasReply ? [moves.slice(0, -1), moves] : [moves]).map(
    (line) => tree[nodeAfter(tree, line) ?? 0].comment,
  );
  const reply = hasReply && describeLastMove({ game: gameOf(exercise), ply: moves.length });
  const detail = [comments[0], reply, comments[1]].filter(Boolean).join(" ");
  if (status !== "solving")
    return { headline: t(status === "solved" ? "solved" : "wrong"), detail };
  return { headline: t(hasReply ? "keepGoing" : "right"), detail };
}
