// What any activity may say of a position. Screen readers hear it too, so it names the last move.

import type { Foul, Opening, Outcome } from "../../wasm/gomoku_ai.js";
import { formatList } from "../i18n/format.ts";
import { type Game, opponent, type Shown, sideAt } from "./game.ts";
import { t } from "./messages/index.ts";
import { describeDecisions } from "./opening-words.ts";
import { pointName, spanName } from "./points.ts";
import { positionOf } from "./position.ts";
import { statedOutcome } from "./record.ts";
import { PASS } from "./schema.ts";

export interface Words {
  headline: string;
  detail: string;
}

/** The result, or else whose move it is. */
export function describePosition({ game, ply }: Shown): Words {
  const { result, toMove } = positionOf(game, ply);
  if (result) return { headline: resultName(result), detail: describeEnding({ game, ply }) };
  return { headline: t("toMove", { side: t(toMove) }), detail: describeLastMove({ game, ply }) };
}

export function describeLastMove({ game, ply }: Shown): string {
  if (ply === 0) return t(game.start ? "setUpStart" : `${game.rule}Help`);
  const move = t(game.moves[ply - 1].point === PASS ? "passed" : "played", moveAt(game, ply));
  const { closedFive } = positionOf(game, ply);
  const closed =
    closedFive.length > 0 && t("closedFive", { line: spanName(closedFive, game.size) });
  return `${move} ${closed || describeDecisions(game, ply)}`.trim();
}

/** The result that a game's file states, such as "W+R", or null if it states none. */
export function describeStatedResult(game: Game): Words | null {
  const stated = statedOutcome(game);
  if (!stated) return null;
  const { result, by } = stated;
  const headline = resultName(result);
  if (!by || result === "draw") return { headline, detail: "" };
  const side = t(opponent(result));
  return { headline, detail: t(by === "time" ? "outOfTime" : "resigned", { side }) };
}

export function describeFoul({ kind, lines }: Foul, size: number): string {
  return t(`${kind}Foul`, { lines: formatList(lines.map((line) => spanName(line, size))) });
}

/** "Kagetsu (D4)". */
export function openingName({ code }: Opening): string {
  return t("openingName", { name: t(`opening${code}` as "openingD1"), code });
}

/** "12. H8", for the move that made `ply`. */
export function numberedMove(game: Game, ply: number): string {
  return `${ply}. ${pointName(game.moves[ply - 1].point, game.size)}`;
}

function resultName(result: Outcome): string {
  return result === "draw" ? t("draw") : t("wins", { side: t(result) });
}

function describeEnding({ game, ply }: Shown): string {
  const { result, foul, winningLine } = positionOf(game, ply);
  const last = ply > 0 ? moveAt(game, ply) : null;
  if (game.ending) {
    const side = t(opponent(game.ending.winner));
    return t(game.ending.by === "time" ? "outOfTime" : "resigned", { side });
  }
  if (result === "draw") {
    if (game.moves[ply - 1]?.point === PASS) return t("twoPasses");
    return `${last ? t("played", last) : ""} ${t("boardFull")}`.trim();
  }
  if (foul && last) return t("wonByFoul", { ...last, reason: describeFoul(foul, game.size) });
  const line = spanName(winningLine, game.size);
  return last ? t("wonByLine", { ...last, line }) : line;
}

function moveAt(game: Game, ply: number): { side: string; point: string } {
  return { side: t(sideAt(game, ply - 1)), point: pointName(game.moves[ply - 1].point, game.size) };
}
