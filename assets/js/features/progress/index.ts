// The player's ratings, and what their games say about them.

import "./style.css";
import type { Feature } from "../../shell/feature.ts";
import { t } from "./messages/index.ts";
import { ProgressPage } from "./page.tsx";
import { nextReviewJob } from "./store.ts";

export const feature: Feature = {
  activities: [{ id: "progress", title: () => t("title"), Page: ProgressPage }],
  idleJob: nextReviewJob,
};
