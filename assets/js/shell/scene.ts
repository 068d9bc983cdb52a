// Decides what the board shows, from the activity's screen and what lies over it.

import type { Pointer } from "../board/board.tsx";
import { type Heatmap, toTiles } from "../board/heatmap.ts";
import type { Scene, Stone } from "../board/scene.ts";
import { type Point, sideAt } from "../game/game.ts";
import { offersAt } from "../game/opening.ts";
import { foulAt, isPlayable, positionOf } from "../game/position.ts";
import { PASS, SIDES } from "../game/schema.ts";
import type { Marks, Screen } from "./feature.ts";
import { aim, overlay } from "./overlay.ts";
import { settings } from "./settings.ts";

export function canPlay(screen: Screen, point: Point): boolean {
  const isAllowed = screen.play !== undefined && (screen.allowed?.includes(point) ?? true);
  return isAllowed && isPlayable(positionOf(screen.game, screen.ply), point);
}

/** Other marks would be hard to read among the tiles, so they put the heatmap away. */
export function shownHeatmap(screen: Screen): Heatmap | null {
  const isCovered = overlay.value !== null || shownMarks(screen).line?.length;
  return !isCovered && screen.heatmap?.candidates.length ? screen.heatmap : null;
}

export function composeScene(screen: Screen, { hover, cursor }: Pointer): Scene {
  const { game, ply, edit } = screen;
  const whole = positionOf(game, ply);
  const position = shownMarks(screen).hidesFouls ? { ...whole, forbidden: [] } : whole;
  const { line = [], hint = null, rings = [], threats, foulLines } = shownMarks(screen);
  // A line's numbered stones would be hard to read among a study's marks.
  const { next = [], drawn = [], flag = null } = line.length === 0 ? shownMarks(screen) : {};
  const marked = new Set(drawn.flatMap((mark) => ("to" in mark ? [] : [mark.point])));
  const heatmap = shownHeatmap(screen);
  const target = cursor ?? hover ?? aim.value;
  const isFree = (point: Point) => position.cells[point] === 0;
  const hasGhost =
    target !== null &&
    (edit ? edit.brush && isFree(target) : canPlay(screen, target)) &&
    !line.includes(target);
  const foul = position.foul ?? foulAt(position, aim.value) ?? foulAt(position, target);
  const isQuiet = heatmap?.ply !== ply;
  return {
    size: game.size,
    stones: stonesOf(screen, settings.value.moveNumbers && line.length === 0).map((stone) => ({
      ...stone,
      isMarked: marked.has(stone.point),
    })),
    plan: planOf(screen, line),
    ghost: hasGhost ? { point: target, side: edit?.brush ?? position.toMove } : null,
    tiles: heatmap
      ? toTiles(heatmap, isQuiet).filter(({ point }) => isFree(point) && !marked.has(point))
      : [],
    choice: heatmap?.choice ?? null,
    threats: threats ?? (settings.value.threats && line.length === 0 ? position.threats : []),
    hint,
    rings,
    next,
    drawn,
    flag,
    forbidden: [
      ...(position.foul ? [position.foul] : position.forbidden).map(({ point }) => point),
      ...(shownMarks(screen).forbidden ?? []),
    ],
    foulLines: foul?.lines ?? foulLines ?? [],
    winningLine: position.winningLine,
    guides: aim.value !== null && canPlay(screen, aim.value) ? aim.value : cursor,
    cursor,
  };
}

/** A line's moves, or else the fifth moves that Black offered here. */
function planOf({ game, ply }: Screen, line: Point[]): Stone[] {
  if (line.length === 0)
    return offersAt(game, ply).map((point) => ({ point, side: "black", label: "?" }));
  // A line that begins with a pass is the opponent's.
  const moves = line.map((point, index) => ({ point, side: sideAt(game, ply + index) }));
  return moves
    .filter(({ point }) => point !== PASS)
    .map((move, index) => ({ ...move, label: String(index + 1) }));
}

function shownMarks(screen: Screen): Marks {
  return (overlay.value ?? screen).marks ?? {};
}

function stonesOf({ game, ply }: Screen, isNumbered: boolean): Stone[] {
  const setUp = SIDES.flatMap((side) => game.start?.[side].map((point) => ({ point, side })) ?? []);
  const played = game.moves.slice(0, ply).map(({ point }, index) => ({
    point,
    side: sideAt(game, index),
    label: isNumbered ? String(index + 1) : "",
    isLast: index === ply - 1,
  }));
  return [...setUp, ...played.filter(({ point }) => point !== PASS)];
}
