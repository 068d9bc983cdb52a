// The link that carries a game between two friends. docs/sharing.md describes its format.

import * as v from "valibot";
import { type Game, gameFrom, opponent, type Side, sideAt } from "../../game/game.ts";
import { pointName, pointsNamed } from "../../game/points.ts";
import { isLegal, positionOf } from "../../game/position.ts";
import { boardSchema, SIDES } from "../../game/schema.ts";
import { checksum } from "../../storage/checksum.ts";

const VERSION = 1;
const ID_PREFIX = "friend-";
/** It has no anchor at its end, since a messenger may add a full stop or tracking fields. */
const ITEM = /^(1-([0-9a-f]{12})-([a-z-]+)-(\d+)-([a-z\d]{1,1500})-([a-z]+))-([0-9a-f]{8})/;

/** Both friends have the same `id`, and `humanSide` is the colour of the one who has this copy. */
export type FriendGame = Game & { id: string };
export type Fault = "damaged" | "newer";

export function newFriendGame(board: Pick<Game, "rule" | "size">, humanSide: Side): FriendGame {
  const code = crypto.getRandomValues(new Uint8Array(6));
  const id = ID_PREFIX + [...code].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return { ...gameFrom({ ...board, moves: [] }, "twoPlayers"), id, humanSide };
}

export function isFriendGame(game: Game): game is FriendGame {
  return game.id?.startsWith(ID_PREFIX) ?? false;
}

/** What tells a game from others. Its other versions in the library have the same code. */
export function codeOf({ id }: FriendGame): string {
  return id.slice(ID_PREFIX.length).split("+")[0];
}

/** The side to which the game's link is sent: the one to move, or the one that was resigned to. */
export function addressee(game: Game): Side {
  return game.ending?.winner ?? sideAt(game, game.moves.length);
}

/** The part of the link that follows `#friend/`. */
export function itemOf(game: FriendGame): string {
  const { rule, size, moves, ending } = game;
  const names = moves.map(({ point }) => pointName(point, size).toLowerCase()).join("");
  const state = ending ? `${opponent(ending.winner)}resigned` : "play";
  const body = [VERSION, codeOf(game), rule, size, names || "0", state].join("-");
  return `${body}-${checksum(body)}`;
}

/** The game as its addressee has it. */
export function readItem(item: string): FriendGame | Fault {
  if (Number(/^(\d+)-/.exec(item)?.[1]) > VERSION) return "newer";
  const [whole, body, code, rule, size, names, state, sum] = ITEM.exec(item) ?? [];
  if (!whole || checksum(body) !== sum) return "damaged";
  const board = { rule, size: Number(size) };
  if (!v.is(boardSchema, board)) return "newer";
  const played = gameFrom({ ...board, moves: pointsNamed(names, board.size) }, "twoPlayers");
  if (!isLegal(played)) return "damaged";
  const loser = !positionOf(played).result && SIDES.find((side) => state === `${side}resigned`);
  const game = { ...(loser ? resigned(played, loser) : played), id: ID_PREFIX + code };
  // Writing it again shows up a point that is off the board, and a state that cannot be.
  return itemOf(game) === whole ? { ...game, humanSide: addressee(game) } : "damaged";
}

export function resigned<T extends Game>(game: T, loser: Side): T {
  return { ...game, ending: { winner: opponent(loser), by: "resignation" } };
}
