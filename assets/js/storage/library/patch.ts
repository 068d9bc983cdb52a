// The difference between two texts, small enough for Web Storage however long they are.

import * as v from "valibot";
import { count } from "../../game/schema.ts";

/** It keeps `head` and `tail` characters at the ends of the text with the fingerprint `base`. */
export const patchSchema = v.object({
  base: v.string(),
  head: count,
  tail: count,
  middle: v.string(),
});
export type Patch = v.InferOutput<typeof patchSchema>;

export function patchBetween(from: string, to: string): Patch {
  const most = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < most && from[head] === to[head]) head++;
  while (head + tail < most && from[from.length - 1 - tail] === to[to.length - 1 - tail]) tail++;
  return { base: fingerprint(from), head, tail, middle: to.slice(head, to.length - tail) };
}

/** Applies the patch that was made from `text`. Gives null if none was. */
export function applyPatch(text: string, patches: Patch[]): string | null {
  const base = fingerprint(text);
  const patch = patches.find((each) => each.base === base);
  if (!patch) return null;
  return text.slice(0, patch.head) + patch.middle + text.slice(text.length - patch.tail);
}

/** A closing page cannot wait for `crypto.subtle`. */
export function fingerprint(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++)
    hash = (Math.imul(hash, 92_821) + text.charCodeAt(at)) | 0;
  return `${text.length}:${hash}`;
}
