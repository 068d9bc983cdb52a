// The state of play, and its changes. One that does not apply returns the state it was given.

import { newId, opponent, type Side } from "../../game/game.ts";
import type { OtherGame } from "../../game/other-game.ts";

export interface Rules {
  /** How things stand on the board after the game's last move. Throws if the game is illegal. */
  standing(game: OtherGame): Standing;
}

export interface Standing {
  toMove: Side;
  result: OtherGame["result"];
  /** True while Go's dead stones are still to be agreed, when nobody moves. */
  isCounting?: boolean;
}

/** The position of a game after `ply` moves. */
export interface Shown {
  game: OtherGame;
  ply: number;
}

export interface Table {
  rules: Rules;
  game: OtherGame;
  /** The earlier position on show, or null for the latest. */
  pastPly: number | null;
  /** What Redo brings back. The next is last. */
  undone: OtherGame[];
  /** It matters only between two AIs. */
  playback: "playing" | "stepping" | "paused";
  /** Whether the engine's opinions are hidden. */
  focus: boolean;
}

export function tableOf(rules: Rules, game: OtherGame, focus: boolean): Table {
  return { rules, game, pastPly: null, undone: [], playback: "paused", focus };
}

export function newGame(
  choices: Pick<OtherGame, "rule" | "size" | "setup" | "mode" | "humanSide" | "players">,
  moves: string[] = [],
): OtherGame {
  const { rule, size, setup, mode, humanSide, players } = choices;
  return { rule, size, setup, mode, humanSide, players, moves, result: null, id: newId() };
}

export function shownOn({ game, pastPly }: Table): Shown {
  return { game, ply: pastPly ?? game.moves.length };
}

/** The game as it stood in the position on show. */
export function gameAt({ game, ply }: Shown): OtherGame {
  return ply === game.moves.length ? game : cutAt(game, ply);
}

/** Tells the positions of one game apart. */
export function keyOf({ game, ply }: Shown): string {
  return game.moves.slice(0, ply).join(" ");
}

/** The side that may move now, if any. */
export function moverOf(rules: Rules, game: OtherGame): Side | null {
  const { toMove, result, isCounting } = rules.standing(game);
  return game.result || result || isCounting ? null : toMove;
}

export function isHuman({ mode, humanSide }: OtherGame, side: Side): boolean {
  return mode === "humanVsAi" ? side === humanSide : mode === "twoPlayers";
}

export function isHumanTurn({ rules, game }: Table): boolean {
  const side = moverOf(rules, game);
  return side !== null && isHuman(game, side);
}

export function isAiTurn({ rules, game }: Table): boolean {
  const side = moverOf(rules, game);
  return side !== null && !isHuman(game, side);
}

export function isPaused({ game, playback }: Table): boolean {
  return game.mode === "aiVsAi" && playback === "paused";
}

/** Adds a legal move. Someone who is looking at an earlier position stays there. */
export function addMove(table: Table, move: string): Table {
  const { rules, game } = table;
  if (!moverOf(rules, game)) return table;
  const next = { ...game, moves: [...game.moves, move] };
  return advance(table, { ...next, result: rules.standing(next).result });
}

/** Changes the game in some way other than by a move. One that has ended stays as it is. */
export function amend(
  table: Table,
  changes: Partial<Pick<OtherGame, "dead" | "ending" | "result">>,
): Table {
  if (table.game.result) return table;
  return { ...advance(table, { ...table.game, ...changes }), pastPly: null };
}

export function canResign({ game }: Table): boolean {
  return game.mode !== "aiVsAi" && !game.result && game.moves.length > 1;
}

/** Against the AI the person resigns. Between two people, it is the one to move. */
export function resign(table: Table): Table {
  const { rules, game } = table;
  if (!canResign(table)) return table;
  const loser = game.mode === "humanVsAi" ? game.humanSide : rules.standing(game).toMove;
  return amend(table, { ending: "resignation", result: opponent(loser) });
}

/**
 * The game that Undo leaves, or null if there is nothing to undo. Against the AI it goes back to the
 * person's last turn. An ending that the board does not show is undone on its own.
 */
export function undoneGame({ rules, game }: Table): OtherGame | null {
  const { ending, ...open } = game;
  if (ending) return { ...open, result: null };
  const followsAi = game.mode === "humanVsAi" && isHuman(game, rules.standing(game).toMove);
  const ply = game.moves.length - (followsAi ? 2 : 1);
  if (ply < 0) return null;
  // A record may play on after a draw that nobody claimed.
  const earlier = cutAt(game, ply);
  return { ...earlier, result: rules.standing(earlier).result };
}

export function undo(table: Table): Table {
  const game = undoneGame(table);
  return game ? jump(table, game, [...table.undone, table.game]) : table;
}

export function redo(table: Table): Table {
  const game = table.undone.at(-1);
  return game ? jump(table, game, table.undone.slice(0, -1)) : table;
}

export function showPly(table: Table, ply: number): Table {
  const pastPly = ply < table.game.moves.length ? Math.max(ply, 0) : null;
  const isSame = pastPly === table.pastPly || table.game.moves.length === 0;
  return isSame ? table : { ...table, pastPly };
}

export function setPlayback(table: Table, playback: Table["playback"]): Table {
  return { ...table, playback, pastPly: playback === "paused" ? table.pastPly : null };
}

function cutAt({ ending: _, dead: __, ...game }: OtherGame, ply: number): OtherGame {
  return { ...game, moves: game.moves.slice(0, ply), result: null };
}

/** Another continuation of a finished or imported game is a new game, so that the library keeps both. */
function advance(table: Table, next: OtherGame): Table {
  const [whole] = table.undone;
  const leavesRecord =
    whole?.ending === "record" ||
    ((whole?.result || whole?.info) && whole.moves.length > table.game.moves.length);
  const game = leavesRecord ? { ...next, id: newId() } : next;
  const playback = table.playback === "stepping" ? "paused" : table.playback;
  return { ...table, game, playback, undone: [] };
}

function jump(table: Table, game: OtherGame, undone: OtherGame[]): Table {
  return { ...table, game, undone, pastPly: null, playback: "paused" };
}
