// Grades every move of a game, says why each error was one, and shows where the game was lost.

import "./style.css";
import type { Game } from "../../game/game.ts";
import { namingJob } from "../../game/tactics.ts";
import type { Feature } from "../../shell/feature.ts";
import { go } from "../../shell/navigation.ts";
import { hasEngineFailed } from "../../shell/runner.ts";
import type { Action } from "../../ui/button.tsx";
import { reviewJob } from "./findings.ts";
import { t } from "./messages/index.ts";
import { retryJob } from "./retry.ts";
import { reviewScreen } from "./screen.tsx";
import { isComplete, restoreReview, session, startReview, watchReview } from "./store.ts";

export { withReview } from "./annotate.ts";
export { causeName, STUDY } from "./causes.ts";
export { isReviewed, recallReview, reviewJob, reviewOf } from "./findings.ts";

export const feature: Feature = {
  activities: [
    {
      id: "review",
      title: () => t("title"),
      isUnlisted: true,
      enter: () => (restoreReview() ? undefined : "play"),
      screen: reviewScreen,
      job() {
        const { game, isRunning } = session.value;
        return retryJob() ?? (isRunning && !isComplete.value ? reviewJob(game) : namingJob(game));
      },
    },
  ],
  start: watchReview,
};

/** Closing the review returns to the activity `origin`. */
export function reviewAction(game: Game, origin: string): Action {
  return {
    id: "review",
    label: t("reviewGame"),
    enabled: game.moves.length > 0 && !hasEngineFailed.value,
    run() {
      startReview(game, origin);
      go("review");
    },
  };
}
