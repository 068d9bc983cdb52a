// The drawing tools. While one is in hand, a point of the board takes a mark and not a stone.

import { signal } from "@preact/signals";
import type { Point } from "../../game/game.ts";
import { type Mark, marksIn, SHAPES, toggleMark, withoutMarks } from "../../game/marks.ts";
import type { Property } from "../../game/tree.ts";
import { DOUBLE_MS } from "../../ui/double-click.ts";
import { changeProperties, type Place } from "./model.ts";
import type { DeskStore } from "./store.ts";

export const TOOLS = [...SHAPES, "label", "arrow", "eraser"] as const;
export type Tool = (typeof TOOLS)[number];

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

export const isDrawing = signal(false);
export const tool = signal<Tool>("triangle");
/** Without it, each label is the next letter that the position lacks. */
export const labelText = signal("");
/** The first end of an arrow. It does not outlast its position. */
const tail = signal<{ place: Place; point: Point } | null>(null);

let lastTouch = { point: -1, at: 0 };

export function tailAt(place: Place): Point | null {
  return tail.value?.place === place ? tail.value.point : null;
}

export function dropTail(): void {
  tail.value = null;
}

export function touch(store: DeskStore, point: Point): void {
  // The board passes on both taps of a double, and the second would take the mark away again.
  const isDouble = point === lastTouch.point && performance.now() - lastTouch.at < DOUBLE_MS;
  lastTouch = { point, at: performance.now() };
  if (isDouble) return;
  const place = store.desk.peek().present;
  const [kind, from, { size }] = [tool.peek(), tailAt(place), place.game];
  const change = (to: (old: Property[]) => Property[]) =>
    store.update((desk) => changeProperties(desk, to));
  dropTail();
  if (kind === "eraser") {
    const touches = (mark: Mark) => mark.point === point || ("to" in mark && mark.to === point);
    change((old) => withoutMarks(old, size, touches));
  } else if (kind === "label") {
    const label = (old: Property[]) =>
      labelText.peek().trim() || letterFor(marksIn(old, size), point);
    change((old) => toggleMark(old, { kind, point, text: label(old) }, size));
  } else if (kind !== "arrow") change((old) => toggleMark(old, { kind, point }, size));
  else if (from === null) tail.value = { place, point };
  else if (from !== point) change((old) => toggleMark(old, { kind, point: from, to: point }, size));
}

/** A point that has a label gets the same again, which takes it away. */
function letterFor(marks: Mark[], point: Point): string {
  const labels = marks.filter((mark) => mark.kind === "label");
  const isFree = (text: string) => labels.every((label) => label.text !== text);
  const own = labels.find((label) => label.point === point);
  return own?.text ?? LETTERS.find(isFree) ?? String(labels.length + 1);
}
