// A hint comes in three steps: a warning, then the area, then the move with its reason.

import type { Hint } from "../../../wasm/gomoku_ai.js";
import {
  descriptionOf,
  FULL_STRENGTH,
  keyOf,
  opponent,
  type Point,
  type Shown,
  sideAt,
} from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { formatOutlook } from "../../game/outlook.ts";
import { pointName } from "../../game/points.ts";
import { positionOf } from "../../game/position.ts";
import type { Status } from "../../shell/feature.ts";
import { aim, type Overlay, overlay } from "../../shell/overlay.ts";
import { hasEngineFailed } from "../../shell/runner.ts";
import type { Action } from "../../ui/button.tsx";
import { t } from "./messages/index.ts";

/** The step that follows each hint on show. It is null while one is sought, and after the last. */
const nextSteps = new WeakMap<Overlay, Overlay | null>();

interface Help {
  /** The player's. */
  level: number;
  /** A move that the hint must not give. */
  rejected?: Point;
}

export function hintAction(
  shown: Shown,
  isAllowed: boolean,
  onAsk?: () => void,
  help: Help = { level: FULL_STRENGTH },
): Action {
  const next = overlay.value ? nextSteps.get(overlay.value) : undefined;
  return {
    id: "hint",
    label: t("hint"),
    icon: "bulb",
    repeats: true,
    enabled: isAllowed && next !== null && !hasEngineFailed.value,
    run() {
      onAsk?.();
      aim.value = null;
      overlay.value = next ?? seek(shown, help);
    },
  };
}

function seek(shown: Shown, help: Help): Overlay {
  const { game, ply } = shown;
  const seeking: Overlay = {
    status: () => ({ headline: t("hintRunning"), isBusy: true }),
    job: {
      key: `hint ${keyOf(game, ply)}`,
      async run({ pool, signal, deliver }) {
        const [hint] = await pool.coach(descriptionOf(game, ply), [{ hint: help }], { signal });
        deliver(() => (overlay.value = stepsOf(hint, shown)));
      },
    },
  };
  nextSteps.set(seeking, null);
  return seeking;
}

/** Gives the first step. */
function stepsOf(hint: Hint, shown: Shown): Overlay {
  const { threats: all, toMove } = positionOf(shown.game, shown.ply);
  const threats = all.filter(({ side }) => side !== toMove);
  const steps: Overlay[] = [
    { status: () => describe(hint, 1, shown) },
    { status: () => describe(hint, 2, shown), marks: { threats, hint: { area: hint.area } } },
    {
      status: () => describe(hint, 3, shown),
      marks: { threats, hint: { point: hint.line[0], isProven: hint.winIn !== undefined } },
      outlook: hint,
    },
  ];
  for (const [index, step] of steps.entries()) nextSteps.set(step, steps[index + 1] ?? null);
  return steps[0];
}

function describe(hint: Hint, step: number, { game, ply }: Shown): Status {
  const side = sideAt(game, ply);
  const sides = { side: gameT(side), other: gameT(opponent(side)) };
  const headline = t(hint.warning, sides);
  if (step === 1) {
    const winsFirst =
      hint.warning !== "canWin" && ["makesFive", "winsByForce"].includes(hint.reason);
    const detail = t(winsFirst ? "winsFirst" : `${hint.warning}Detail`, sides);
    return { headline, detail: t("askAgain", { detail }) };
  }
  const [from, to] = hint.area.map((point) => pointName(point, game.size));
  if (step === 2)
    return { headline, detail: t("askAgain", { detail: t("lookInArea", { from, to }) }) };
  const outlook = formatOutlook(hint, side);
  const move = pointName(hint.line[0], game.size);
  return {
    headline: gameT("namedMove", { move, name: gameT(hint.tactic) }),
    detail: `${t(hint.reason, sides)} ${t(hint.winIn === undefined ? "estimate" : "proof", { outlook })}`,
  };
}
