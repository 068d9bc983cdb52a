// The words about the game, and about its two players.

import { isHuman, type Side, sideAt } from "../../game/game.ts";
import { levelName } from "../../game/levels.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { describeDecisions } from "../../game/opening-words.ts";
import { positionOf } from "../../game/position.ts";
import { formatRating } from "../../game/rating.ts";
import { describeLastMove, describePosition } from "../../game/words.ts";
import type { PlayerCard, Status } from "../../shell/feature.ts";
import { ratedGames } from "../../shell/player.ts";
import { hasEngineFailed } from "../../shell/runner.ts";
import { leftMs } from "./clock.ts";
import { t } from "./messages/index.ts";
import { isAiTurn, isHumanTurn, isPaused, shownPly, type Table } from "./model.ts";
import { openingTurn, seatOf, settledPly } from "./opening.ts";
import { describeTurn, openingName } from "./opening-screen.ts";
import { contestantOf } from "./series.ts";
import { spentMs } from "./timer.ts";

export function describeTable(table: Table): Status {
  const { game, pastPly } = table;
  const shown = { game, ply: shownPly(table) };
  const { result, toMove, forbidden } = positionOf(game);
  const side = { side: gameT(toMove) };
  const yourMove = game.mode === "humanVsAi" ? t("yourMove") : gameT("toMove", side);
  if (pastPly !== null) {
    const past = gameT("pastMove", { ply: pastPly, plies: game.moves.length });
    const detail = describeLastMove(shown);
    return isHumanTurn(game)
      ? { headline: past, detail: t("waiting", { detail, turn: yourMove }) }
      : { headline: past, detail };
  }
  if (result) {
    const ending = describePosition(shown);
    const rated = ratedGames.value.findLast(({ id }) => id === game.id);
    const rating = rated && formatRating(rated.rating);
    const words = rating ? { ...ending, detail: t("newRating", { ...ending, rating }) } : ending;
    const hasBeatenAi = game.mode === "humanVsAi" && result === game.humanSide;
    return hasBeatenAi ? { ...words, headline: t("youWin", { side: gameT(result) }) } : words;
  }
  const turn = openingTurn(game);
  if (turn && isHumanTurn(game)) return describeTurn(game, turn);
  // A colour that was taken last is worth repeating until both sides have moved.
  const settled = settledPly(game);
  const choice = !turn && shown.ply === settled + 1 ? describeDecisions(game, settled) : "";
  const detail = `${choice} ${describeLastMove(shown)}`.trim();
  if (!isAiTurn(game)) {
    if (game.moves.at(-1)?.analysis?.proof && !table.focus) {
      return { headline: yourMove, detail: `${detail} ${t("winIsProven")}` };
    }
    const facesFouls = toMove === "black" && forbidden.length > 0;
    return { headline: yourMove, detail: facesFouls ? `${detail} ${t("foulsMarked")}` : detail };
  }
  if (hasEngineFailed.value) return { headline: t("engineFailed"), detail };
  if (isPaused(table)) return { headline: t("paused"), detail };
  const isOpening = game.opening === "even" && game.moves.length === 0;
  const headline = turn
    ? t("openingThinking", { rule: openingName(game) })
    : t(isOpening ? "findingOpening" : "thinking", side);
  return { headline, detail, isBusy: true };
}

/** The underline follows the game itself, even while an earlier position is on show. */
export function playerCard(table: Table, side: Side): PlayerCard {
  const { game } = table;
  const { result } = positionOf(game);
  return {
    ...playerTitles(table, side),
    leftMs: game.clock ? () => leftMs(game, side, spentMs(game)) : undefined,
    isActive: side === (result ?? sideAt(game, game.moves.length)),
  };
}

function playerTitles({ game, series }: Table, side: Side): { name: string; role?: string } {
  if (game.mode === "twoPlayers") {
    return { name: t("numberedPlayer", { number: seatOf(game, side) }), role: gameT(side) };
  }
  if (isHuman(game, side)) return { name: t("you"), role: gameT(side) };
  const name = series ? t("numberedAi", { number: contestantOf(series, game, side) }) : t("ai");
  const { level, rating } = game.players[side];
  return { name, role: rating === undefined ? levelName(level) : String(rating) };
}
