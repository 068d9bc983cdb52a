// What the player has achieved. All tabs share it, and it goes into the library's backup.

import { decode, encode, type Format } from "./format.ts";
import { type SharedValue, sharedValue } from "./stored.ts";

const kinds = new Map<string, { text(): string; restore(text: string): boolean }>();

/**
 * `merge` joins a backup's value to the present one. It must lose no achievement of either, and
 * restoring the same backup twice must change nothing more.
 */
export function progressValue<T>(
  format: Format<T>,
  initial: T,
  merge: (present: T, restored: T) => T,
): SharedValue<T> {
  const value = sharedValue(format, initial);
  kinds.set(format.key, {
    text: () => encode(format, value.current.peek()),
    restore(text) {
      const restored = decode(format, text);
      if (restored !== null) value.update((present) => merge(present, restored));
      return restored !== null;
    },
  });
  return value;
}

/** The stored text of each kind of progress, by its key. */
export function allProgress(): Record<string, string> {
  return Object.fromEntries([...kinds].map(([key, kind]) => [key, kind.text()]));
}

/** Tells whether all of it could be read. The rest is damaged, or from a newer version. */
export function restoreProgress(texts: Record<string, string>): boolean {
  const results = Object.entries(texts).map(([key, text]) => kinds.get(key)?.restore(text));
  return results.every(Boolean);
}
