// What lies over the position on show for a moment: a tap's aim, a hint, a forced win.

import { computed, effect, signal } from "@preact/signals";
import { keyOf, type Outlook, type Point } from "../game/game.ts";
import type { Job } from "../game/job.ts";
import type { Marks, Status } from "./feature.ts";
import { activity, otherFrame, screen } from "./navigation.ts";

/** It takes the place of the activity's status, marks and heatmap, and its job comes first. */
export interface Overlay {
  status(): Status;
  marks?: Marks;
  /** What it has found out about the position. */
  outlook?: Outlook;
  job?: Job;
}

export const overlay = signal<Overlay | null>(null);

/** The point of a first tap, or a forbidden point that is being explained. */
export const aim = signal<Point | null>(null);

export function clearOverlay(): void {
  overlay.value = null;
  aim.value = null;
}

export function dismiss(): void {
  clearOverlay();
  (screen.peek() ?? otherFrame.peek())?.dismiss?.();
}

/** Neither outlasts the position for which it was made. */
export function clearOverlayAtEachPosition(): void {
  const place = computed(() => {
    const shown = screen.value;
    return (
      shown && [activity.value?.id, keyOf(shown.game, shown.ply), shown.game.ending?.by].join()
    );
  });
  effect(() => {
    void place.value;
    clearOverlay();
  });
}
