// The stored forms of games. Reading one asks the rules, so the engine must have loaded.

import * as v from "valibot";
import type { Game } from "../game/game.ts";
import { type OtherGame, type OtherRule, otherGameSchema } from "../game/other-game.ts";
import { isLegal } from "../game/position.ts";
import { gameSchema } from "../game/schema.ts";
import { pathOf, type Study } from "../game/tree.ts";
import type { Format } from "./format.ts";

/** It passes a game on untouched, so that storing it again gives the same text. */
export const legalGame = v.custom<Game>((data) => v.is(gameSchema, data) && isLegal(data));

const legalStudy = v.custom<Study>((data) => v.is(legalGame, data) && isStudy(data));

export const GAME_FORMAT: Format<Game> = {
  key: "gomoku.game",
  version: 2,
  schema: v.pipe(
    legalGame,
    v.check(({ mode, tree }) => mode !== "analysis" && !tree),
  ),
};

export const ANALYSIS_FORMAT: Format<Study> = {
  key: "gomoku.analysis",
  version: 1,
  schema: legalStudy,
};

/** A game of Go or chess in the library, whose rules are asked only when it is opened. */
export const OTHER_FORMAT: Format<OtherGame> = {
  key: "gomoku.other",
  version: 1,
  schema: v.custom<OtherGame>((data) => v.is(otherGameSchema, data)),
};

/** The game on the board of Go, or of chess. */
export function otherFormat(
  rule: OtherRule,
  isLegal: (game: OtherGame) => boolean,
): Format<OtherGame> {
  const check = v.check((game: OtherGame) => game.rule === rule && isLegal(game));
  return { ...OTHER_FORMAT, key: `gomoku.${rule}`, schema: v.pipe(OTHER_FORMAT.schema, check) };
}

/** Whether the game has a sound tree, and its moves are a line of it. */
function isStudy({ tree, ...game }: Game): boolean {
  if (game.mode !== "analysis" || !tree?.length) return false;
  const isInOrder = tree.every(({ parent, point }, index) =>
    point === undefined ? index === 0 : parent < index && point < game.size ** 2,
  );
  return isInOrder && pathOf({ ...game, tree }).length === game.moves.length + 1;
}
