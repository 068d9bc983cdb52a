// A game: against the AI, between two people, or between two AIs.

import "./style.css";
import { computed, effect } from "@preact/signals";
import { fetchBook } from "../../game/books.ts";
import type { Game } from "../../game/game.ts";
import { positionOf } from "../../game/position.ts";
import { proofs } from "../../game/proofs.ts";
import type { Feature } from "../../shell/feature.ts";
import { go } from "../../shell/navigation.ts";
import { playJob } from "./jobs.ts";
import { t } from "./messages/index.ts";
import { tableOf } from "./model.ts";
import { matchedOffer } from "./offer.ts";
import { needsProof } from "./perfect.ts";
import { playScreen } from "./screen.tsx";
import { isOpen, restoreTable, seat, startsInFocus, table } from "./store.ts";
import { runClock } from "./timer.ts";
import { chooseGame } from "./views/new-game.tsx";

export { playbackActions } from "./playback.ts";
export { t as playT };

export const feature: Feature = {
  activities: [{ id: "play", title: () => t("title"), screen: playScreen, job: playJob }],
  start() {
    restoreTable();
    runClock();
    effect(() => {
      if (isOpen.value) fetchBook(table.value.game);
    });
    // Black waits for the proof, so one that has failed is tried again only with the next game.
    const gameId = computed(
      () => isOpen.value && needsProof(table.value.game) && table.value.game.id,
    );
    effect(() => {
      if (gameId.value) proofs.fetch(table.peek().game.rule);
    });
  },
  offer: matchedOffer,
  menu: ({ game, ply }) =>
    game.tree
      ? [
          {
            id: "play-from-here",
            label: t("playFromHere"),
            enabled: positionOf(game, ply).result === null,
            run: () => chooseGame({ game, ply }),
          },
        ]
      : [],
};

/** Puts a saved game on the board, to go on with. */
export function openGame(game: Game): void {
  seat(tableOf(game, startsInFocus(game)));
  go("play");
}
