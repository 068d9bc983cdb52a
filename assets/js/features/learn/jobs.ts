// Asks the proof, and past its leaves the solver, for White's defence and for Black's way to win.

import type { ProofStanding, ProvenMove } from "../../../wasm/gomoku_ai.js";
import { BOOK_SIZE } from "../../game/books.ts";
import type { Description } from "../../game/game.ts";
import { ANSWER_MS, type Job, type Work, wait } from "../../game/job.ts";
import { pointName } from "../../game/points.ts";
import { followProof, standingOf } from "../../game/proofs.ts";
import { type Overlay, overlay } from "../../shell/overlay.ts";
import { t } from "./messages/index.ts";
import { type Attempt, awaitsDefence, defend, describeAttempt, FIRST_MOVE } from "./model.ts";
import { attempt, dueReply, setAttempt } from "./store.ts";

export function defenceJob(): Job | null {
  const now = attempt.value;
  const game = describeAttempt(now);
  const standing = awaitsDefence(now) ? standingOf(game) : null;
  if (!standing) return null;
  return {
    key: `defend ${now.reply} ${JSON.stringify(game)}`,
    async run(work) {
      const pause = wait(ANSWER_MS);
      const answer = await stubbornest(game, standing, work);
      if (answer) await pause;
      work.deliver(() => setAttempt(defend(now, answer)));
    },
  };
}

/** Marks a winning move in a position where Black is to move. */
export function showTheWay(position: Attempt): void {
  const game = describeAttempt(position);
  const standing = standingOf(game);
  if (!standing) return;
  overlay.value = {
    status: () => ({ headline: t("looking"), isBusy: true }),
    job: {
      key: `way ${JSON.stringify(game)}`,
      async run(work) {
        const points = await winningPoints(game, standing, work);
        work.deliver(() => (overlay.value = wayOverlay(points)));
      },
    },
  };
}

function wayOverlay(points: number[]): Overlay {
  const [point] = points;
  if (point === undefined)
    return { status: () => ({ headline: t("noWay"), detail: t("noWayDetail") }) };
  const name = pointName(point, BOOK_SIZE);
  return {
    status: () => ({
      headline: t("way", { point: name }),
      detail: t("wayDetail", { others: points.length - 1 }),
    }),
    marks: { hint: { point, isProven: true } },
  };
}

async function winningPoints(
  game: Description,
  standing: ProofStanding,
  work: Work,
): Promise<number[]> {
  if (game.moves.length === 0) return [FIRST_MOVE];
  if (standing.kind === "attack") return standing.moves.map(({ point }) => point);
  const move = await followProof(game, standing, work);
  return move ? [move.point] : [];
}

async function stubbornest(
  game: Description,
  standing: ProofStanding,
  work: Work,
): Promise<ProvenMove | null> {
  const reply = game.moves.length === 1 && game.moves[0] === FIRST_MOVE && dueReply();
  if (reply) return { point: reply.point, winIn: -reply.winIn - 1 };
  if (standing.kind !== "defence") return followProof(game, standing, work);
  const [{ point, winIn }] = standing.moves;
  return winIn === null ? null : { point, winIn };
}
