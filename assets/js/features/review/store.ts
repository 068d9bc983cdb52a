import { computed, effect, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { descriptionOf, FIRST_GAME, type Game, gameFrom, keyOf, sideAt } from "../../game/game.ts";
import { procedureOf } from "../../game/opening.ts";
import { side } from "../../game/schema.ts";
import { coachLevel, ownSide } from "../../shell/player.ts";
import { legalGame } from "../../storage/game-formats.ts";
import { tabRecord } from "../../storage/stored.ts";
import { addOwnPuzzles } from "../puzzles/index.ts";
import { isReviewed, reviewOf, saveReview } from "./findings.ts";
import { type Session, sessionOf, showError } from "./model.ts";

/** The findings are saved with the game, in the library. */
const stored = tabRecord({
  key: "gomoku.review",
  version: 1,
  schema: v.object({ game: legalGame, origin: v.string(), side: v.optional(v.nullable(side)) }),
});

export const session = signal(sessionOf(FIRST_GAME, "", null));

const game = computed(() => session.value.game);
export const isComplete = computed(() => isReviewed(game.value));
export const level = computed(() => coachLevel(game.value));
export const review = computed(() => reviewOf(game.value, level.value));
export const judgement = computed(() => review.value.moves[session.value.move - 1] ?? null);

export function update(change: (session: Session) => Session): void {
  session.value = change(session.peek());
}

/** Tells whether there is a game to review. */
export function restoreReview(): boolean {
  const last = session.peek().origin ? null : stored.read();
  if (last) session.value = sessionOf(last.game, last.origin, last.side ?? ownSide(last.game));
  return session.peek().origin !== "";
}

export function startReview(source: Game, origin: string): void {
  const { id, mode, humanSide, players, opening, ending, info } = source;
  const { rule: openingRule, decisions } = procedureOf(source) ?? {};
  const kept = { id, humanSide, players, opening, openingRule, decisions, ending, info };
  const game = { ...gameFrom(descriptionOf(source), mode), ...kept };
  const old = session.peek();
  const isSame = keyOf(old.game) === keyOf(game);
  const side = ownSide(game) ?? (isSame ? old.side : null);
  stored.write({ game, origin, side });
  session.value = sessionOf(game, origin, side);
  saveReview(game);
}

/** The player says which side was theirs, and so whose missed wins become puzzles. */
export function chooseSide(side: Session["side"]): void {
  update((now) => ({ ...now, side }));
  const { game, origin } = session.peek();
  stored.write({ game, origin, side });
  collectMissedWins();
}

/** A finished review brings up the losing move, unless the player is looking at another. Their own
 * missed wins become puzzles. */
export function watchReview(): void {
  effect(() => {
    if (!game.value.moves.length || !isComplete.value) return;
    untracked(() => {
      const { losingMove: move, moves } = review.value;
      const loser = move && moves[move - 1];
      const isAtEnd = session.value.move === game.value.moves.length;
      if (move && loser && isAtEnd) update((now) => showError(now, move, loser));
      collectMissedWins();
    });
  });
}

function collectMissedWins(): void {
  const { game, side } = session.peek();
  if (!isComplete.peek()) return;
  const isOwnMiss = (ply: number) =>
    review.peek().moves[ply]?.missedWin && sideAt(game, ply) === side;
  addOwnPuzzles([...game.moves.keys()].filter(isOwnMiss).map((ply) => ({ game, ply })));
}
