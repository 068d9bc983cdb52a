// What the table must be told about Go or chess.

import type { ComponentType } from "preact";
import type { Outlook, Side } from "../../game/game.ts";
import type { OtherGame } from "../../game/other-game.ts";
import type { Rules, Shown } from "./model.ts";

export interface Kind<Report = unknown> extends Rules {
  /** A newcomer's game. */
  firstGame: OtherGame;
  /** The side that usually moves first, and then the other. */
  sides: Side[];
  namedMoves(game: OtherGame): NamedMove[];
  /** The number of the move that follows `ply` others. */
  moveNumber(shown: Shown): number;
  /** The last move, or how the game ended on the board. */
  describe(shown: Shown): string;

  /** The engine's `merge`. */
  merge(reports: Report[]): Report;
  /** The arguments of the engine's `search`, besides the level, the time and the seed. */
  question(game: OtherGame, style: Player["style"]): { game: unknown; options?: object };
  toSearch(report: Report, isRough: boolean): Omit<Search, "side" | "isRough">;
  /** Other names for the figures, where a search does not count nodes. */
  figureNames?(): { nodes: string; nps: string };

  /** What the New game dialog offers after `game`. */
  nextBoard(game: OtherGame): Board;
  BoardChoice?: ComponentType<{ board: Board; onChange(board: Board): void }>;
  hasStyles?: boolean;

  /** Never throws: what is wrong with the text is among the problems. */
  read(text: string): Reading;
  pasteHint(): string;
  formats: TextFormat[];
}

export type Player = OtherGame["players"]["black"];
export type Board = Pick<OtherGame, "size" | "setup">;

export interface NamedMove {
  side: Side;
  /** Such as "12. D4". */
  label: string;
  note?: string;
}

/** A search so far. Its chances take the view of `side`, who is to move. */
export interface Search extends Outlook {
  side: Side;
  /** The move to play, in the engine's notation. */
  best: string;
  /** Best first. */
  candidates: (Outlook & { move: string; name: string })[];
  line: string[];
  depth: number;
  nodes: number;
  timeMs: number;
  /** True below full strength, where the chances mean little. */
  isRough: boolean;
  /** True once more time would change nothing. */
  isSettled?: boolean;
  /** In Go: each point's owner, from 1 for Black to -1 for White. */
  ownership?: number[];
}

export interface Reading {
  games: Pick<
    OtherGame,
    "size" | "setup" | "moves" | "dead" | "ending" | "result" | "info" | "tags"
  >[];
  problems: (() => string)[];
  /** True if the text holds comments, variations or the like, which were passed over. */
  hasMore?: boolean;
}

export interface TextFormat {
  name: string;
  extension: string;
  write(shown: Shown): string;
}
