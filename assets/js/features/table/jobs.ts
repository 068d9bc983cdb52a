// What the engine should be doing: the AI's move first, and then a look at the position on show.

import type { MergingPool } from "../../engine/merging-pool.js";
import { FULL_STRENGTH } from "../../game/game.ts";
import { ANSWER_MS, type Job, type Work, wait } from "../../game/job.ts";
import { randomSeed } from "../../game/random.ts";
import { openDialog, settings } from "../more-games/kit.ts";
import type { Player, Search } from "./kind.ts";
import {
  addMove,
  gameAt,
  isAiTurn,
  isPaused,
  keyOf,
  moverOf,
  type Shown,
  shownOn,
} from "./model.ts";
import type { Purpose } from "./searches.ts";
import type { Store } from "./store.ts";

type Pool = MergingPool<unknown>;

const ONLOOKER: Player = { level: FULL_STRENGTH, style: "balanced" };
/** A look serves the outlook and the hint. At 1× speed, it is also the least time of a watched move. */
const LOOK_MS = 600;
/** A lower level is limited by its work, and only a very slow device meets this. */
const LEVEL_MS = 20_000;
/** Once a worker has found a mate, the others get as long again, and this, to find a shorter one. */
const SETTLING_MS = 300;

export function tableJob(store: Store): Job<Pool> | null {
  const { table, kind, searches } = store;
  const { game } = table;
  if (isAiTurn(table) && !isPaused(table) && !openDialog.value) {
    const { thinkTimeMs, speed } = settings.value;
    const pace = game.mode === "aiVsAi" ? speed : 1;
    const key = `choice ${game.id} ${thinkTimeMs} ${pace} ${game.moves.join(" ")}`;
    return { key, run: (work) => move(store, thinkTimeMs / pace, pace, work) };
  }
  const shown = shownOn(table);
  const isWanted = !table.focus || searches.isHinted(shown);
  if (!isWanted || searches.hasLook(shown) || !moverOf(kind, gameAt(shown))) return null;
  return {
    key: `look ${game.id} ${keyOf(shown)}`,
    run: async (work) => void (await search(store, "look", shown, ONLOOKER, LOOK_MS, work)),
  };
}

async function move(store: Store, timeMs: number, pace: number, work: Work<Pool>): Promise<void> {
  const { game, focus } = store.table;
  const shown = { game, ply: game.moves.length };
  const player = game.players[store.kind.standing(game).toMove];
  const [isWatched, isFull] = [game.mode === "aiVsAi", player.level === FULL_STRENGTH];
  const pause = wait(isWatched ? LOOK_MS / pace : Math.min(ANSWER_MS, timeMs));
  // No later search will say who was ahead here.
  if (isWatched && !isFull && !focus) {
    await search(store, "look", shown, ONLOOKER, LOOK_MS / pace / 2, work);
  }
  const { best } = await search(store, "choice", shown, player, isFull ? timeMs : LEVEL_MS, work);
  await pause;
  work.deliver(() => store.update((table) => addMove(table, best)));
}

async function search(
  { kind, searches }: Store,
  purpose: Purpose,
  shown: Shown,
  { level, style }: Player,
  timeMs: number,
  { pool, signal, deliver }: Work<Pool>,
): Promise<Search> {
  const game = gameAt(shown);
  const [side, isRough] = [kind.standing(game).toMove, level < FULL_STRENGTH];
  const convert = (report: unknown) => ({ ...kind.toSearch(report, isRough), side, isRough });
  const question = kind.question(game, style);
  // A job may be cancelled in the middle of a change of state, so its report is withdrawn later.
  const withdraw = () => queueMicrotask(() => searches.progress(purpose, shown, null));
  signal.addEventListener("abort", withdraw);
  // Without a seed, chess does not vary its openings, and so hints at the move that it thinks best.
  const seed = purpose === "choice" ? randomSeed() : 0;
  let endsAtMs = Infinity;
  const report = await pool.search(
    question.game,
    { ...question.options, level, timeMs, seed },
    {
      // One worker plays a lower level, so that it is the same opponent on every device.
      shares: isRough ? 1 : pool.size,
      signal,
      onProgress(progress) {
        const live = convert(progress);
        deliver(() => searches.progress(purpose, shown, live));
        if (live.isSettled) endsAtMs = Math.min(endsAtMs, 2 * live.timeMs + SETTLING_MS);
        if (live.timeMs >= endsAtMs) pool.finish();
      },
    },
  );
  const found = convert(report);
  deliver(() => {
    searches.progress(purpose, shown, found);
    searches.finish(purpose, shown, found);
  });
  return found;
}
