// A path of short lessons, from the first stone to club strength. See docs/lessons.md.

import "./style.css";
import { computed, effect } from "@preact/signals";
import type { Feature } from "../../shell/feature.ts";
import { activity, go, screen } from "../../shell/navigation.ts";
import { t } from "./messages/index.ts";
import { isNewcomer } from "./progress.ts";
import { lessonScreen, replyJob } from "./screen.tsx";
import { enterLesson, place, progress } from "./store.ts";

export { lessonsDone, openLesson } from "./store.ts";

/** Someone whose game has this many stones has chosen to play, and is offered the path no more. */
const FEW_STONES = 6;

export const feature: Feature = {
  activities: [
    {
      id: "lessons",
      title: () => t("title"),
      enter: (_from, item) => enterLesson(item),
      screen: lessonScreen,
      job: replyJob,
    },
  ],
  start() {
    // On a phone, a page that has been scrolled to the path would hide what the lesson says.
    const step = computed(() => place.value.attempt.exercise);
    effect(() => {
      if (activity.value?.id === "lessons" && step.value) scrollTo(0, 0);
    });
    effect(() => {
      if (activity.value?.id !== "play" || !isNewcomer(progress.current.value)) return;
      const stones = screen.value?.game.moves.length ?? 0;
      if (stones >= FEW_STONES) progress.update((old) => ({ ...old, hasPlayed: true }));
    });
  },
  offer(_screen, open) {
    if (open !== "play" || !isNewcomer(progress.current.value)) return null;
    return { id: "lessons", label: t("offer"), run: () => go("lessons") };
  },
};
