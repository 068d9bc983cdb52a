// The words about the game, and about its two players.

import { FULL_STRENGTH, opponent, type Side } from "../../game/game.ts";
import type { OtherGame } from "../../game/other-game.ts";
import type { PlayerCard, Status } from "../../shell/feature.ts";
import { gameT, hasEngineFailed, hurry, levelName, playT } from "../more-games/kit.ts";
import { t } from "./messages/index.ts";
import { isAiTurn, isHuman, isHumanTurn, isPaused, shownOn, showPly } from "./model.ts";
import type { Store } from "./store.ts";

export function describeTable(store: Store): Status {
  const { table, kind } = store;
  const { game, pastPly } = table;
  const detail = kind.describe(shownOn(table));
  if (pastPly !== null) {
    const run = () => store.update((now) => showPly(now, Infinity));
    const action = { id: "back", label: playT("backToGame"), primary: isHumanTurn(table), run };
    const headline = gameT("pastMove", { ply: pastPly, plies: game.moves.length });
    return { headline, detail, action };
  }
  if (game.result) return describeResult(game, game.result, detail);
  const { toMove } = kind.standing(game);
  const side = { side: gameT(toMove) };
  if (!isAiTurn(table)) {
    const headline = game.mode === "humanVsAi" ? playT("yourMove") : gameT("toMove", side);
    return { headline, detail };
  }
  if (hasEngineFailed.value) return { headline: playT("engineFailed"), detail };
  if (isPaused(table)) return { headline: playT("paused"), detail };
  const canHurry = game.mode === "humanVsAi" && game.players[toMove].level === FULL_STRENGTH;
  const action = canHurry ? { id: "stop", label: playT("stop"), run: hurry } : undefined;
  return { headline: playT("thinking", side), detail, isBusy: true, action };
}

function describeResult(game: OtherGame, result: Side | "draw", onBoard: string): Status {
  const { mode, humanSide, ending } = game;
  const detail = ending === "agreement" || ending === "record" ? t(ending) : onBoard;
  if (result === "draw") return { headline: gameT("draw"), detail };
  const side = { side: gameT(result) };
  return {
    headline:
      mode === "humanVsAi" && result === humanSide ? playT("youWin", side) : gameT("wins", side),
    detail:
      ending === "resignation" ? gameT("resigned", { side: gameT(opponent(result)) }) : detail,
  };
}

/** The underline follows the game itself, even while an earlier position is on show. */
export function playerCard(
  { table: { game }, kind }: Store,
  side: Side,
): PlayerCard & { side: Side } {
  const isActive = side === (game.result ?? kind.standing(game).toMove);
  if (game.mode === "twoPlayers")
    return { side, isActive, name: gameT(side), role: game.info?.[side] };
  if (isHuman(game, side)) return { side, isActive, name: playT("you"), role: gameT(side) };
  return { side, isActive, name: playT("ai"), role: levelName(game.players[side].level) };
}
