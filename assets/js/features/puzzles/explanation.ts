// Why a line wins and why a move fails, in words and on the board.

import type { Foul } from "../../../wasm/gomoku_ai.js";
import { type Game, opponent, type Point, sideAt } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { lineName, pointName } from "../../game/points.ts";
import { positionOf } from "../../game/position.ts";

import type { Marks } from "../../shell/feature.ts";
import { t } from "./messages/index.ts";

export interface Explanation {
  text: string;
  marks: Marks;
}

/** A threat of White's, after `from` moves or more, that Black is forbidden to block. */
export function explainTrap(game: Game, from: number): Explanation | null {
  if (game.rule !== "renju") return null;
  let trap: Foul | undefined;
  for (let ply = from; ply <= game.moves.length; ply++) {
    const position = positionOf(game, ply);
    if (position.toMove === "white" || position.result) continue;
    const threats = position.threats.filter(({ side }) => side === "white");
    const fours = threats.filter(({ kind }) => kind === "four");
    for (const threat of fours.length > 0 ? fours : threats) {
      // An open four wins whatever is forbidden.
      if (threat.kind === "four" && threat.points.length > 1) continue;
      trap = position.forbidden.find(({ point }) => threat.points.includes(point)) ?? trap;
    }
  }

  if (!trap) return null;

  const point = pointName(trap.point, game.size);
  return {
    text: t("trap", { point, foul: trap.kind }),
    marks: { rings: [trap.point], foulLines: trap.lines },
  };
}

/** A win for the side to move in `game`. Its moves are drawn, and not played. */
export function explainLine(game: Game, line: Point[]): Explanation {
  const ply = game.moves.length;
  const end = { ...game, moves: [...game.moves, ...line.map((point) => ({ point }))] };
  const words = {
    side: gameT(sideAt(game, ply)),
    first: pointName(line[0], game.size),
    name: gameT(positionOf(end).tactics[ply] ?? "quiet"),
    line: lineName(line, game.size),
  };
  const trap = explainTrap(end, ply);
  if (trap)
    return { text: sentences(trap.text, t("lineIs", words)), marks: { ...trap.marks, line } };
  return { text: t(line.length === 1 ? "makesFive" : "winsByLine", words), marks: { line } };
}

/** How the last move of `game` loses, starting with any four or three that it left on the board. */
export function explainLoss(game: Game, line: Point[]): Explanation {
  const { threats: all, toMove } = positionOf(game);
  const threats = all.filter(({ side, points }) => side === toMove && points.includes(line[0]));
  const left = threats[0] && t("notStopped", { side: gameT(toMove), kind: threats[0].kind });
  const { text, marks } = explainLine(game, line);
  return { text: sentences(left, text), marks: { ...marks, threats } };
}

/** Why an attack ends with the last two moves of `game`: the player's, and the defence. */
export function explainEscape(game: Game): Explanation {
  const ply = game.moves.length;
  const { point } = game.moves[ply - 1];
  const defender = sideAt(game, ply - 1);
  const threatsOf = (at: number, side = defender) =>
    positionOf(game, at).threats.filter((threat) => threat.side === side);
  const made = threatsOf(ply - 1, opponent(defender)).filter(({ stones }) =>
    stones.includes(game.moves[ply - 2].point),
  );
  const counter = threatsOf(ply).filter(
    ({ kind, stones }) => kind === "four" && stones.includes(point),
  );
  const words = { other: gameT(defender), point: pointName(point, game.size) };
  const rings = [point];
  if (counter.length > 0)
    return { text: t("countered", words), marks: { rings, threats: counter } };
  if (made.length === 0) return { text: t("tooSlow", words), marks: { rings } };
  const kind = made.some((threat) => threat.kind === "four") ? "four" : "openThree";
  return { text: t("blocked", { ...words, kind }), marks: { rings } };
}

export function sentences(...all: (string | false | null | undefined)[]): string {
  return all.filter(Boolean).join(" ");
}
