// "Learn to win as Black": the player follows the proof by their own wits, and is told on leaving it.

import "./style.css";
import { effect } from "@preact/signals";
import { proofs } from "../../game/proofs.ts";
import type { Feature } from "../../shell/feature.ts";
import { activity } from "../../shell/navigation.ts";
import { defenceJob } from "./jobs.ts";
import { t } from "./messages/index.ts";
import { learnScreen } from "./screen.tsx";
import { restoreAttempt, rule } from "./store.ts";

export const feature: Feature = {
  activities: [
    {
      id: "learn",
      title: () => t("title"),
      isUnlisted: true,
      screen: learnScreen,
      job: defenceJob,
    },
  ],
  start() {
    restoreAttempt();
    effect(() => {
      if (activity.value?.id === "learn") proofs.fetch(rule.value);
    });
  },
};
