// Chess, as the table knows it.

import { merge, type Report } from "../../../wasm/chess_ai.js";
import type { Outlook } from "../../game/game.ts";
import { gameT } from "../more-games/kit.ts";
import { gameAt, type Kind, type Shown } from "../table/index.ts";
import { t } from "./messages/index.ts";
import { positionOf, resultOf, toEngine, turnAt } from "./position.ts";
import { readGames, writeFen, writePgn } from "./records.ts";

const PLAYER = { level: 3, style: "balanced" } as const;
const USUAL_BOARD = { size: 8, setup: "" };

export const CHESS: Kind<Report> = {
  firstGame: {
    rule: "chess",
    ...USUAL_BOARD,
    mode: "humanVsAi",
    humanSide: "white",
    players: { black: PLAYER, white: PLAYER },
    moves: [],
    result: null,
  },
  sides: ["white", "black"],
  standing(game) {
    const position = positionOf(game);
    return { toMove: position.toMove, result: resultOf(position) };
  },
  namedMoves(game) {
    const position = positionOf(game);
    return position.san.map((san, ply) => {
      const { side, number } = turnAt(position, ply);
      return { side, label: `${number}${side === "white" ? "." : "…"} ${san}` };
    });
  },
  moveNumber: ({ game, ply }) => turnAt(positionOf(game), ply).number,
  describe: describeLatest,

  merge,
  question: (game) => ({ game: toEngine(game) }),
  toSearch(report, isRough) {
    const { best, lineSan, depth, nodes, timeMs, settled } = report;
    const all = report.candidates.map((each) => ({
      move: each.move,
      name: each.san,
      ...outlookOf(each),
    }));
    // At full strength the other moves have shallower scores, which must not put them first.
    const candidates = isRough
      ? all
      : all.toSorted((a, b) => Number(b.move === best) - Number(a.move === best));
    return {
      best,
      ...outlookOf(report),
      candidates,
      line: lineSan,
      depth,
      nodes,
      timeMs,
      isSettled: settled,
    };
  },

  nextBoard: () => USUAL_BOARD,

  read: readGames,
  pasteHint: () => t("pasteHere"),
  formats: [
    { name: "PGN", extension: "pgn", write: ({ game }) => writePgn(game) },
    { name: "FEN", extension: "fen", write: (shown) => writeFen(gameAt(shown)) },
  ],
};

/** The engine counts the moves until mate, and an outlook the plies. */
function outlookOf({ winChance, mateIn }: Pick<Report, "winChance" | "mateIn">): Outlook {
  if (mateIn === null) return { winChance };
  return { winChance, winIn: mateIn > 0 ? 2 * mateIn - 1 : 2 * mateIn };
}

function describeLatest(shown: Shown): string {
  const position = positionOf(gameAt(shown));
  const { san, check, outcome } = position;
  const move = san.at(-1);
  const played = move && t("played", { side: gameT(turnAt(position, shown.ply - 1).side), move });
  const news = outcome ? t(outcome.reason) : check && t("check");
  return [played, news].filter(Boolean).join(" ") || t("help");
}
