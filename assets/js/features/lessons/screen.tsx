import { computed, signal } from "@preact/signals";
import type { Point } from "../../game/game.ts";
import { ANSWER_MS, type Job, wait } from "../../game/job.ts";
import type { Marks, Screen } from "../../shell/feature.ts";
import { go } from "../../shell/navigation.ts";
import type { Action } from "../../ui/button.tsx";
import { showDialog } from "../../ui/dialog.tsx";
import { t as uiT } from "../../ui/messages/index.ts";
import { accepts, attemptAt, wayOn, withAnswer, withoutMistake, workedExample } from "./attempt.ts";
import { type Answer, answerPoints, type Exercise, goalOf } from "./lesson.ts";
import { t } from "./messages/index.ts";
import { LESSONS } from "./path/index.ts";
import { PathDialog, PathList } from "./path-list.tsx";
import { type Place, placeAt, toStored, withAttempt } from "./place.ts";
import { isDone } from "./progress.ts";
import { weigh } from "./reading.ts";
import { after } from "./shapes.ts";
import { openLesson, place, progress, setPlace } from "./store.ts";
import { describeExample, describeExercise } from "./words.ts";

const EXPECTED_PLIES = 6;

/** The play that the engine expects in the exercise that was weighed last. */
const expected = signal<{ exercise: Exercise; line: Point[] } | null>(null);
const lesson = computed(() => place.value.lesson);
const example = computed(() => workedExample(lesson.value.steps[0]));

export function lessonScreen(): Screen {
  const now = place.value;
  const board = now.step === 0 ? exampleBoard() : exerciseBoard(now);
  return {
    ...board,
    ply: board.game.moves.length,
    actions: actionsAt(now),
    menu: [
      { id: "path", label: t("allLessons"), run: () => showDialog(<PathDialog />) },
      { id: "play", label: t("playGame"), run: () => go("play") },
      { id: "puzzles", label: t("solvePuzzles"), run: () => go("puzzles") },
    ],
    tabs: [{ id: "path", title: t("path"), view: <PathList /> }],
  };
}

/** A move that takes a search to judge stands alone for a moment, before the reply comes. */
export function replyJob(): Job | null {
  const now = place.value;
  const { pending } = now;
  if (pending === undefined) return weighingJob(now);
  return {
    key: `lesson ${JSON.stringify(toStored(now))}`,
    async run({ deliver }) {
      await wait(ANSWER_MS);
      deliver(() => answer(now, pending));
    },
  };
}

/** An answer to a weighing is explained by the engine's line, for which it needs its network. */
function weighingJob({ lesson, step, attempt: { exercise, game, verdict } }: Place): Job | null {
  if (!verdict || goalOf(exercise).kind !== "weigh") return null;
  return {
    key: `weigh ${lesson.id} ${step}`,
    async run({ pool, deliver }) {
      await pool.prepare(game.rule);
      deliver(() => {
        expected.value = { exercise, line: weigh(game).line.slice(0, EXPECTED_PLIES) };
      });
    },
  };
}

type Board = Pick<Screen, "game" | "marks" | "status" | "play" | "edit">;

function exampleBoard(): Board {
  return { ...example.value, status: describeExample(lesson.value, example.value) };
}

function exerciseBoard(now: Place): Board {
  const { attempt, pending } = now;
  const { exercise, game, verdict } = attempt;
  const status = describeExercise(now);
  if (pending !== undefined) return { game: after(game, pending), status };
  const goal = goalOf(exercise);
  const board = { game, status, marks: marksAt(now) };
  if ("choices" in goal || (verdict && verdict.outcome !== "goesOn")) return board;
  const choose = (point: Point) => {
    if (!accepts(attempt, point)) return;
    if (goal.kind === "win" || goal.kind === "defend") setPlace({ ...now, pending: point });
    else answer(now, point);
  };
  // The board takes no move on a forbidden point, and here that is the answer.
  if (goal.kind === "findFoul") return { ...board, edit: { brush: "black", touch: choose } };
  return { ...board, play: choose };
}

function marksAt({ attempt: { exercise, verdict }, way }: Place): Marks {
  return {
    // The player's own setting would draw the threats that they are asked to find.
    threats: [],
    hidesFouls: goalOf(exercise).kind === "findFoul",
    rings: exercise.task === "ringedPoint" && !verdict ? answerPoints(exercise) : [],
    line: verdict && expected.value?.exercise === exercise ? expected.value.line : undefined,
    ...verdict?.marks,
    hint: way === undefined ? verdict?.marks.hint : { point: way, isProven: true },
  };
}

function answer(now: Place, given: Answer): void {
  setPlace(withAttempt(now, withAnswer(now.attempt, given)));
}

/** Every step has four buttons, and Back and Next never move. */
function actionsAt(now: Place): Action[] {
  const { lesson, step, passed, attempt } = now;
  const outcome = attempt.verdict?.outcome;
  const goTo = (other: number) => setPlace(placeAt(lesson, other, passed));
  const index = LESSONS.indexOf(lesson);
  const back: Action = {
    id: "back",
    label: t("back"),
    icon: "left",
    enabled: step > 0 || index > 0,
    run: () => (step > 0 ? goTo(step - 1) : openLesson(LESSONS[index - 1].id)),
  };
  const next: Action = {
    id: "next",
    label: t("next"),
    icon: "right",
    enabled: step < passed || isDone(progress.current.value, lesson.id),
    primary: step === 0 || outcome === "solved",
    run() {
      if (step + 1 < lesson.steps.length) goTo(step + 1);
      else if (index + 1 < LESSONS.length) openLesson(LESSONS[index + 1].id);
      else go("learn");
    },
  };
  const goal = goalOf(attempt.exercise);
  if (step === 0 || !("choices" in goal)) return [back, ...helpActions(now), next];
  const choices = goal.choices.map((choice) => ({
    id: choice,
    label: t(`choice.${choice}`),
    pressed: attempt.answers.includes(choice),
    run: () => answer({ ...now, attempt: attemptAt(attempt.exercise) }, choice),
  }));
  // A third choice takes the place of Back.
  return [back, ...choices, next].slice(-4);
}

function helpActions(now: Place): Action[] {
  const { step, attempt, pending } = now;
  const outcome = attempt.verdict?.outcome;
  const mended = withoutMistake(attempt);
  return [
    {
      id: "way",
      label: t("showMe"),
      icon: "bulb",
      enabled: step > 0 && outcome !== "solved" && pending === undefined,
      run() {
        const way = wayOn(mended);
        if (typeof way === "number") setPlace({ ...withAttempt(now, mended), way });
      },
    },
    {
      id: "retry",
      label: uiT("retry"),
      icon: "undo",
      enabled: outcome !== undefined,
      primary: outcome === "wrong",
      run: () =>
        setPlace(withAttempt(now, outcome === "wrong" ? mended : attemptAt(attempt.exercise))),
    },
  ];
}
