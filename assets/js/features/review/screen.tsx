import type { Judgement } from "../../../wasm/gomoku_ai.js";
import { t as gameT } from "../../game/messages/index.ts";
import { afterMove } from "../../game/outlook.ts";
import { positionOf } from "../../game/position.ts";
import { MoveList } from "../../game/views/move-list.tsx";
import { describePosition } from "../../game/words.ts";
import type { Marks, Screen, Status, Tab } from "../../shell/feature.ts";
import { go } from "../../shell/navigation.ts";
import type { Action } from "../../ui/button.tsx";
import { t as uiT } from "../../ui/messages/index.ts";
import { openLesson } from "../lessons/index.ts";
import { tryAgain } from "../puzzles/index.ts";
import { STUDY } from "./causes.ts";
import { t } from "./messages/index.ts";
import { isError, type Session, showMove, shownPly } from "./model.ts";
import { retryScreen } from "./retry.ts";
import { GradeMark, ReviewTab } from "./review-tab.tsx";
import { isComplete, judgement, level, review, session, update } from "./store.ts";
import { bestOutlook, describeMove } from "./words.ts";

const showPly = (ply: number) => update((now) => showMove(now, ply));

export function reviewScreen(): Screen {
  const [now, verdict] = [session.value, judgement.value];
  const { game, move, preview, origin } = now;
  const error = verdict && isError(verdict) ? verdict : null;
  if (preview === "retry" && error) return { ...retryScreen(now, error), tabs: tabsOf(now) };
  const ply = shownPly(now, verdict);
  const toggle = (id: "refutation" | "better", enabled: boolean): Action => ({
    id,
    label: t(id),
    icon: id === "better" ? "bulb" : "target",
    enabled,
    pressed: preview === id,
    run: () => update((session) => showMove(session, move, preview === id ? null : id)),
  });
  const canRetry = Boolean(error?.bestLine.length);
  return {
    game,
    ply,
    status: { ...describe(now, verdict), ...progressStatus(now) },
    outlook: verdict && (ply < move ? bestOutlook(verdict) : afterMove(verdict)),
    outlookLevel: level.value,
    marks: verdict ? marksOf(verdict, preview) : undefined,
    showPly,
    dismiss: () => showPly(move),
    actions: [
      toggle("refutation", Boolean(verdict?.refutation.length)),
      toggle("better", canRetry),
      {
        id: "try-again",
        label: uiT("retry"),
        icon: "undo",
        enabled: canRetry,
        // A missed win is played out to its five, as a puzzle is.
        run: () =>
          error?.missedWin
            ? tryAgain({ game, ply: move - 1 })
            : update((session) => showMove(session, move, "retry")),
      },
      { id: "close", label: uiT("close"), icon: "cross", run: () => go(origin) },
    ],
    menu: [],
    tabs: tabsOf(now),
  };
}

function tabsOf(now: Session): Tab[] {
  const shown = { game: now.game, ply: shownPly(now, judgement.value) };
  const mark = (ply: number) => {
    const verdict = review.value.moves[ply - 1];
    return verdict && <GradeMark judgement={verdict} />;
  };
  return [
    { id: "review", title: t("title"), view: <ReviewTab session={now} ply={shown.ply} /> },
    {
      id: "moves",
      title: gameT("moves"),
      view: <MoveList {...shown} showPly={showPly} mark={mark} />,
    },
  ];
}

function marksOf(verdict: Judgement, preview: Session["preview"]): Marks | undefined {
  const { explanation, bestLine, refutation } = verdict;
  if (preview === "better") return { line: bestLine };
  if (preview === "refutation") return { line: refutation };
  // Stepping through the game never goes back a move, so there a missed move is only ringed.
  if (explanation?.isBefore && preview === null) return { rings: explanation.line.slice(0, 1) };
  return explanation ?? undefined;
}

function progressStatus({ isRunning }: Session): Partial<Status> {
  if (isComplete.value) return {};
  const run = () => update((session) => ({ ...session, isRunning: !isRunning }));
  return {
    isBusy: isRunning,
    action: { id: "run", label: isRunning ? uiT("cancel") : t("resumeReview"), run },
  };
}

function describe({ game, move, preview }: Session, verdict: Judgement | null): Status {
  // At the end of a game, its result matters more than a good move.
  const hasEnded = positionOf(game, move).result && preview === null;
  if (!verdict || (hasEnded && !isError(verdict))) return describePosition({ game, ply: move });
  const cause = verdict.explanation?.cause;
  return {
    ...describeMove(game, review.value, move, verdict),
    link: cause && { id: "lesson", label: t("lesson"), run: () => openLesson(STUDY[cause][0]) },
  };
}
