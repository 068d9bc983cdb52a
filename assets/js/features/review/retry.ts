// Try again: the player looks for a better move than the one that was played.

import type { Judgement } from "../../../wasm/gomoku_ai.js";
import { descriptionOf, gameAt, keyOf, sideAt } from "../../game/game.ts";
import { ANSWER_MS, type Job, wait } from "../../game/job.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { pointName } from "../../game/points.ts";
import type { Screen, Status } from "../../shell/feature.ts";
import { t as uiT } from "../../ui/messages/index.ts";
import { hintAction } from "../coach/index.ts";
import { describeCause } from "./causes.ts";
import { t } from "./messages/index.ts";
import { type Session, showError, showMove } from "./model.ts";
import { judgement, level, session, update } from "./store.ts";

export function retryScreen(now: Session, error: Judgement): Omit<Screen, "tabs"> {
  const { move, attempt } = now;
  const before = gameAt(now.game, move - 1);
  const game = attempt ? { ...before, moves: [...before.moves, { point: attempt.point }] } : before;
  const shown = { game, ply: game.moves.length };
  const explanation = attempt?.verdict?.judgement?.explanation;
  const help = { level: level.value, rejected: now.game.moves[move - 1].point };
  return {
    ...shown,
    status: describe(now),
    // A win that was missed again is not drawn, since that would give the answer away.
    marks: explanation && !explanation.isBefore ? explanation : undefined,
    play: attempt ? undefined : (point) => update((old) => ({ ...old, attempt: { point } })),
    actions: [
      hintAction(shown, !attempt, undefined, help),
      {
        id: "back",
        label: t("title"),
        icon: "left",
        primary: attempt?.verdict?.isAccepted,
        run: () => update((old) => showError(old, move, error)),
      },
    ],
    menu: [],
  };
}

export function retryJob(): Job | null {
  const [{ game, move, attempt }, error] = [session.value, judgement.value];
  if (!attempt || attempt.verdict || !error) return null;
  const [tried, played] = [attempt.point, game.moves[move - 1].point];
  const retry = { level: level.value, played, better: error.bestLine[0], loss: error.loss, tried };
  return {
    key: `retry ${tried} ${keyOf(game, move)}`,
    async run({ pool, signal, deliver }) {
      const asked = pool.coach(descriptionOf(game, move - 1), [{ retry }], { signal });
      const [[verdict]] = await Promise.all([asked, wait(ANSWER_MS)]);
      deliver(() => update((old) => ({ ...old, attempt: { point: tried, verdict } })));
    },
  };
}

function describe({ game, move, attempt }: Session): Status {
  const side = sideAt(game, move - 1);
  if (!attempt) {
    const point = pointName(game.moves[move - 1].point, game.size);
    return { headline: t("findBetter", { side: gameT(side) }), detail: t("wasPlayed", { point }) };
  }
  if (!attempt.verdict) return { headline: t("checking"), isBusy: true };
  if (attempt.verdict.isAccepted) return { headline: t("muchBetter") };
  const run = () => update((old) => showMove(old, move, "retry"));
  const { judgement } = attempt.verdict;
  const explanation = judgement?.explanation;
  const why = explanation && !explanation.isBefore && describeCause(explanation, side, game);
  return {
    headline: t("noBetter"),
    detail: why || t(judgement ? "stillBetter" : "sameMove"),
    action: { id: "retry", label: uiT("retry"), primary: true, run },
  };
}
