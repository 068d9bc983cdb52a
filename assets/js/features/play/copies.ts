// A tab holds a lock on its timed game, by which a later tab knows that it has only a copy.

import { computed, effect, signal } from "@preact/signals";
import { table } from "./store.ts";

/** True while another tab has the same game and this one is untouched, so that its flag must not fall. */
export const isCopy = signal(false);

export function watchForCopies(): void {
  const timedId = computed(() => table.value.game.clock && table.value.game.id);
  effect(() => {
    if (!timedId.value) return;
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    navigator.locks
      ?.request(`gomoku clock ${timedId.value}`, { ifAvailable: true }, (lock) => {
        isCopy.value = lock === null;
        return released;
      })
      // Where storage is blocked, locks are too, and no tab can have inherited a game.
      .catch(() => {});
    return release;
  });
  for (const input of ["pointerdown", "keydown"]) {
    addEventListener(input, () => (isCopy.value = false), true);
  }
}
