import { formatList } from "../i18n/format.ts";
import type { Game } from "./game.ts";
import { t } from "./messages/index.ts";
import { decisionsAt, isAiSeat, offersAt } from "./opening.ts";
import { pointName } from "./points.ts";

/** What was decided with `ply` stones on the board, or "". */
export function describeDecisions(game: Game, ply: number): string {
  const sentences = decisionsAt(game, ply).flatMap(({ player, decision }) => {
    const who = game.mode !== "humanVsAi" ? player : isAiSeat(game, player) ? "ai" : "you";
    if (decision === "branch") return [t("declined", { who })];
    if ("take" in decision) return [t("took", { who, side: t(decision.take) })];
    return "count" in decision ? [t("namedCount", { who, count: decision.count })] : [];
  });
  const offers = offersAt(game, ply).map((point) => pointName(point, game.size));
  return offers.length > 0 ? t("offered", { points: formatList(offers) }) : sentences.join(" ");
}
