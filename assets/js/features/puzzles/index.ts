// Puzzles, and the exercise that a review sets when the player tries a move again.

import "./style.css";
import { descriptionOf, keyOf, type Shown } from "../../game/game.ts";
import type { Feature } from "../../shell/feature.ts";
import { go } from "../../shell/navigation.ts";
import { type Puzzle, withOwn } from "./collection.ts";
import { exerciseOf, type Goal } from "./exercise.ts";
import { answerJob, exerciseScreen } from "./exercise-screen.tsx";
import { t } from "./messages/index.ts";
import { puzzleScreen } from "./screen.tsx";
import { fetchPuzzles, progress, puzzle, retry } from "./store.ts";

export const feature: Feature = {
  activities: [
    {
      id: "puzzles",
      title: () => t("title"),
      enter() {
        puzzle.restore();
        void fetchPuzzles();
        return undefined;
      },
      screen: puzzleScreen,
      job: () => answerJob(puzzle),
    },
    {
      id: "try-again",
      title: () => t("title"),
      isUnlisted: true,
      enter: () => (retry.restore() ? undefined : "puzzles"),
      screen() {
        const exercise = retry.current.value;
        const back = {
          id: "back",
          label: t("backToReview"),
          icon: "left" as const,
          run: () => go("review"),
        };
        return exercise ? exerciseScreen(retry, exercise, back) : puzzleScreen();
      },
      job: () => answerJob(retry),
    },
  ],
};

/** Adds positions in which the player missed a forced win to their own puzzles. */
export function addOwnPuzzles(positions: Shown[]): void {
  if (positions.length > 0) progress.update((old) => withOwn(old, positions.map(puzzleAt)));
}

/** Lets the player look for the move that meets `goal`, or without one for a forced win. */
export function tryAgain(position: Shown, goal?: Goal): void {
  retry.set(exerciseOf(puzzleAt(position), goal));
  go("try-again");
}

function puzzleAt({ game, ply }: Shown): Puzzle {
  return { id: keyOf(game, ply), grade: "own", position: descriptionOf(game, ply) };
}
