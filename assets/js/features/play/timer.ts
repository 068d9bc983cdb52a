// Times the turn under way. Its time is stored as it passes, so a reload gives none back.

import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { type Game, type Move, sideAt } from "../../game/game.ts";
import { count } from "../../game/schema.ts";
import { tabRecord } from "../../storage/stored.ts";
import { bankedMs, hasClockStarted } from "./clock.ts";
import { isCopy, watchForCopies } from "./copies.ts";
import { addMove, isAiTurn, isOver, loseOnTime, type Table } from "./model.ts";
import { isResting, table, update } from "./store.ts";

const TICK_MS = 200;
/** A hidden tab still ticks once a second. After a longer gap, the browser must have been suspended. */
const SUSPENDED_MS = 1500;
/** Games that were left in mid-turn may be opened again from the library. */
const REMEMBERED_GAMES = 20;

const schema = v.array(v.object({ id: v.string(), ply: count, spentMs: v.number() }));
const storedTurns = tabRecord({ key: "gomoku.clocks", version: 1, schema });
const turns = signal<v.InferOutput<typeof schema>>([]);

/** When the running clock was last read, or null while it is stopped. */
let readAt: number | null = null;

/** How long the turn under way has taken. */
export function spentMs({ id, moves }: Game): number {
  return turns.value.find((turn) => turn.id === id && turn.ply === moves.length)?.spentMs ?? 0;
}

export function runClock(): void {
  turns.value = storedTurns.read() ?? [];
  const isRunning = computed(() => !isResting.value && !isCopy.value && isTimed(table.value.game));
  watchForCopies();
  effect(() => {
    if (!isRunning.value) return;
    readAt = performance.now();
    const timer = setInterval(tick, TICK_MS);
    return () => {
      clearInterval(timer);
      tick();
      readAt = null;
    };
  });
  addEventListener("pagehide", tick);
  // The browser may keep a page that the player has left, and bring it back with Back.
  addEventListener("pageshow", () => (readAt &&= performance.now()));
}

/** Changes the game, once the time until now has been charged to the turn that it ends. */
export function act(change: (table: Table) => Table): void {
  tick();
  const before = table.peek().game;
  update(change);
  const { id, moves } = table.peek().game;
  // After Undo the same ply may come again, with none of its time spent.
  if (before.clock && id === before.id && moves.length !== before.moves.length) {
    setTurns(turns.peek().filter((turn) => turn.id !== id));
  }
}

export function playMove(move: Move): void {
  act((now) => addMove(now, move, spentMs(now.game)));
}

function setTurns(all: v.InferOutput<typeof schema>): void {
  turns.value = all;
  storedTurns.write(all);
}

function isTimed(game: Game): boolean {
  return hasClockStarted(game) && !isOver(game);
}

function tick(): void {
  const { game } = table.peek();
  if (readAt === null || !isTimed(game)) return;
  const elapsedMs = performance.now() - readAt;
  readAt += elapsedMs;
  // A person may go on thinking while the browser sleeps, but the AI cannot.
  if (elapsedMs > SUSPENDED_MS && isAiTurn(game)) return;
  const spent = spentMs(game) + elapsedMs;
  const hasFallen = spent >= bankedMs(game, sideAt(game, game.moves.length));
  // Undoing a loss on time gives the whole turn back.
  const turn = { id: game.id ?? "", ply: game.moves.length, spentMs: hasFallen ? 0 : spent };
  const others = turns.peek().filter(({ id }) => id !== turn.id);
  setTurns([turn, ...others].slice(0, REMEMBERED_GAMES));
  if (hasFallen) update(loseOnTime);
}
