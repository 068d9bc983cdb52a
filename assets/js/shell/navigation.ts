// Which activity is open. The address decides, so that a reload and Back both work.

import { batch, computed, signal } from "@preact/signals";
import { closeDialog } from "../ui/dialog.tsx";
import type { Activity, Screen } from "./feature.ts";

/** Empty until the rules have loaded. */
export const activities = signal<Activity[]>([]);
export const activity = signal<Activity | null>(null);
export const screen = computed<Screen | null>(() => activity.value?.screen?.() ?? null);

export function addressOf(id: string): string {
  const isHome = id === activities.peek()[0]?.id;
  return location.pathname + location.search + (isHome ? "" : `#${id}`);
}

/** Opens an activity. With `replace`, Back does not return to the address that it leaves. */
export function go(id: string, { replace = false } = {}): void {
  const isHere = id === activity.peek()?.id;
  history[replace || isHere ? "replaceState" : "pushState"](null, "", addressOf(id));
  followAddress();
}

export function startNavigation(all: Activity[]): void {
  activities.value = all;
  addEventListener("popstate", followAddress);
}

/** An address that names no activity, such as a link to a game, leaves the open one open. */
export function followAddress(): void {
  const all = activities.peek();
  const named = location.hash ? all.find(({ id }) => location.hash === `#${id}`) : all[0];
  const next = named ?? activity.peek() ?? all[0];
  if (next === activity.peek()) return;
  batch(() => {
    closeDialog();
    // A position that is still being edited is not handed on.
    const from = screen.peek();
    const instead = next.enter?.(from?.edit ? null : from);
    if (instead) go(instead, { replace: true });
    else activity.value = next;
  });
}
