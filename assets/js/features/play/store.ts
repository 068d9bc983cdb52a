// This tab's game, kept in step with storage and the library.

import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { FIRST_GAME, type Game, newId } from "../../game/game.ts";
import { activity } from "../../shell/navigation.ts";
import { addResult } from "../../shell/player.ts";
import { hasEngineFailed } from "../../shell/runner.ts";
import { settings } from "../../shell/settings.ts";
import { GAME_FORMAT } from "../../storage/game-formats.ts";
import { keep, onMoved, resume } from "../../storage/library/index.ts";
import { tabRecord } from "../../storage/stored.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { isOver, isPaused, newGame, type Table, tableOf } from "./model.ts";
import { ratedResult } from "./rated.ts";
import { seriesSchema } from "./series.ts";

const storedGame = tabRecord(GAME_FORMAT);
/** What goes with the game on the board, and not with its record in the library. */
const storedExtras = tabRecord({
  key: "gomoku.table",
  version: 1,
  schema: v.object({ id: v.string(), focus: v.boolean(), series: v.nullable(seriesSchema) }),
});

export const table = signal(tableOf(FIRST_GAME, false));

export const isOpen = computed(() => activity.value?.id === "play");

/** The AI and the clocks rest while the player is elsewhere, in a dialog, or has paused. */
export const isResting = computed(
  () =>
    !isOpen.value || openDialog.value !== null || hasEngineFailed.value || isPaused(table.value),
);

/** Two people get no spoilers unless they ask for them. */
export function startsInFocus({ mode }: Pick<Game, "mode">): boolean {
  return mode === "twoPlayers" || (mode === "humanVsAi" && settings.peek().focus);
}

export function restoreTable(): void {
  const game = { ...(storedGame.read() ?? FIRST_GAME) };
  resume(game);
  game.id ??= newId();
  const extras = storedExtras.read();
  const { focus, series } =
    extras?.id === game.id ? extras : { focus: startsInFocus(game), series: null };
  table.value = { ...tableOf(game, focus), series };
  onMoved(follow);
}

/** Puts another game on the board, and leaves the library alone. */
export function seat(next: Table): void {
  const { game, focus, series } = next;
  const old = table.peek();
  if (game !== old.game) storedGame.write(game);
  if (game !== old.game || focus !== old.focus) {
    storedExtras.write({ id: game.id ?? "", focus, series });
  }
  table.value = next;
}

export function update(change: (table: Table) => Table): void {
  const [old, next] = [table.peek(), change(table.peek())];
  // Until another move is played, the library keeps the moves that Undo took back.
  const isNew = next.game !== old.game && next.undone.length === 0;
  if (isNew && next.game.moves.length > 0) keep(next.game);
  const result = isNew && !isOver(old.game) ? ratedResult(next.game) : null;
  if (result && next.game.id) addResult({ ...result, id: next.game.id, at: Date.now() });
  seat(next);
}

/** A game that is deleted from the library leaves the board too, or its next move would restore it. */
function follow(from: string, to: string | null): void {
  const { game, undone, focus } = table.peek();
  if (game.id !== from) return;
  const moved = (each: Game) => ({ ...each, id: to ?? undefined });
  seat(
    to === null
      ? tableOf(newGame(game), focus)
      : { ...table.peek(), game: moved(game), undone: undone.map(moved) },
  );
}
