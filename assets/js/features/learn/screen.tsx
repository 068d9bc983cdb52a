import { BOOK_SIZE } from "../../game/books.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { formatOutlook } from "../../game/outlook.ts";
import { pointName } from "../../game/points.ts";
import { proofs } from "../../game/proofs.ts";
import type { Screen, Status } from "../../shell/feature.ts";
import { t as uiT } from "../../ui/messages/index.ts";
import { showTheWay } from "./jobs.ts";
import { t } from "./messages/index.ts";
import {
  type Attempt,
  attack,
  attemptOf,
  awaitsDefence,
  gameOf,
  isWon,
  takeBack,
} from "./model.ts";
import { RepliesTab } from "./replies-tab.tsx";
import { attempt, setAttempt } from "./store.ts";

export function learnScreen(): Screen {
  const now = attempt.value;
  const { rule, moves, hasStrayed } = now;
  const isReady = proofs.status(rule) === "ready";
  const canMove = isReady && moves.length % 2 === 0;
  return {
    game: gameOf(now),
    ply: moves.length,
    status: describe(now),
    players: {
      black: { name: t("you"), role: gameT("black"), isActive: !awaitsDefence(now) },
      white: { name: t("defence"), role: gameT("white"), isActive: awaitsDefence(now) },
    },
    play: canMove ? (point) => setAttempt(attack(now, point)) : undefined,
    actions: [
      {
        id: "undo",
        label: t("takeBack"),
        icon: "undo",
        enabled: moves.length > 0,
        primary: hasStrayed,
        run: () => setAttempt(takeBack(now)),
      },
      {
        id: "way",
        label: t("showWay"),
        icon: "bulb",
        enabled: canMove || (isReady && hasStrayed),
        run() {
          const position = hasStrayed ? takeBack(now) : { ...now, isClean: false };
          setAttempt(position);
          showTheWay(position);
        },
      },
      {
        id: "again",
        label: t("newAttempt"),
        icon: "plus",
        enabled: moves.length > 0,
        primary: isWon(now),
        run: () => setAttempt(attemptOf(rule)),
      },
    ],
    menu: [],
    tabs: [{ id: "replies", title: t("replies"), view: <RepliesTab /> }],
  };
}

function describe(now: Attempt): Status {
  const { rule, moves, bounds, hasStrayed, isClean } = now;
  const status = proofs.status(rule);
  if (status === "loading") return { headline: t("loading"), isBusy: true };
  if (status === "failed") {
    return {
      headline: t("failed"),
      action: { id: "retry", label: uiT("retry"), run: () => proofs.fetch(rule) },
    };
  }
  if (moves.length === 0) return { headline: t("heading"), detail: t("intro") };
  const point = pointName(moves[moves.length - 1], BOOK_SIZE);
  if (isWon(now)) return { headline: t("won"), detail: t(isClean ? "wonClean" : "wonHelped") };
  if (hasStrayed) return { headline: t("strayed", { point }), detail: t("strayedDetail") };
  if (awaitsDefence(now)) return { headline: t("checking"), isBusy: true };
  const outlook = formatOutlook({ winChance: 1, winIn: bounds.at(-1) }, "black");
  return { headline: t("stillWinning"), detail: t("answered", { point, outlook }) };
}
