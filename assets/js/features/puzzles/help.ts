// Hints and the solution. They come from the puzzle's proof, so the judge accepts what they show.

import { descriptionOf, keyOf, opponent, type Point } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { pointName } from "../../game/points.ts";
import { positionOf } from "../../game/position.ts";
import { formatList } from "../../i18n/format.ts";
import { clearOverlay, type Overlay, overlay } from "../../shell/overlay.ts";
import { hasEngineFailed } from "../../shell/runner.ts";
import type { Action } from "../../ui/button.tsx";
import { awaitsAnswer, type Exercise, gameOf, knownLine, takeBack } from "./exercise.ts";
import { explainLine } from "./explanation.ts";
import { t } from "./messages/index.ts";
import { isDefence } from "./puzzle.ts";
import type { ExerciseStore } from "./store.ts";

type Help = (exercise: Exercise, line: Point[]) => Overlay;

const firstHints = new WeakSet<Overlay>();

/** After a wrong move, either takes that move back first. */
export function helpActions(store: ExerciseStore, exercise: Exercise): Action[] {
  const enabled = exercise.status !== "solved" && !awaitsAnswer(exercise) && !hasEngineFailed.value;
  const ask = (help: Help) => {
    const turn = exercise.status === "solving" ? exercise : takeBack(exercise);
    store.advance({ ...turn, isClean: false });
    const line = knownLine(turn);
    clearOverlay();
    overlay.value = line ? help(turn, line) : seek(turn, help);
  };
  const hint = () => ask(overlay.value && firstHints.has(overlay.value) ? showMove : showIdea);
  return [
    { id: "hint", label: t("hint"), icon: "bulb", enabled, run: hint },
    { id: "solution", label: t("solution"), icon: "target", enabled, run: () => ask(showSolution) },
  ];
}

function seek(exercise: Exercise, help: Help): Overlay {
  const game = gameOf(exercise);
  const none = { status: () => ({ headline: t("noSolution") }) };
  return {
    status: () => ({ headline: t("seeking"), isBusy: true }),
    job: {
      key: `solution ${keyOf(game)}`,
      async run({ pool, signal, deliver }) {
        const [line] = await pool.coach(descriptionOf(game), ["solution"], { signal });
        deliver(() => (overlay.value = line.length > 0 ? help(exercise, line) : none));
      },
    },
  };
}

const showIdea: Help = (exercise, line) => {
  const game = gameOf(exercise);
  const other = opponent(game.humanSide);
  const { threats } = positionOf(game);
  const next = positionOf({ ...game, moves: [...game.moves, { point: line[0] }] });
  const words = () => ({
    other: gameT(other),
    point: pointName(line[0], game.size),
    tactic: next.tactics[game.moves.length] ?? "quiet",
  });
  const defends = isDefence(exercise.puzzle);
  const idea: Overlay = {
    status: () => ({
      headline: t(defends ? "threatIdea" : "winIdea", words()),
      detail: t("askAgain"),
    }),
    marks: { threats, rings: defends ? [line[0]] : [] },
  };
  firstHints.add(idea);
  return idea;
};

const showMove: Help = ({ puzzle }, line) => {
  const [point] = (isDefence(puzzle) && puzzle.answers) || line;
  return {
    status: () => ({ headline: t("playHere", { point: pointName(point, puzzle.position.size) }) }),
    marks: { hint: { point } },
  };
};

const showSolution: Help = (exercise, line) => {
  const { puzzle } = exercise;
  const game = gameOf(exercise);
  const status = (detail: string) => ({ headline: t("solution"), detail });
  if (!isDefence(puzzle)) {
    return {
      status: () => status(explainLine(game, line).text),
      marks: explainLine(game, line).marks,
    };
  }
  const { answers = [] } = puzzle;
  const names = answers.map((point) => pointName(point, game.size));
  const words = () => ({
    count: names.length,
    points: formatList(names),
    other: gameT(opponent(game.humanSide)),
    first: pointName(line[0], game.size),
  });
  return {
    status: () => status(t("holdingMoves", words())),
    marks: { rings: answers, threats: positionOf(game).threats },
  };
};
