// Go's board: what it shows, and what a click on it does.

import type { Description } from "../../../wasm/go_ai.js";
import type { Picture, Pointer } from "../../board/board.tsx";
import type { Point } from "../../game/game.ts";
import type { Status } from "../../shell/feature.ts";
import { Board, gameT, settings, shellT, signal, toTiles } from "../more-games/kit.ts";
import { gameAt, type View } from "../table/index.ts";
import { t } from "./messages/index.ts";
import { paintScene, type Scene } from "./paint.ts";
import { type Count, positionOf } from "./position.ts";

export interface GoView extends View {
  count: Count | null;
  /** While the dead stones are open to correction: changes those of a chain. */
  toggle?(point: string): void;
}

/** The point that a first tap has chosen, or a forbidden one that was tried. It goes with its position. */
const aimed = signal<{ position: Description; point: Point } | null>(null);

export function clearAim(): void {
  aimed.value = null;
}

export function describeAim(view: GoView): Status | null {
  const [position, at] = [positionOf(gameAt(view)), aimOf(view)];
  if (at === null) return null;
  const point = position.points[at];
  const reason = position.forbidden.find((each) => each.point === point)?.reason;
  return reason
    ? { headline: t("forbidden", { point }), detail: t(reason) }
    : { headline: shellT("confirmPoint", { point }), detail: shellT("tapAgain") };
}

export function GoBoard({ view, dismiss }: { view: GoView; dismiss(): void }) {
  const position = positionOf(gameAt(view));
  const { size, points, board, legal } = position;

  function choose(point: Point | null, isTouch: boolean): void {
    if (point !== null && board[point] && view.toggle) view.toggle(points[point]);
    else if (point === null || board[point] || !view.play) dismiss();
    else if (!legal.includes(points[point]) || (isTouch && aimOf(view) !== point)) {
      aimed.value = { position, point };
    } else {
      clearAim();
      view.play(points[point]);
    }
  }

  return (
    <Board
      size={size}
      picture={(pointer) => pictureOf(view, position, pointer)}
      describe={(point) => describePoint(view, position, point)}
      onChoose={choose}
    />
  );
}

function aimOf(view: GoView): Point | null {
  const aim = aimed.value;
  return view.play && aim?.position === positionOf(gameAt(view)) ? aim.point : null;
}

function pictureOf(view: GoView, position: Description, { hover, cursor }: Pointer): Picture {
  const { points, legal, board, toMove } = position;
  const guides = aimOf(view);
  const point = guides ?? hover;
  const canPlay = view.play !== undefined && point !== null && legal.includes(points[point]);
  const scene: Scene = {
    position,
    hasNumbers: settings.value.moveNumbers,
    dead: view.count?.dead ?? [],
    ownership: ownershipOf(view),
    ...heatOf(view, position),
    ghost: canPlay ? { point, side: toMove } : null,
    guides,
    cursor,
  };
  const canToggle = view.toggle !== undefined && hover !== null && board[hover] !== null;
  return { paint: (brush) => paintScene(brush, scene), isPlayable: canPlay || canToggle };
}

function ownershipOf({ count, estimate }: GoView): number[] {
  if (count) return count.owners.map((owner) => (owner ? (owner === "black" ? 1 : -1) : 0));
  return (settings.value.ownership && estimate?.ownership) || [];
}

function heatOf(
  { heatmap, ply }: GoView,
  { points, board }: Description,
): Pick<Scene, "tiles" | "choice"> {
  if (!heatmap) return { tiles: [], choice: null };
  const { search } = heatmap;
  const candidates = search.candidates
    .map(({ move, winChance }) => ({ point: points.indexOf(move), winChance }))
    .filter(({ point }) => point >= 0);
  const isPast = heatmap.ply !== ply;
  const best = points.indexOf(search.best);
  return {
    tiles: toTiles({ ply, candidates, isRough: search.isRough }, isPast).filter(
      ({ point }) => !board[point],
    ),
    choice: isPast || best < 0 ? null : best,
  };
}

function describePoint(view: GoView, { points, board, forbidden }: Description, at: Point): string {
  const [point, side, share] = [points[at], board[at], ownershipOf(view)[at] ?? 0];
  if (side) {
    const words = shellT("pointTaken", { point, side: gameT(side) });
    return view.count?.dead.includes(point) ? `${words}, ${t("dead")}` : words;
  }
  if (view.play && forbidden.some((each) => each.point === point)) return t("forbidden", { point });
  const words = shellT("pointEmpty", { point });
  const owner = gameT(share > 0 ? "black" : "white");
  return Math.abs(share) > 0.5 ? `${words}, ${t("ownedBy", { side: owner })}` : words;
}
