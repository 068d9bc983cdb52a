import { books, fetchBook, lookUp } from "../../game/books.ts";
import { descriptionOf, type Shown, sideAt } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { positionOf } from "../../game/position.ts";
import { describePosition, openingName } from "../../game/words.ts";
import type { Screen, Status } from "../../shell/feature.ts";
import { t as uiT } from "../../ui/messages/index.ts";
import { analyseAction, type DeskStore, deskParts } from "../analysis/index.ts";
import { BookTab } from "./book-tab.tsx";
import { t } from "./messages/index.ts";

const BOOK_STATES = { loading: "bookLoading", failed: "bookMissing", ready: "outOfBook" } as const;

export function explorerScreen(store: DeskStore): Screen {
  const shown = store.desk.value.present;
  const { board, steps, undo, redo, edits, movesTab } = deskParts(store);
  const moves = lookUp(descriptionOf(shown.game, shown.ply))?.moves ?? [];
  return {
    ...board,
    status: describe(shown, moves.length > 0),
    outlook: moves[0] ?? null,
    heatmap: { ply: shown.ply, candidates: moves },
    actions: [...steps, undo, analyseAction(shown)],
    menu: [redo, ...edits],
    tabs: [
      { id: "openings", title: t("title"), view: <BookTab store={store} moves={moves} /> },
      movesTab,
    ],
  };
}

function describe(shown: Shown, isInBook: boolean): Status {
  const { game, ply } = shown;
  const { opening, result } = positionOf(game, ply);
  if (result) return describePosition(shown);
  const [side, book] = [gameT(sideAt(game, ply)), books.status(game.rule)];
  const retry = { id: "retry", label: uiT("retry"), run: () => fetchBook(game) };
  return {
    headline: opening ? openingName(opening) : gameT("toMove", { side }),
    detail: t(isInBook ? "inBook" : BOOK_STATES[book], { side }),
    action: book === "failed" ? retry : undefined,
  };
}
