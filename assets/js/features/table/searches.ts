// What the engine has found in the positions of the game on the board. None of it is stored.

import { signal } from "../more-games/kit.ts";
import type { Search } from "./kind.ts";
import { keyOf, type Shown } from "./model.ts";

/** An outlook from this many moves ago stands in until the position has its own. */
const STALE_PLIES = 2;

/** A search for the move after `ply` others. */
export interface PlacedSearch {
  ply: number;
  search: Search;
}

/** "choice" is an AI's search for its move, and "look" a short one at full strength. */
export type Purpose = "choice" | "look";

export class Searches {
  readonly #found = signal(new Map<string, Search>());
  readonly #running = signal<{ key: string; search: Search } | null>(null);
  readonly #hinted = signal<string | null>(null);

  clear(): void {
    this.#found.value = new Map();
    this.#running.value = this.#hinted.value = null;
  }

  progress(purpose: Purpose, shown: Shown, search: Search | null): void {
    this.#running.value = search && { key: keyFor(purpose, shown), search };
  }

  finish(purpose: Purpose, shown: Shown, search: Search): void {
    this.#found.value = new Map(this.#found.peek()).set(keyFor(purpose, shown), search);
  }

  hasLook(shown: Shown): boolean {
    return this.#found.value.has(keyFor("look", shown));
  }

  setHint(shown: Shown | null): void {
    this.#hinted.value = shown && keyOf(shown);
  }

  isHinted(shown: Shown): boolean {
    return this.#hinted.value === keyOf(shown);
  }

  /** A hint, or the AI's running search in the position on show, or else the one that chose its last move. */
  featured(shown: Shown): PlacedSearch | null {
    const { game, ply } = shown;
    const now = this.isHinted(shown) ? this.#get("look", shown) : this.#live("choice", shown);
    if (now) return { ply, search: now };
    const last = ply > 0 && this.#found.value.get(keyFor("choice", { game, ply: ply - 1 }));
    return last && last.best === game.moves[ply - 1] ? { ply: ply - 1, search: last } : null;
  }

  /** The latest search at full strength that says who is ahead in the position. */
  estimate({ game, ply: last }: Shown): Search | null {
    for (let ply = last; ply >= Math.max(last - STALE_PLIES, 0); ply--) {
      const choice = this.#get("choice", { game, ply });
      const search = choice?.isRough === false ? choice : this.#get("look", { game, ply });
      if (search) return search;
    }
    return null;
  }

  #get(purpose: Purpose, shown: Shown): Search | undefined {
    return this.#live(purpose, shown) ?? this.#found.value.get(keyFor(purpose, shown));
  }

  #live(purpose: Purpose, shown: Shown): Search | undefined {
    const running = this.#running.value;
    return running?.key === keyFor(purpose, shown) ? running.search : undefined;
  }
}

function keyFor(purpose: Purpose, shown: Shown): string {
  return `${purpose} ${keyOf(shown)}`;
}
