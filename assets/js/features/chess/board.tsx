// The chess board. A piece moves by two clicks, taps or presses of Enter, or is dragged with the mouse.

import type { Description } from "../../../wasm/chess_ai.js";
import type { Picture, Pointer } from "../../board/board.tsx";
import type { Point, Side } from "../../game/game.ts";
import { Board, gameT, shellT, showDialog, signal, toTiles } from "../more-games/kit.ts";
import { gameAt, type View } from "../table/index.ts";
import { t } from "./messages/index.ts";
import { paintScene, type Scene } from "./paint.ts";
import { pieceAt, positionOf, SQUARES, squaresOf } from "./position.ts";
import { PromotionDialog } from "./promotion.tsx";

const MOST_TILES = 6;

/** It goes with its position. `isHeld` lasts from the press that made it until the button comes up. */
const selection = signal<{ position: Description; square: string; isHeld: boolean } | null>(null);

export function clearSelection(): void {
  selection.value = null;
}

interface ChessBoardProps {
  view: View;
  /** The side whose pieces start nearest the player. */
  near: Side;
  dismiss(): void;
}

export function ChessBoard({ view, near, dismiss }: ChessBoardProps) {
  const position = positionOf(gameAt(view));
  const squares = near === "white" ? SQUARES : SQUARES.toReversed();
  const current = () =>
    view.play && selection.value?.position === position ? selection.value : null;
  const selected = current()?.square ?? null;
  const targets = [...new Set(movesFrom(position, selected).map((move) => squaresOf(move)[1]))];
  const isOwn = (square: string) =>
    view.play !== undefined && pieceAt(position, square)?.side === position.toMove;

  function press(point: Point): void {
    const square = squares[point];
    if (isOwn(square) && square !== current()?.square) {
      selection.value = { position, square, isHeld: true };
    }
  }

  function choose(point: Point | null): void {
    const [from, square] = [current(), point === null ? null : squares[point]];
    const moves = movesFrom(position, from?.square).filter((move) => squaresOf(move)[1] === square);
    const canSelect = square === from?.square ? from.isHeld : !from?.isHeld;
    clearSelection();
    if (moves.length === 1) view.play?.(moves[0]);
    else if (moves.length > 1) {
      const promote = (role: string) => view.play?.(squaresOf(moves[0]).join("") + role);
      showDialog(<PromotionDialog side={position.toMove} onChoose={promote} />);
    } else if (square && isOwn(square) && canSelect) {
      selection.value = { position, square, isHeld: false };
    } else if (!from) dismiss();
  }

  function picture({ hover, cursor, drag }: Pointer): Picture {
    const [lastMove, tiles] = [view.game.moves[view.ply - 1], tilesOf(view, squares)];
    const scene = { position, squares, lastMove, selected, targets, tiles, cursor, drag };
    const isPlayable =
      hover !== null && (isOwn(squares[hover]) || targets.includes(squares[hover]));
    return { paint: (brush) => paintScene(brush, scene), isPlayable };
  }

  function describe(at: Point): string {
    const [point, piece] = [squares[at], pieceAt(position, squares[at])];
    return [
      piece
        ? `${shellT("pointTaken", { point, side: gameT(piece.side) })}, ${t(piece.role)}`
        : shellT("pointEmpty", { point }),
      ...(point === selected ? [t("selected")] : []),
      ...(targets.includes(point) ? [t("canMoveHere")] : []),
    ].join(", ");
  }

  return (
    <Board
      size={8}
      picture={picture}
      help={t("boardHelp")}
      describe={describe}
      onChoose={choose}
      onPress={press}
    />
  );
}

function movesFrom({ legal }: Description, square?: string | null): string[] {
  return legal.filter((move) => squaresOf(move)[0] === square);
}

/** A square on which several moves end shows the best of them. */
function tilesOf({ heatmap, ply }: View, squares: string[]): Scene["tiles"] {
  if (!heatmap) return [];
  const candidates = heatmap.search.candidates
    .map((each) => ({ ...each, point: squares.indexOf(squaresOf(each.move)[1]) }))
    .filter(({ point }, rank, all) => all.findIndex((each) => each.point === point) === rank)
    .slice(0, MOST_TILES);
  const tiles = toTiles({ ply, candidates }, heatmap.ply !== ply);
  return tiles.map((tile, rank) => ({ ...candidates[rank], ...tile }));
}
