// Which activity is open. The address decides, so that a reload and Back both work.

import { batch, computed, signal } from "@preact/signals";
import { closeDialog } from "../ui/dialog.tsx";
import type { Activity, Frame, Screen } from "./feature.ts";
import { t } from "./messages/index.ts";

/** Empty until the rules have loaded. */
export const activities = signal<Activity[]>([]);
export const activity = signal<Activity | null>(null);
export const screen = computed<Screen | null>(() => activity.value?.screen?.() ?? null);
export const otherFrame = computed<Frame | null>(() => activity.value?.frame?.() ?? null);

let openItem = "";

/** The name of the game that is open. */
export function pageTitle(): string {
  return activity.value?.frame ? activity.value.title() : t("title");
}

/** A place is an activity's id, or `id/item`. */
export function addressOf(place: string): string {
  const isHome = place === activities.peek()[0]?.id;
  return location.pathname + location.search + (isHome ? "" : `#${place}`);
}

/** Opens an activity. With `replace`, Back does not return to the address that it leaves. */
export function go(place: string, { replace = false } = {}): void {
  const isHere = place === [activity.peek()?.id, openItem].filter(Boolean).join("/");
  history[replace || isHere ? "replaceState" : "pushState"](null, "", addressOf(place));
  followAddress();
}

/** Goes to the item of an activity that a pasted link names, and tells whether it names one. */
export function followLink(text: string): boolean {
  const [, id, item] = /^\s*https?:[^\s#]+#([\w-]+)\/(\S*)\s*$/.exec(text) ?? [];
  const isKnown = activities.peek().some((each) => each.id === id);
  if (isKnown) {
    closeDialog();
    go(`${id}/${item}`);
  }
  return isKnown;
}

/** The whole address of a place, to send to someone. */
export function linkTo(place: string): string {
  return `${location.origin}${location.pathname}#${place}`;
}

export function startNavigation(all: Activity[]): void {
  activities.value = all;
  addEventListener("popstate", followAddress);
}

/** An address that names no activity, such as a link to a game, leaves the open one open. */
export function followAddress(): void {
  const all = activities.peek();
  const [name, item = ""] = location.hash.slice(1).split("/");
  const named = name ? all.find(({ id }) => id === name) : all[0];
  const next = named ?? activity.peek() ?? all[0];
  if (next === activity.peek() && (!named || item === openItem)) return;
  openItem = named ? item : "";
  batch(() => {
    closeDialog();
    // A position that is still being edited is not handed on.
    const from = screen.peek();
    const instead = next.enter?.(from?.edit?.brush || from?.isSealed ? null : from, openItem);
    if (instead) go(instead, { replace: true });
    else activity.value = next;
  });
}
