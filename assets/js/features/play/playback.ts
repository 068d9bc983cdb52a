// The buttons that run a game between two AIs.

import { hasEngineFailed, hurry } from "../../shell/runner.ts";
import type { Action } from "../../ui/button.tsx";
import { t } from "./messages/index.ts";
import type { Table } from "./model.ts";

type Playback = Table["playback"];

/** Play or Pause, and Step. `hasMore` says whether a move is left to play. */
export function playbackActions(
  playback: Playback,
  hasMore: boolean,
  set: (playback: Playback) => void,
): Action[] {
  const enabled = hasMore && !hasEngineFailed.value;
  const isPlaying = playback === "playing" && enabled;
  return [
    {
      id: "playback",
      label: t(isPlaying ? "pause" : "play"),
      icon: isPlaying ? "pause" : "play",
      enabled,
      run: () => set(isPlaying ? "paused" : "playing"),
    },
    {
      id: "step",
      label: t("step"),
      icon: "step",
      repeats: true,
      enabled,
      // While the AI is thinking, it plays its best move so far.
      run() {
        if (playback !== "paused") hurry();
        set("stepping");
      },
    },
  ];
}
