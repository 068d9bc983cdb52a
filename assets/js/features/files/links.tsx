// A link to a game opens on the analysis board. It reaches the library only if it is edited.

import { newId } from "../../game/game.ts";
import { fromRecord } from "../../game/record.ts";
import { activities, activity, addressOf, followAddress } from "../../shell/navigation.ts";
import { readGames } from "../../storage/library/index.ts";
import { closeDialog, showDialog } from "../../ui/dialog.tsx";
import { openStudy } from "../analysis/index.ts";
import { announce } from "./announce.ts";
import { ProblemDialog } from "./problem-dialog.tsx";
import { isChangeable } from "./summary.ts";
import { describe } from "./words.ts";

export function listenForLinks(): void {
  takeLink();
  addEventListener("hashchange", takeLink);
}

/** An activity's address takes the link's place in the history, so no reload opens it again. */
function takeLink(): void {
  if (!location.hash.includes("moves=")) return;
  const { games, legalParts, notes, problems } = readGames(new TextEncoder().encode(location.hash));
  const record = (games[0] ?? legalParts[0])?.record;
  const open = () => {
    closeDialog();
    openStudy({ ...fromRecord(record), id: newId() });
    announce(
      () => notes.map((note) => describe(note)),
      notes.some(isChangeable) ? () => {} : undefined,
    );
  };

  const isGood = problems.length === 0;
  const here = activity.peek() ?? activities.peek()[0];
  history.replaceState(null, "", addressOf(isGood ? "analysis" : here.id));
  // As the page loads, the other features have still to start.
  queueMicrotask(() => {
    followAddress();
    const lines = problems.map((problem) => describe(problem));
    if (isGood) open();
    else showDialog(<ProblemDialog lines={lines} openLegalPart={record && open} />);
  });
}
