import { signal } from "@preact/signals";
import * as v from "valibot";
import {
  descriptionOf,
  FIRST_GAME,
  type Game,
  gameFrom,
  isHuman,
  keyOf,
  sideAt,
} from "../../game/game.ts";
import type { Job } from "../../game/job.ts";
import { legalGame } from "../../storage/game-formats.ts";
import { tabRecord } from "../../storage/stored.ts";
import { addOwnPuzzles } from "../puzzles/index.ts";
import { isComplete, type Session, sessionOf, withFinding } from "./model.ts";

/** Only the game is stored. After a reload it is reviewed again, which takes seconds. */
const stored = tabRecord({
  key: "gomoku.review",
  version: 1,
  schema: v.object({ game: legalGame, origin: v.string() }),
});

export const session = signal(sessionOf(FIRST_GAME, ""));

export function update(change: (session: Session) => Session): void {
  session.value = change(session.peek());
}

/** Tells whether there is a game to review. */
export function restoreReview(): boolean {
  const last = session.peek().origin ? null : stored.read();
  if (last) session.value = sessionOf(last.game, last.origin);
  return session.peek().origin !== "";
}

/** What is already known of the same moves is kept. */
export function startReview(source: Game, origin: string): void {
  const { mode, humanSide, ending, info } = source;
  const game = { ...gameFrom(descriptionOf(source), mode), humanSide, ending, info };
  stored.write({ game, origin });
  update((old) =>
    keyOf(old.game) === keyOf(game)
      ? { ...old, game, origin, isRunning: true }
      : sessionOf(game, origin),
  );
}

/** It goes from the end of the game back, since each move's verdict needs all the later ones. */
export function reviewJob(): Job | null {
  const { game, findings, isRunning } = session.value;
  if (!isRunning || isComplete(session.value)) return null;
  return {
    key: `review ${keyOf(game)}`,
    async run({ pool, signal, deliver }) {
      const plies = [...findings.keys()].filter((ply) => findings[ply] === null).reverse();
      const tasks = plies.map((examine) => ({ examine }));
      const receive = (index: number, finding: NonNullable<Session["findings"][number]>) =>
        deliver(() => {
          if (session.peek().findings[plies[index]] !== null) return;
          update((now) => withFinding(now, plies[index], finding));
          if (isComplete(session.peek())) collectMissedWins(session.peek());
        });
      const all = await pool.coach(descriptionOf(game), tasks, { signal, onResult: receive });
      for (const [index, finding] of all.entries()) receive(index, finding);
    },
  };
}

function collectMissedWins({ game, review }: Session): void {
  const missed = (review?.moves ?? []).flatMap((judgement, ply) =>
    judgement?.missedWin && isHuman(game, sideAt(game, ply)) ? [{ game, ply }] : [],
  );
  addOwnPuzzles(missed);
}
