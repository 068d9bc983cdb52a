// Sets up a position for the analysis board, which is left as it is until Done.

import "./style.css";
import { effect } from "@preact/signals";
import type { Feature } from "../../shell/feature.ts";
import { activity, go } from "../../shell/navigation.ts";
import { notify, withdrawNotice } from "../../ui/notices.tsx";
import { t } from "./messages/index.ts";
import { editorScreen } from "./screen.tsx";
import { isChanged, original, restoreDraft, startEditing } from "./store.ts";

const ID = "set-up";

export const feature: Feature = {
  activities: [
    {
      id: ID,
      title: () => t("setUp"),
      isUnlisted: true,
      enter: () => (original.peek() ? undefined : "analysis"),
      screen: editorScreen,
    },
  ],
  start() {
    restoreDraft();
    effect(() => {
      const action = { label: () => t("resume"), run: () => go(ID) };
      if (activity.value?.id === ID || !isChanged()) withdrawNotice(ID);
      else notify({ id: ID, text: () => t("unfinished"), action });
    });
  },
  menu: (screen, id) =>
    id === "analysis" ? [{ id: ID, label: t("setUp"), run: () => startEditing(screen) }] : [],
};
