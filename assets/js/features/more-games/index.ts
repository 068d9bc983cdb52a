// The way to Go and chess. Each is a bundle of its own, which is fetched when it is opened.

import "./style.css";
import { t as gameT } from "../../game/messages/index.ts";
import { OTHER_RULES, type OtherGame, type OtherRule } from "../../game/other-game.ts";
import type { Activity, Feature } from "../../shell/feature.ts";
import { go } from "../../shell/navigation.ts";
import { games, loadGame } from "./loader.ts";
import { t } from "./messages/index.ts";
import { GamesPage, waitingFrame } from "./page.tsx";

export { loadGame, type OtherImport, type RunningGame } from "./loader.ts";

export const feature: Feature = {
  activities: [
    { id: "games", title: () => t("moreGames"), Page: GamesPage },
    ...OTHER_RULES.map(activityOf),
  ],
};

function activityOf(rule: OtherRule): Activity {
  return {
    id: rule,
    title: () => gameT(rule),
    isUnlisted: true,
    under: "games",
    enter: () => void loadGame(rule),
    frame() {
      const game = games.value[rule];
      return typeof game === "object" ? game.frame() : waitingFrame(game === "failed");
    },
  };
}

/** Gives false for a game that breaks its rules. If its engine cannot be had, its page says so. */
export async function openOtherGame(game: OtherGame): Promise<boolean> {
  const running = await loadGame(game.rule).catch(() => null);
  if (running && !running.open(game)) return false;
  go(game.rule);
  return true;
}
