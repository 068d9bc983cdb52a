// The opening explorer: the book's moves in any position, and the standard openings.

import "./style.css";
import { effect } from "@preact/signals";
import { BOOK_SIZE, fetchBook } from "../../game/books.ts";
import { hasProof, proofs } from "../../game/proofs.ts";
import { namingJob } from "../../game/tactics.ts";
import { studyOf } from "../../game/tree.ts";
import type { Feature } from "../../shell/feature.ts";
import { activity } from "../../shell/navigation.ts";
import { DeskStore } from "../analysis/index.ts";
import { t } from "./messages/index.ts";
import { watchMyGames } from "./my-games.ts";
import { explorerScreen } from "./screen.tsx";

/** Clicking through the book is not work to keep in the library, but a comment is. */
const store = new DeskStore("gomoku.explorer", ({ tree }) => tree.some(({ comment }) => comment));

export const feature: Feature = {
  activities: [
    {
      id: "openings",
      title: () => t("title"),
      // Until it has been used, it follows the rule that was on the board.
      enter(from) {
        if (store.isUnused() && from) {
          store.open(studyOf({ rule: from.game.rule, size: BOOK_SIZE, moves: [] }));
        }
        return undefined;
      },
      screen: () => explorerScreen(store),
      job: () => namingJob(store.desk.value.present.game),
    },
  ],
  start() {
    watchMyGames();
    effect(() => {
      if (activity.value?.id !== "openings") return;
      const { game } = store.desk.value.present;
      fetchBook(game);
      if (hasProof(game)) proofs.fetch(game.rule);
    });
  },
};
