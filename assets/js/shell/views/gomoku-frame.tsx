// Turns a Gomoku activity's screen into what the shell draws.

import { Board } from "../../board/board.tsx";
import { pictureOf } from "../../board/paint.ts";
import { type Point, sideAt } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { openingOf } from "../../game/opening.ts";
import { blackShare, FINAL_SHARE } from "../../game/outlook.ts";
import { pointName } from "../../game/points.ts";
import { foulAt, positionOf } from "../../game/position.ts";
import { SIDES } from "../../game/schema.ts";
import { describeFoul, openingName } from "../../game/words.ts";
import type { Frame, Screen, Status } from "../feature.ts";
import { choosePoint } from "../input.ts";
import { t } from "../messages/index.ts";
import { aim, overlay } from "../overlay.ts";
import { canPlay, composeScene, shownHeatmap } from "../scene.ts";
import { OutlookWords } from "./outlook.tsx";

export function frameOf(screen: Screen): Frame {
  const { game, ply } = screen;
  const { result, toMove } = positionOf(game, ply);
  const hasBar = screen.outlook !== undefined;
  const outlook = hasBar && !result ? (overlay.value?.outlook ?? screen.outlook) : null;
  const share = result ? FINAL_SHARE[result] : blackShare(outlook?.winChance ?? 0.5, toMove);
  return {
    ...screen,
    board: (
      <Board
        size={game.size}
        picture={(pointer) => pictureOf(composeScene(screen, pointer))}
        describe={(point) => describePoint(screen, point)}
        onChoose={(point, isTouch) => choosePoint(screen, point, isTouch)}
      />
    ),
    summary: summaryOf(screen),
    status: describeAim(screen) ?? overlay.value?.status() ?? screen.status,
    players: SIDES.map((side) => ({
      side,
      ...(screen.players?.[side] ?? {
        name: gameT(side),
        role: game.info?.[side],
        isActive: side === (result ?? toMove),
      }),
    })),
    outlook: outlook && (
      <OutlookWords outlook={outlook} side={toMove} level={screen.outlookLevel} />
    ),
    blackShare: hasBar ? share : undefined,
    legend: screen.heatmap === undefined ? undefined : legendOf(screen),
  };
}

function legendOf(screen: Screen): Frame["legend"] {
  const ply = shownHeatmap(screen)?.ply;
  if (ply === undefined) return null;
  return { side: sideAt(screen.game, ply), number: ply + 1, isPast: ply !== screen.ply };
}

function summaryOf({ game, ply }: Screen): string {
  const { opening } = positionOf(game, ply);
  const board = gameT("setupSummary", { rule: gameT(game.rule), size: game.size });
  return opening && !openingOf(game)?.text.startsWith("Swap")
    ? `${board} · ${openingName(opening)}`
    : board;
}

function describeAim(screen: Screen): Status | null {
  const { game, ply } = screen;
  if (aim.value === null) return null;
  const point = pointName(aim.value, game.size);
  const foul = foulAt(positionOf(game, ply), aim.value);
  return foul && !canPlay(screen, aim.value)
    ? { headline: t("forbidden", { point }), detail: describeFoul(foul, game.size) }
    : { headline: t("confirmPoint", { point }), detail: t("tapAgain") };
}

function describePoint({ game, ply }: Screen, at: Point): string {
  const [position, point] = [positionOf(game, ply), pointName(at, game.size)];
  if (foulAt(position, at)) return t("forbidden", { point });
  const cell = position.cells[at];
  if (!cell) return t("pointEmpty", { point });
  return t("pointTaken", { point, side: gameT(cell > 0 ? "black" : "white") });
}
