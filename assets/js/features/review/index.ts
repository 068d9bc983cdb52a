// Grades every move of a game, and shows where it was lost.

import "./style.css";
import { type Game, hasPass } from "../../game/game.ts";
import { namingJob } from "../../game/tactics.ts";
import type { Feature } from "../../shell/feature.ts";
import { go } from "../../shell/navigation.ts";
import { hasEngineFailed } from "../../shell/runner.ts";
import type { Action } from "../../ui/button.tsx";
import { t } from "./messages/index.ts";
import { reviewScreen } from "./screen.tsx";
import { restoreReview, reviewJob, session, startReview } from "./store.ts";

export const feature: Feature = {
  activities: [
    {
      id: "review",
      title: () => t("title"),
      isUnlisted: true,
      enter: () => (restoreReview() ? undefined : "play"),
      screen: reviewScreen,
      job: () => reviewJob() ?? namingJob(session.value.game),
    },
  ],
};

/** Closing the review returns to the activity `origin`. */
export function reviewAction(game: Game, origin: string): Action {
  return {
    id: "review",
    label: t("reviewGame"),
    enabled: game.moves.length > 0 && !hasPass(game) && !hasEngineFailed.value,
    run() {
      startReview(game, origin);
      go("review");
    },
  };
}
