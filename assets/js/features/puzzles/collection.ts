// Choosing a puzzle from the collection, whose parts are fetched only as they are needed.

import type { Rule } from "../../game/game.ts";
import { anyOf } from "../../game/random.ts";
import { dueIds, hasMet, type Progress, ratingOf } from "./progress.ts";
import { PARTS, type Puzzle, parsePuzzles, partOf, type RatedPuzzle } from "./puzzle.ts";

/** The rules that the collection has puzzles for. */
export const PUZZLE_RULES: Rule[] = ["freestyle", "standard", "renju"];

/** A puzzle this near the target will do, and no further part is fetched. */
const NEAR = 100;

const DAILY_RATINGS = { least: 900, most: 1500 };

export class Collection {
  readonly #parts = new Map<number, RatedPuzzle[]>();

  constructor(private readonly readPart: (part: number) => Promise<string>) {}

  /** Like the other choices, it rejects if a part that it needs cannot be read. */
  async withId(id: string): Promise<Puzzle | undefined> {
    const part = partOf(id);
    return part === null ? undefined : (await this.#part(part)).find((puzzle) => puzzle.id === id);
  }

  /** The same for every player. */
  async daily(day: number): Promise<Puzzle> {
    const { least, most } = DAILY_RATINGS;
    const puzzles = (await this.#part(day % PARTS))
      .filter(({ rating }) => least <= rating && rating <= most)
      .sort((a, b) => Number.parseInt(a.id, 16) - Number.parseInt(b.id, 16));
    return puzzles[Math.floor(day / PARTS) % puzzles.length];
  }

  /** The first failed puzzle that is due, and is not among the ids in `skipped`. */
  async due(progress: Progress, skipped: string[], now: number): Promise<Puzzle | undefined> {
    for (const id of dueIds(progress, now).filter((each) => !skipped.includes(each))) {
      const puzzle = progress.own.find((own) => own.id === id) ?? (await this.withId(id));
      if (puzzle) return puzzle;
    }
    return undefined;
  }

  /** A puzzle of the player's choice. `skipped` has the ids that were left, the latest last. */
  async next(progress: Progress, skipped: string[], now: number): Promise<Puzzle | undefined> {
    if (progress.theme === "own") return nextOwn(progress, skipped);
    const due = progress.theme === "all" ? await this.due(progress, skipped, now) : undefined;
    return due ?? this.#near(progress, skipped);
  }

  /** Once the player has met all the chosen puzzles, they come round again. */
  async #near(progress: Progress, skipped: string[]): Promise<Puzzle | undefined> {
    const { rating, deviation } = ratingOf(progress);
    // Aiming a deviation low gives a newcomer an easy start.
    const distance = (puzzle: RatedPuzzle) => Math.abs(puzzle.rating - rating + deviation);
    const chosen = () =>
      [...this.#parts.values()].flat().filter((puzzle) => isChosen(puzzle, progress));
    for (;;) {
      const fresh = chosen().filter(({ id }) => !hasMet(progress, id) && !skipped.includes(id));
      const near = fresh.filter((puzzle) => distance(puzzle) <= NEAR);
      if (near.length > 0) return anyOf(near);
      const missing = [...Array(PARTS).keys()].filter((part) => !this.#parts.has(part));
      if (missing.length === 0) {
        return (
          fresh.sort((a, b) => distance(a) - distance(b))[0] ??
          anyOf(chosen().filter(({ id }) => id !== skipped.at(-1)))
        );
      }
      await this.#part(anyOf(missing));
    }
  }

  async #part(part: number): Promise<RatedPuzzle[]> {
    const puzzles = this.#parts.get(part) ?? parsePuzzles(await this.readPart(part));
    this.#parts.set(part, puzzles);
    return puzzles;
  }
}

/** Only Renju has forbidden points. */
export function chosenRule({ rule, theme }: Progress): Rule {
  return theme === "forbidden" ? "renju" : rule;
}

function isChosen({ position, themes }: RatedPuzzle, progress: Progress): boolean {
  const hasTheme = progress.theme === "all" || themes.some((theme) => theme === progress.theme);
  return hasTheme && position.rule === chosenRule(progress);
}

/** The first unsolved one after that which was left last. They are of any rule. */
function nextOwn({ own, solved }: Progress, skipped: string[]): Puzzle | undefined {
  const next = own.findIndex(({ id }) => id === skipped.at(-1)) + 1;
  const queue = [...own.slice(next), ...own.slice(0, next)];
  return queue.find(({ id }) => !solved[id] && id !== skipped.at(-1)) ?? queue[0];
}
