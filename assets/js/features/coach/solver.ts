// The search for a forced win, whose line is drawn and never played.

import type { SolveResult } from "../../../wasm/gomoku_ai.js";
import { keyOf, type Shown, sideAt } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { lineName } from "../../game/points.ts";
import { positionOf } from "../../game/position.ts";
import { pointOf, requestFor } from "../../game/search.ts";
import { clearOverlay, type Overlay, overlay } from "../../shell/overlay.ts";
import { hasEngineFailed } from "../../shell/runner.ts";
import type { Action } from "../../ui/button.tsx";
import { t } from "./messages/index.ts";

const TIME_MS = 10_000;

export function solveAction(shown: Shown, isAllowed: boolean, onAsk?: () => void): Action {
  return {
    id: "solve",
    label: t("findForcedWin"),
    enabled: isAllowed && !positionOf(shown.game, shown.ply).result && !hasEngineFailed.value,
    run() {
      onAsk?.();
      clearOverlay();
      overlay.value = seek(shown);
    },
  };
}

function seek(shown: Shown): Overlay {
  const { game, ply } = shown;
  return {
    status: () => ({
      headline: t("solving"),
      detail: t("solvingFor", { side: gameT(sideAt(game, ply)) }),
      isBusy: true,
      action: { id: "cancel-search", label: t("cancel"), run: clearOverlay },
    }),
    job: {
      key: `solve ${keyOf(game, ply)}`,
      async run({ pool, signal, deliver }) {
        const solution = await pool.solve(requestFor(positionOf(game, ply), TIME_MS), { signal });
        deliver(() => (overlay.value = answer(solution, shown)));
      },
    },
  };
}

function answer({ result, line: cells }: SolveResult, { game, ply }: Shown): Overlay {
  const line = cells.map((cell) => pointOf(cell, game.size));
  const side = () => ({ side: gameT(sideAt(game, ply)) });
  if (result !== "win") {
    const key = result === "none" ? "noForcedWin" : "solverUnknown";
    return { status: () => ({ headline: t(key, side()), detail: t(`${key}Detail`, side()) }) };
  }
  return {
    status: () => ({
      headline: t("forcedWin", side()),
      detail: lineName(line, game.size),
      action: { id: "hide-line", label: t("hideLine"), run: clearOverlay },
    }),
    marks: { line },
    outlook: { winChance: 1, winIn: line.length },
  };
}
