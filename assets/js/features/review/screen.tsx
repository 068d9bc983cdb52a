import type { Judgement } from "../../../wasm/gomoku_ai.js";
import { opponent, sideAt } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { afterMove, formatOutlook } from "../../game/outlook.ts";
import { pointName } from "../../game/points.ts";
import { positionOf } from "../../game/position.ts";
import { MoveList } from "../../game/views/move-list.tsx";
import { describePosition, numberedMove } from "../../game/words.ts";
import type { Screen, Status } from "../../shell/feature.ts";
import { go } from "../../shell/navigation.ts";
import type { Action } from "../../ui/button.tsx";
import { t as uiT } from "../../ui/messages/index.ts";
import { tryAgain } from "../puzzles/index.ts";
import { t } from "./messages/index.ts";
import { isComplete, isError, judgementOf, type Session, showMove, shownPly } from "./model.ts";
import { GradeMark, ReviewTab } from "./review-tab.tsx";
import { session, update } from "./store.ts";

export function reviewScreen(): Screen {
  const now = session.value;
  const { game, review, move, preview, origin } = now;
  const shown = { game, ply: shownPly(now) };
  const judgement = judgementOf(now);
  const error = judgement && isError(judgement) ? judgement : null;
  const showPly = (ply: number) => update((session) => showMove(session, ply));
  const toggle = (id: "refutation" | "better", enabled: boolean): Action => ({
    id,
    label: t(id),
    icon: id === "better" ? "bulb" : "target",
    enabled,
    pressed: preview === id,
    run: () => update((session) => showMove(session, move, preview === id ? null : id)),
  });
  const mark = (ply: number) => {
    const verdict = review?.moves[ply - 1];
    return verdict && <GradeMark judgement={verdict} />;
  };
  return {
    ...shown,
    status: { ...describe(now), ...progressStatus(now) },
    outlook: judgement && (preview === "better" ? bestOutlook(judgement) : afterMove(judgement)),
    marks: {
      line: preview ? judgement?.[preview === "better" ? "bestLine" : "refutation"] : undefined,
    },
    showPly,
    dismiss: () => showPly(move),
    actions: [
      toggle("refutation", Boolean(judgement?.refutation.length)),
      toggle("better", error !== null),
      {
        id: "try-again",
        label: uiT("retry"),
        icon: "undo",
        enabled: error !== null,
        run: () => error && retry(now, error),
      },
      { id: "close", label: uiT("close"), icon: "cross", run: () => go(origin) },
    ],
    menu: [],
    tabs: [
      { id: "review", title: t("title"), view: <ReviewTab session={now} /> },
      {
        id: "moves",
        title: gameT("moves"),
        view: <MoveList {...shown} showPly={showPly} mark={mark} />,
      },
    ],
  };
}

/** The new move need make up only two thirds of what was lost. */
function retry(
  { game, move }: Session,
  { bestChance, winChance, bestLine, missedWin }: Judgement,
): void {
  const chance = (2 * bestChance + winChance) / 3;
  const goal = { chance, best: bestLine[0], played: game.moves[move - 1].point };
  tryAgain({ game, ply: move - 1 }, missedWin ? undefined : goal);
}

function bestOutlook({ bestChance, bestWinIn }: Judgement) {
  return { winChance: bestChance, winIn: bestWinIn };
}

function progressStatus(now: Session): Partial<Status> {
  if (isComplete(now)) return {};
  const { isRunning } = now;
  const run = () => update((session) => ({ ...session, isRunning: !isRunning }));
  return {
    isBusy: isRunning,
    action: { id: "run", label: isRunning ? uiT("cancel") : t("resumeReview"), run },
  };
}

function describe(now: Session): Status {
  const { game, review, move, preview } = now;
  const judgement = judgementOf(now);
  // At the end of a game, its result matters more than a good move.
  const hasEnded = positionOf(game, move).result && preview === null;
  if (!judgement || (hasEnded && !isError(judgement))) return describePosition({ game, ply: move });
  const side = sideAt(game, move - 1);
  const kind = judgement.missedWin ? "missedWin" : judgement.grade;
  const name = t(review?.losingMove === move ? "losingMove" : kind);
  return {
    headline: gameT("namedMove", { move: numberedMove(game, move), name }),
    detail: t(isError(judgement) ? "betterWas" : "afterIt", {
      outlook: formatOutlook(afterMove(judgement), opponent(side)),
      best: pointName(judgement.bestLine[0], game.size),
      bestOutlook: formatOutlook(bestOutlook(judgement), side),
    }),
  };
}
