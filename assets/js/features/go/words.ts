// What the page says of a position.

import type { OtherGame } from "../../game/other-game.ts";
import { gameT } from "../more-games/kit.ts";
import { gameAt, type Shown } from "../table/index.ts";
import { t } from "./messages/index.ts";
import { type Count, countOf, PASS, positionOf, setupOf } from "./position.ts";

export function summaryOf(game: OtherGame): string {
  const { size, komi, handicap } = setupOf(game);
  const stones = handicap > 0 ? [`${t("handicap")} ${handicap}`] : [];
  const compensation = `${t("komi")} ${t("number", { number: komi })}`;
  return [gameT("boardSize", { size }), ...stones, compensation].join(" · ");
}

/** The count of a finished game, or else the last move. */
export function describeLatest(shown: Shown): string {
  const game = gameAt(shown);
  const count = game.ending === "count" && countOf(game);
  if (count) return describeCount(count);
  const last = positionOf(game).moves.at(-1);
  if (!last) return t("help");
  const side = gameT(last.side);
  if (last.move === PASS) return gameT("passed", { side });
  const played = gameT("played", { side, point: last.move });
  return last.captured > 0 ? `${played} ${t("captured", { count: last.captured })}` : played;
}

export function describeCount({ area, compensation }: Count): string {
  return t("count", { ...area, compensation });
}

/** Such as "Black +3.5". */
export function describeLead(blacksLead: number): string {
  if (blacksLead === 0) return gameT("draw");
  const side = gameT(blacksLead > 0 ? "black" : "white");
  return `${side} +${t("number", { number: Math.abs(blacksLead) })}`;
}
