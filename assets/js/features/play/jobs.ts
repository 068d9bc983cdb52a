// What the engine should be doing for the game: the AI's turn first, and then what is on show.

import { signal } from "@preact/signals";
import { type Analysis, descriptionOf, FULL_STRENGTH, type Game, keyOf } from "../../game/game.ts";
import { ANSWER_MS, type Job, type Work, wait } from "../../game/job.ts";
import { procedureOf } from "../../game/opening.ts";
import { randomSeed } from "../../game/random.ts";
import { namingJob } from "../../game/tactics.ts";
import { settings } from "../../shell/settings.ts";
import { bookMove, knownAdvice, levelMove, playerToMove, searchedMove } from "./ai.ts";
import { moveShareMs } from "./clock.ts";
import { addOpening, goOnInSeries, isAiTurn, playOpening, shownPly } from "./model.ts";
import { openingTurn } from "./opening.ts";
import { outlookJob } from "./outlooks.ts";
import { awaitsProof, provenMove } from "./perfect.ts";
import { nextInSeries } from "./series.ts";
import { isResting, table } from "./store.ts";
import { act, playMove, spentMs } from "./timer.ts";

/** At 1× speed, two AIs take this long over even a forced move, so that it can be followed. */
const WATCHED_TURN_MS = 600;
/** How long a series rests on each result, at 1× speed. */
const RESULT_MS = 3000;

const progress = signal<{ key: string; analysis: Analysis } | null>(null);

/** The running search for the game's next move, so far. */
export function liveSearch(game: Game): Analysis | null {
  return progress.value?.key === keyOf(game) ? progress.value.analysis : null;
}

export function playJob(): Job | null {
  const { game, focus } = table.value;
  const turn = isResting.value ? null : turnJob(game);
  if (turn || focus) return turn;
  // The graph of two AIs needs every position, and the Engine tab those that an AI's move made.
  const others = [...game.moves.keys(), game.moves.length]
    .filter((ply) => game.mode === "aiVsAi" || game.moves[ply - 1]?.analysis)
    .reverse();
  return outlookJob(game, [shownPly(table.value), ...others]) ?? namingJob(game);
}

function turnJob(game: Game): Job | null {
  const { series } = table.value;
  const { thinkTimeMs, speed } = settings.value;
  const pace = game.mode === "aiVsAi" ? speed : 1;
  const job = (kind: string, run: Job["run"]) => ({
    key: `${kind} ${game.id} ${keyOf(game)}`,
    run,
  });

  if (series && nextInSeries(series, game)) {
    return job("series", async ({ deliver }) => {
      await wait(RESULT_MS / pace);
      deliver(() => act(goOnInSeries));
    });
  }
  if (!isAiTurn(game)) return null;
  const procedure = openingTurn(game) && procedureOf(game);
  if (procedure) {
    return job(`open ${procedure.decisions.length}`, async ({ pool, signal, deliver }) => {
      const asked = pool.coach(descriptionOf(game), [{ open: { procedure, seed: randomSeed() } }], {
        signal,
      });
      const [[play]] = await Promise.all([asked, wait(ANSWER_MS / pace)]);
      deliver(() => act((now) => playOpening(now, play)));
    });
  }
  if (game.opening === "even" && game.moves.length === 0) {
    return job("opening", async ({ pool, signal, deliver }) => {
      const task = { evenOpening: { seed: randomSeed() } };
      const [{ points }] = await pool.coach(descriptionOf(game), [task], { signal });
      deliver(() => act((now) => addOpening(now, points)));
    });
  }
  if (awaitsProof(game)) return null;
  // A book that arrives during a search is worth starting again for.
  const timeMs = thinkTimeMs / pace;
  return job(`move ${knownAdvice(game) ? "book" : timeMs}`, (work) => move(game, timeMs, work));
}

async function move(game: Game, wantedMs: number, work: Work): Promise<void> {
  const { playback, focus } = table.value;
  const timeMs = Math.round(Math.min(wantedMs, moveShareMs(game, spentMs(game))));
  const proven = await provenMove(game, work);
  work.signal.throwIfAborted();
  const advice = knownAdvice(game);
  const known = proven ?? (advice && bookMove(advice));
  const isSearched = !known && playerToMove(game).level === FULL_STRENGTH;
  const isWatched = game.mode === "aiVsAi";
  const watchedMs = playback === "playing" ? WATCHED_TURN_MS / settings.value.speed : 0;
  const leastMs = isWatched ? watchedMs : isSearched ? 0 : Math.min(ANSWER_MS, timeMs);
  const pause = wait(Math.min(leastMs, moveShareMs(game, spentMs(game))));

  // No later search will say who was ahead here, and the graph is live.
  if (isWatched && !isSearched && !proven && !focus)
    await outlookJob(game, [game.moves.length])?.run(work);
  const show = (analysis: Analysis) =>
    work.deliver(() => (progress.value = { key: keyOf(game), analysis }));
  const found =
    known ?? (await (isSearched ? searchedMove(game, work, timeMs, show) : levelMove(game, work)));
  await pause;
  work.deliver(() => {
    playMove(found);
    progress.value = null;
  });
}
