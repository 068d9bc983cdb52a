import type { Judgement, Outlook, Review } from "../../../wasm/gomoku_ai.js";
import { type Game, opponent, sideAt } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { describeDecisions } from "../../game/opening-words.ts";
import { afterMove, formatOutlook } from "../../game/outlook.ts";
import { pointName } from "../../game/points.ts";
import { numberedMove, type Words } from "../../game/words.ts";
import { describeCause } from "./causes.ts";
import { t } from "./messages/index.ts";
import { isError } from "./model.ts";

export function bestOutlook({ bestChance, bestWinIn }: Judgement): Outlook {
  return { winChance: bestChance, winIn: bestWinIn };
}

/** The verdict on move number `move`. It says why before it says how much. */
export function describeMove(game: Game, review: Review, move: number, verdict: Judgement): Words {
  const { explanation, bestLine, missedWin, grade } = verdict;
  const side = sideAt(game, move - 1);
  const name = t(review.losingMove === move ? "losingMove" : missedWin ? "missedWin" : grade);
  const headline = gameT("namedMove", { move: numberedMove(game, move), name });
  const after = t("afterIt", { outlook: formatOutlook(afterMove(verdict), opponent(side)) });
  if (!isError(verdict)) return { headline, detail: describeDecisions(game, move) || after };

  const why = explanation ? describeCause(explanation, side, game) : after;
  const namesBest = explanation?.isBefore || explanation?.rings[0] === bestLine[0];
  if (namesBest || bestLine.length === 0) return { headline, detail: why };
  const best = pointName(bestLine[0], game.size);
  return { headline, detail: t("betterWas", { why, best }) };
}
