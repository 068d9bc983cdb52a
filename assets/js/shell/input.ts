// What a point of the board, or a key anywhere on the page, does to the screen.

import type { Point } from "../game/game.ts";
import { foulAt, positionOf } from "../game/position.ts";
import type { Controls, Screen } from "./feature.ts";
import { otherFrame, screen } from "./navigation.ts";
import { aim, dismiss } from "./overlay.ts";
import { canPlay } from "./scene.ts";

/** Controls that have their own use for the keys. */
const KEY_USERS = "select, textarea, input:not([type=checkbox]), dialog, :popover-open";

/** A finger aims with its first tap, and plays with a second on the same point. */
export function choosePoint(shown: Screen, point: Point | null, isTouch: boolean): void {
  if (point === null) dismiss();
  else if (shown.edit) shown.edit.touch(point);
  else if (canPlay(shown, point) && (!isTouch || aim.value === point)) shown.play?.(point);
  else if (canPlay(shown, point) || foulAt(positionOf(shown.game, shown.ply), point)) {
    aim.value = point;
  } else dismiss();
}

export function listenForShortcuts(): void {
  document.addEventListener("keydown", (event) => {
    const isTaken = event.target instanceof Element && event.target.closest(KEY_USERS);
    const shown = screen.peek() ?? otherFrame.peek();
    const run = shown && !isTaken && !event.defaultPrevented && shortcut(event, shown);
    if (!run || document.querySelector(":popover-open")) return;
    event.preventDefault();
    run();
  });
}

function shortcut(event: KeyboardEvent, shown: Controls): (() => void) | undefined {
  const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (altKey) return undefined;
  if (ctrlKey || metaKey) {
    const id = { z: shiftKey ? "redo" : "undo", y: "redo" }[key.toLowerCase()];
    const action = [...shown.actions, ...shown.menu].find((action) => action.id === id);
    return action?.enabled === false ? undefined : action?.run;
  }
  if (key === "Escape") return dismiss;
  const ply = { ArrowLeft: shown.ply - 1, ArrowRight: shown.ply + 1, Home: 0, End: Infinity }[key];
  return ply === undefined || shiftKey ? undefined : () => shown.showPly?.(ply);
}
