// A game between two people in different places, who send each other a link after each move.

import { effect } from "@preact/signals";
import type { Game } from "../../game/game.ts";
import type { Feature } from "../../shell/feature.ts";
import { activity, go } from "../../shell/navigation.ts";
import { chooseGame, showConflict } from "./dialogs.tsx";
import { isFriendGame } from "./link.ts";
import { t } from "./messages/index.ts";
import { friendScreen } from "./screen.tsx";
import { ACTIVITY, openItem, placeOf, watchOtherTabs, withdrawRemark } from "./store.ts";

export const feature: Feature = {
  activities: [
    {
      id: ACTIVITY,
      title: () => t("title"),
      isUnlisted: true,
      enter: (_, item) => void openItem(item, showConflict),
      screen: friendScreen,
    },
  ],
  start() {
    watchOtherTabs();
    effect(() => {
      if (activity.value?.id !== ACTIVITY) withdrawRemark();
    });
  },
  menu: ({ game }, id) =>
    id === "play" ? [{ id: "friend", label: t("title"), run: () => chooseGame(game) }] : [],
};

/** Goes on with a game from the library if it is played by link, and tells whether it is. */
export function openIfFriendGame(game: Game): boolean {
  if (!isFriendGame(game)) return false;
  go(placeOf(game));
  return true;
}
