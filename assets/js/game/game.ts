// A game as the page records it. It holds what was played; all that follows from that is derived.

import type * as v from "valibot";
import type { Side } from "../../wasm/gomoku_ai.js";
import type { analysisSchema, descriptionSchema, gameSchema, setupSchema } from "./schema.ts";

export type { Outlook, Rule, Side } from "../../wasm/gomoku_ai.js";

/** `row * size + col`, with row 0 at the top. As a move it may be PASS, which only files hold. */
export type Point = number;
/** As much of a game as the engine needs. */
export type Description = v.InferOutput<typeof descriptionSchema>;
export type Setup = v.InferOutput<typeof setupSchema>;
export type Game = v.InferOutput<typeof gameSchema>;
export type Move = Game["moves"][number];
export type Player = Setup["players"]["black"];
export type Analysis = v.InferOutput<typeof analysisSchema>;
export type Candidate = Analysis["candidates"][number];

/** The position of a game after `ply` moves. */
export interface Shown {
  game: Game;
  ply: number;
}

export const FULL_STRENGTH = 8;

const MIDDLE_PLAYER: Player = { level: 4, style: "balanced" };

export const FIRST_GAME: Game = {
  mode: "humanVsAi",
  humanSide: "black",
  rule: "freestyle",
  size: 15,
  players: { black: MIDDLE_PLAYER, white: MIDDLE_PLAYER },
  opening: "free",
  clock: null,
  moves: [],
};

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((word) => word.toString(36)).join("-");
}

export function opponent(side: Side): Side {
  return side === "black" ? "white" : "black";
}

/** The side that moves after `ply` moves. */
export function sideAt({ start }: Pick<Game, "start">, ply: number): Side {
  const first = start?.toMove ?? "black";
  return ply % 2 === 0 ? first : opponent(first);
}

export function isHuman({ mode, humanSide }: Setup, side: Side): boolean {
  return mode === "humanVsAi" ? side === humanSide : mode !== "aiVsAi";
}

export function pointsOf({ moves }: Game): Point[] {
  return moves.map(({ point }) => point);
}

/** The game as it stood after `ply` moves, with no resignation or loss on time. */
export function gameAt({ ending: _, ...game }: Game, ply: number): Game {
  return { ...game, moves: game.moves.slice(0, ply) };
}

export function descriptionOf(game: Game, ply = game.moves.length): Description {
  const { rule, size, start } = game;
  return { rule, size, start, moves: pointsOf(game).slice(0, ply) };
}

/** Tells positions apart by their stones and the order of their moves. */
export function keyOf(game: Game, ply = game.moves.length): string {
  return JSON.stringify(descriptionOf(game, ply));
}

/** A game with the described stones and nothing else. */
export function gameFrom({ rule, size, start, moves }: Description, mode: Setup["mode"]): Game {
  return { ...FIRST_GAME, mode, rule, size, start, moves: moves.map((point) => ({ point })) };
}

/** The nearest ply that the game has. */
export function clampPly(game: Game, ply: number): number {
  return Math.min(Math.max(ply, 0), game.moves.length);
}
