import { books, fetchBook, lookUp } from "../../game/books.ts";
import { descriptionOf, type Outlook, type Shown, sideAt } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { positionOf } from "../../game/position.ts";
import { standingOf } from "../../game/proofs.ts";
import { PASS } from "../../game/schema.ts";
import { describePosition, openingName } from "../../game/words.ts";
import type { Screen, Status } from "../../shell/feature.ts";
import { t as uiT } from "../../ui/messages/index.ts";
import { analyseAction, type DeskStore, deskParts } from "../analysis/index.ts";
import { BookTab } from "./book-tab.tsx";
import { GamesTab } from "./games-tab.tsx";
import { t } from "./messages/index.ts";
import { type KnownMove, knownMoves, outlookOf } from "./moves.ts";
import { filter, isOnShow, markStale, myGames, state } from "./my-games.ts";
import { awaitsOffers, offerCount, valuedByOffers, worstOffer } from "./offers.ts";
import { type Tally, tally } from "./tally.ts";

type Summary = "inBook" | "provenWon" | "provenLost" | "seemsLost";

const MOST_TILES = 24;
const BOOK_STATES = { loading: "bookLoading", failed: "bookMissing", ready: "outOfBook" } as const;

export function explorerScreen(store: DeskStore): Screen {
  const shown = store.desk.value.present;
  const { board, steps, undo, redo, edits, movesTab } = deskParts(store);
  const position = descriptionOf(shown.game, shown.ply);
  const frame = (moves: KnownMove[], found?: Tally) => ({
    ...board,
    actions: [...steps, undo, analyseAction(shown)],
    menu: [redo, ...edits],
    tabs: [
      { id: "openings", title: t("title"), view: <BookTab store={store} moves={moves} /> },
      { id: "my-games", title: t("myGames"), view: <GamesTab store={store} tally={found} /> },
      movesTab,
    ],
  });
  if (isOnShow.value) {
    const found = tally(myGames.value, position, filter.value);
    const side = sideAt(shown.game, shown.ply);
    const next = found.moves.slice(0, MOST_TILES).filter(({ point }) => point !== PASS);
    const rings = next.map(({ point }, rank) => ({
      point,
      side,
      kind: rank === 0 ? ("shown" as const) : ("other" as const),
    }));
    return {
      ...frame([], found),
      status: describeGames(shown, found),
      marks: { ...board.marks, next: rings },
    };
  }
  const standing = standingOf(position);
  const known = knownMoves(lookUp(position)?.moves ?? [], standing);
  const count = awaitsOffers(position) ? offerCount.value : 1;
  const isFourth = count > 1 && shown.ply === 3;
  const isFifth = count > 1 && shown.ply === 4;
  const moves = isFourth ? valuedByOffers(position, known, count) : known;
  const outlook = isFifth ? worstOffer(position, count) : outlookOf(moves, standing);
  const status = describe(shown, outlook && summaryOf(outlook, moves[0]));
  const candidates = moves.slice(0, MOST_TILES);
  const isRough = candidates.some(({ certainty }) => certainty === "decisive");
  return {
    ...frame(moves),
    status:
      outlook && (isFourth || isFifth) ? { ...status, detail: t("byOffers", { count }) } : status,
    outlook,
    heatmap: { ply: shown.ply, candidates, isRough },
  };
}

function describe(shown: Shown, summary: Summary | null): Status {
  const { game, ply } = shown;
  const { opening, result } = positionOf(game, ply);
  if (result) return describePosition(shown);
  const [side, book] = [gameT(sideAt(game, ply)), books.status(game.rule)];
  const retry = { id: "retry", label: uiT("retry"), run: () => fetchBook(game) };
  return {
    headline: opening ? openingName(opening) : gameT("toMove", { side }),
    detail: t(summary ?? BOOK_STATES[book], { side }),
    action: book === "failed" ? retry : undefined,
  };
}

function describeGames(shown: Shown, { total, otherRuleCount }: Tally): Status {
  const [{ headline }, count] = [describe(shown, null), myGames.value.length];
  if (state.value === "failed") {
    const action = { id: "retry", label: uiT("retry"), run: markStale };
    return { headline, detail: t("gamesMissing"), action };
  }
  if (state.value !== "read")
    return { headline, detail: t("readingGames", { count }), isBusy: true };
  if (count === 0) return { headline, detail: t("noGames") };
  const isOtherRule = count === otherRuleCount;
  return { headline, detail: isOtherRule ? t("otherRule", { count }) : t("reached", { ...total }) };
}

function summaryOf({ winIn = 0 }: Outlook, { stubbornness }: KnownMove): Summary {
  if (stubbornness !== undefined) return winIn < 0 ? "provenLost" : "seemsLost";
  return winIn > 0 ? "provenWon" : "inBook";
}
