// Puzzles, and the exercise that a review sets when the player tries a move again.

import "./style.css";
import { descriptionOf, keyOf, type Shown } from "../../game/game.ts";
import type { Rating } from "../../game/rating.ts";
import type { Feature } from "../../shell/feature.ts";
import { go } from "../../shell/navigation.ts";
import { exerciseOf } from "./exercise.ts";
import { answerJob, exerciseScreen } from "./exercise-screen.tsx";
import { t } from "./messages/index.ts";
import { withOwn } from "./progress.ts";
import type { Puzzle, Theme } from "./puzzle.ts";
import { puzzleScreen } from "./screen.tsx";
import { openNext, openWithId, progress, puzzle, rating, resume, retry } from "./store.ts";

export type { Exercise } from "./exercise.ts";
export { awaitsAnswer, gameOf, takeBack } from "./exercise.ts";
export { ExerciseStore } from "./store.ts";
export type { Theme };
export { answerJob, exerciseOf, exerciseScreen };

export const feature: Feature = {
  activities: [
    {
      id: "puzzles",
      title: () => t("title"),
      enter(_, id) {
        puzzle.restore();
        if (id) openWithId(id);
        else resume();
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

/** Lets the player look for a forced win that they missed, and then go back to the review. */
export function tryAgain(position: Shown): void {
  retry.start(exerciseOf(puzzleAt(position)));
  go("try-again");
}

/** Goes to the puzzles, and serves those of `theme` from now on. */
export function openTheme(theme: Theme): void {
  openNext({ theme });
  go("puzzles");
}

/** It reads a signal, so a view that calls it follows the rating. */
export function puzzleRating(): Rating {
  return rating.value;
}

function puzzleAt({ game, ply }: Shown): Puzzle {
  return { id: keyOf(game, ply), grade: "own", position: descriptionOf(game, ply) };
}
