// Suggests to a newcomer the opponent that follows their rating.

import { matchedRating, ratedGames } from "../../shell/player.ts";
import type { Action } from "../../ui/button.tsx";
import { t } from "./messages/index.ts";
import { newGame, tableOf } from "./model.ts";
import { matchedPlayer } from "./rated.ts";
import { isOpen, table } from "./store.ts";
import { act } from "./timer.ts";

/** By then the visitor has settled on this game. */
const LAST_PLY = 4;

export function matchedOffer(): Action | null {
  const { game, focus } = table.value;
  const isStarting = game.mode === "humanVsAi" && game.moves.length <= LAST_PLY;
  const isMatched = game.players.white.rating !== undefined;
  if (!isOpen.value || !isStarting || isMatched || ratedGames.value.length > 0) return null;
  const run = () => {
    const player = matchedPlayer(matchedRating.peek(), "balanced");
    act(() => tableOf(newGame({ ...game, players: { black: player, white: player } }), focus));
  };
  return { id: "matched", label: t("matchedOffer"), run };
}
