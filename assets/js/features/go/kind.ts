// Go, as the table knows it.

import { merge, type Report, write } from "../../../wasm/go_ai.js";
import type { Kind } from "../table/index.ts";
import { BoardChoice, boardOf, EVEN_KOMI } from "./board-choice.tsx";
import { t } from "./messages/index.ts";
import { PASS, positionOf, resultOf, setupOf, toEngine } from "./position.ts";
import { readGames } from "./reading.ts";
import { describeLatest } from "./words.ts";

const PLAYER = { level: 3, style: "balanced" } as const;
const MOST_CANDIDATES = 12;
/** A move with a smaller share of the best one's playouts has a chance that is mostly noise. */
const LEAST_SHARE = 0.005;

export const GO: Kind<Report> = {
  firstGame: {
    rule: "go",
    ...boardOf({ size: 9, komi: EVEN_KOMI, handicap: 0 }),
    mode: "humanVsAi",
    humanSide: "black",
    players: { black: PLAYER, white: PLAYER },
    moves: [],
    result: null,
  },
  sides: ["black", "white"],
  standing(game) {
    const position = positionOf(game);
    const { toMove, phase } = position;
    return { toMove, result: resultOf(position), isCounting: phase === "scoring" };
  },
  namedMoves: (game) =>
    positionOf(game).moves.map(({ side, move, tactic }, index) => ({
      side,
      label: `${index + 1}. ${nameOf(move)}`,
      note: tactic ? t(`tactic_${tactic}`) : undefined,
    })),
  moveNumber: ({ ply }) => ply + 1,
  describe: describeLatest,

  merge,
  question: (game, style) => ({
    game: toEngine(game),
    options: { strategy: style === "balanced" ? undefined : style, stopEarly: true },
  }),
  toSearch({ best, winChance, candidates, line, nodes, timeMs, ownership }) {
    const tried = candidates.filter((each) => each.nodes >= LEAST_SHARE * candidates[0].nodes);
    return {
      best,
      winChance,
      // A move that was tried less must not outshine the one that the search prefers.
      candidates: tried.slice(0, MOST_CANDIDATES).map(({ move, winChance: own }) => ({
        move,
        name: nameOf(move),
        winChance: Math.min(own, winChance),
      })),
      line: line.map(nameOf),
      depth: line.length,
      nodes,
      timeMs,
      ownership,
    };
  },
  figureNames: () => ({ nodes: t("playouts"), nps: t("playoutsPerSecond") }),

  nextBoard: (game) => boardOf(setupOf(game)),
  BoardChoice,
  hasStyles: true,

  read: readGames,
  pasteHint: () => t("pasteHere"),
  formats: [
    { name: "SGF", extension: "sgf", write: ({ game }) => write(toEngine(game), "sgf") },
    { name: "play(…)", extension: "txt", write: ({ game }) => write(toEngine(game), "plays") },
  ],
};

function nameOf(move: string): string {
  return move === PASS ? t("pass") : move;
}
