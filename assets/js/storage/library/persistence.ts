// A browser may erase a site's data to make room, or after a week with no visit, unless it has
// granted persistent storage.

import { signal } from "@preact/signals";

/** Null until the browser has answered. */
export const isPersistent = signal<boolean | null>(null);

let hasAsked = false;

export async function checkPersistence(): Promise<void> {
  isPersistent.value = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

/** Firefox puts the question to the player. Other browsers decide for themselves. */
function wouldPrompt(): boolean {
  return navigator.userAgent.includes("Firefox/");
}

export async function askForPersistence(): Promise<void> {
  hasAsked = true;
  isPersistent.value = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** For when a game has been stored. It asks once a visit, and never interrupts with a prompt. */
export function askQuietly(): void {
  if (!hasAsked && !wouldPrompt()) void askForPersistence();
}
