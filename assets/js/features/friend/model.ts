// What a link means for the game that this browser knows. No link takes a move away.

import { type Game, type Point, sideAt } from "../../game/game.ts";
import { isPlayable, positionOf } from "../../game/position.ts";
import { addressee, type FriendGame } from "./link.ts";

export interface Arrival {
  /** The game to show, and to keep. */
  game: FriendGame;
  /** With "askSide", nothing is kept until the player has said which colour is theirs. */
  remark?: "oldLink" | "movedElsewhere" | "conflict" | "askSide";
}

/** A move that has not been sent, and the number of moves before it. */
export interface Draft {
  ply: number;
  point: Point;
}

export function receive(known: FriendGame | null, linked: FriendGame): Arrival {
  if (!known) {
    // Only an invitation is expected to be new. A later link may be one's own, on another device.
    const isInvitation = linked.moves.length < 2 && !linked.ending;
    return { game: linked, remark: isInvitation ? undefined : "askSide" };
  }
  if (contradicts(known, linked)) return { game: known, remark: "conflict" };

  const { moves } = linked.moves.length > known.moves.length ? linked : known;
  const { ending = linked.ending, ...rest } = known;
  // A resignation can cross with the other player's move, which may itself have ended the game.
  const played = { ...rest, moves };
  const game: FriendGame = ending && !isOver(played) ? { ...played, ending } : played;
  const news = moves.slice(known.moves.length);
  if (news.length === 0 && game.ending === known.ending) {
    const isOld = linked.moves.length < moves.length || (known.ending && !linked.ending);
    return { game: known, remark: isOld ? "oldLink" : undefined };
  }
  // Either the player sent this from another device, or this browser took them for their friend.
  if (addressee(linked) !== known.humanSide) return { game, remark: "askSide" };
  const hasOwnNews = news.some((_, at) => sideAt(game, known.moves.length + at) === game.humanSide);
  return { game, remark: hasOwnNews ? "movedElsewhere" : undefined };
}

/** The index of the first move that both games have and that differs, or -1. */
export function firstDifference(one: Game, other: Game): number {
  return one.moves.findIndex(({ point }, ply) => (other.moves[ply]?.point ?? point) !== point);
}

export function isOver(game: Game): boolean {
  return positionOf(game).result !== null;
}

export function isOwnTurn(game: Game): boolean {
  return !isOver(game) && sideAt(game, game.moves.length) === game.humanSide;
}

/** Gives `game` itself if there is no draft, or if the game has gone on since it was made. */
export function withDraft(game: FriendGame, draft: Draft | undefined): FriendGame {
  const applies =
    draft?.ply === game.moves.length &&
    isOwnTurn(game) &&
    isPlayable(positionOf(game), draft.point);
  return applies ? { ...game, moves: [...game.moves, { point: draft.point }] } : game;
}

function contradicts(known: Game, linked: Game): boolean {
  if (known.rule !== linked.rule || known.size !== linked.size) return true;
  const bothResigned =
    known.ending && linked.ending && known.ending.winner !== linked.ending.winner;
  return Boolean(bothResigned) || firstDifference(known, linked) >= 0;
}
