// The stored forms of games. Reading one asks the rules, so the engine must have loaded.

import * as v from "valibot";
import type { Game } from "../game/game.ts";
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

/** Whether the game has a sound tree, and its moves are a line of it. */
function isStudy({ tree, ...game }: Game): boolean {
  if (game.mode !== "analysis" || !tree?.length) return false;
  const isInOrder = tree.every(({ parent, point }, index) =>
    point === undefined ? index === 0 : parent < index && point < game.size ** 2,
  );
  return isInOrder && pathOf({ ...game, tree }).length === game.moves.length + 1;
}
