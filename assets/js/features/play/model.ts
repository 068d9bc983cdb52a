// The state of play, and its changes. One that does not apply returns the state it was given.

import type { Decision, OpeningPlay } from "../../../wasm/gomoku_ai.js";
import {
  clampPly,
  type Description,
  type Game,
  gameAt,
  gameFrom,
  isHuman,
  type Move,
  newId,
  opponent,
  type Point,
  type Setup,
  type Side,
  sideAt,
} from "../../game/game.ts";
import { isAiSeat, openingOf } from "../../game/opening.ts";
import { positionOf } from "../../game/position.ts";
import { bankedMs, hasClockStarted } from "./clock.ts";
import { advanceOpening, openingTurn, settledPly, withdrawOffer } from "./opening.ts";
import { nextInSeries, type Series } from "./series.ts";

export interface Table {
  game: Game;
  /** The earlier position on show, or null for the latest. */
  pastPly: number | null;
  /** What Redo brings back. The next is last. */
  undone: Game[];
  /** It matters only between two AIs. */
  playback: "playing" | "stepping" | "paused";
  /** Whether the engine's opinions are hidden. */
  focus: boolean;
  series: Series | null;
}

export function tableOf(game: Game, focus: boolean): Table {
  return { game, pastPly: null, undone: [], playback: "paused", focus, series: null };
}

/** A game that starts from a position has no opening of its own. */
export function newGame(setup: Setup, from?: Description): Game {
  const { mode, players, clock } = setup;
  const board = from ?? { rule: setup.rule, size: setup.size, moves: [] };
  const opening = from ? "free" : setup.opening;
  const hasRule = opening === "youOpen" || opening === "aiOpens";
  const humanSide = hasRule ? (opening === "youOpen" ? "black" : "white") : setup.humanSide;
  const ruled = hasRule && { openingRule: setup.openingRule, decisions: [] };
  const game: Game = {
    ...gameFrom(board, mode),
    humanSide,
    players,
    clock,
    opening,
    ...ruled,
    id: newId(),
  };
  return from?.start || from?.moves.length ? { ...game, isUnrated: true } : game;
}

export function shownPly({ game, pastPly }: Table): number {
  return pastPly ?? game.moves.length;
}

export function isOver(game: Game): boolean {
  return positionOf(game).result !== null;
}

export function isAiTurn(game: Game): boolean {
  if (isOver(game)) return false;
  const turn = openingTurn(game);
  return turn ? isAiSeat(game, turn.player) : !isHuman(game, sideAt(game, game.moves.length));
}

export function isHumanTurn(game: Game): boolean {
  return !isOver(game) && !isAiTurn(game);
}

export function isPaused({ game, playback }: Table): boolean {
  return game.mode === "aiVsAi" && playback === "paused";
}

/** Adds a move that took `spentMs`. Someone who is looking at an earlier position stays there. */
export function addMove(table: Table, move: Move, spentMs: number): Table {
  const { game } = table;
  if (isOver(game)) return table;
  const leftMs =
    game.clock && hasClockStarted(game)
      ? Math.round(
          bankedMs(game, sideAt(game, game.moves.length)) - spentMs + game.clock.incrementMs,
        )
      : undefined;
  return advance(table, { ...game, moves: [...game.moves, { ...move, leftMs }] });
}

/** Adds stones that no clock times. */
export function addOpening(table: Table, points: Point[]): Table {
  const moves = [...table.game.moves, ...points.map((point) => ({ point }))];
  return advance(table, { ...table.game, moves });
}

/** A person's decision in an opening. One that is not due changes nothing. */
export function decide(table: Table, decision: Decision): Table {
  if (!isHumanTurn(table.game) || !openingTurn(table.game)) return table;
  const next = playOpening(table, { points: [], decisions: [decision] });
  return openingOf(next.game) ? next : table;
}

/** One player's turn of an opening. */
export function playOpening(table: Table, play: OpeningPlay): Table {
  return advance(table, advanceOpening(table.game, play));
}

export function canResign(game: Game): boolean {
  return game.mode !== "aiVsAi" && !isOver(game) && game.moves.length > 1 && !openingTurn(game);
}

/** Against the AI the person resigns. Between two people, it is the one to move. */
export function resign(table: Table): Table {
  const { game } = table;
  if (!canResign(game)) return table;
  const loser = game.mode === "humanVsAi" ? game.humanSide : sideAt(game, game.moves.length);
  return end(table, loser, "resignation");
}

export function loseOnTime(table: Table): Table {
  return end(table, sideAt(table.game, table.game.moves.length), "time");
}

/**
 * How many moves Undo leaves, or null if there is nothing to undo. Against the AI it goes back
 * to the person's last turn. A resignation or a loss on time is undone on its own.
 */
export function undoPly(game: Game): number | null {
  if (game.ending) return game.moves.length;
  const isPlacing = openingTurn(game) !== null;
  if (isPlacing && isAiTurn(game)) return null;
  let ply = game.moves.length - 1;
  if (!isPlacing && game.mode === "humanVsAi" && !isHuman(game, sideAt(game, ply))) ply -= 1;
  return ply >= settledPly(game) ? ply : null;
}

export function canUndo(game: Game): boolean {
  return undoPly(game) !== null || (!isAiTurn(game) && withdrawOffer(game) !== null);
}

export function undo(table: Table): Table {
  const { game, undone } = table;
  const withdrawn = isAiTurn(game) ? null : withdrawOffer(game);
  if (withdrawn) return jump(table, withdrawn, [...undone, game]);
  const ply = undoPly(game);
  if (ply !== null && openingTurn(game)) return jump(table, gameAt(game, ply), [...undone, game]);
  return ply === null ? table : markHelped(jump(table, gameAt(game, ply), [...undone, game]));
}

/** Notes that the person has had help in a game against the AI that is still going on. */
export function markHelped(table: Table): Table {
  const { game } = table;
  const matters = game.mode === "humanVsAi" && !game.isHelped && !isOver(game);
  return matters ? { ...table, game: { ...game, isHelped: true } } : table;
}

export function redo(table: Table): Table {
  const game = table.undone.at(-1);
  return game ? jump(table, game, table.undone.slice(0, -1)) : table;
}

export function showPly(table: Table, ply: number): Table {
  const wanted = clampPly(table.game, ply);
  const pastPly = wanted < table.game.moves.length ? wanted : null;
  return pastPly === table.pastPly ? table : { ...table, pastPly };
}

export function setPlayback(table: Table, playback: Table["playback"]): Table {
  return { ...table, playback, pastPly: playback === "paused" ? table.pastPly : null };
}

/** Starts the series' next game, if this one is over and another is due. */
export function goOnInSeries(table: Table): Table {
  const next = table.series && nextInSeries(table.series, table.game);
  if (!next) return table;
  const game = { ...newGame(next.setup), moves: next.moves, start: table.game.start };
  return advance({ ...table, series: next.series, pastPly: null }, game);
}

/** Another continuation of a finished game is a new game, so that the library keeps both. */
function advance(table: Table, next: Game): Table {
  const [whole] = table.undone;
  const leavesResult = whole && isOver(whole) && whole.moves.length > table.game.moves.length;
  const game = leavesResult ? { ...next, id: newId(), isUnrated: true as const } : next;
  const playback = table.playback === "stepping" ? "paused" : table.playback;
  return { ...table, game, playback, undone: [] };
}

function jump(table: Table, game: Game, undone: Game[]): Table {
  return { ...table, game, undone, pastPly: null, playback: "paused" };
}

function end(table: Table, loser: Side, by: "resignation" | "time"): Table {
  const ending = { winner: opponent(loser), by };
  return { ...advance(table, { ...table.game, ending }), pastPly: null };
}
