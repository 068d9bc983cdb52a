import { signal } from "@preact/signals";
import { keyOf, type Point, type Shown } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { credibleCandidates } from "../../game/search.ts";
import type { Marks, Screen, Tab } from "../../shell/feature.ts";
import { settings } from "../../shell/settings.ts";
import { LinesTab } from "./lines-tab.tsx";
import { t } from "./messages/index.ts";
import { choiceAt, choose, togglePoint } from "./root-moves.ts";
import { findingsAt } from "./search.ts";

export { linesJob } from "./search.ts";

/** The line that is drawn, by its rank and the key of its position. */
const preview = signal<{ key: string; rank: number } | null>(null);

export interface LinesParts {
  /** It goes over the board's own fields. */
  screen: Partial<Screen>;
  marks: Marks;
  tab: Tab;
}

export function linesParts(shown: Shown, play?: (point: Point) => void): LinesParts {
  const [key, findings] = [keyOf(shown.game, shown.ply), findingsAt(shown)];
  const { live, outlook } = findings;
  // A proven loss stays on show beyond the lines that were asked for.
  const lines = findings.lines.filter(({ winIn }, rank) => rank < settings.value.lines || winIn);
  const rank = preview.value?.key === key ? preview.value.rank : null;
  const show = (rank: number | null) => (preview.value = rank === null ? null : { key, rank });
  const { scope, points, isPicking } = choiceAt(shown);
  const heatmap = lines.length > 0 && {
    ply: shown.ply,
    candidates: credibleCandidates(scope === "all" && live ? live.candidates : [], lines),
    choice: lines[0].line[0],
    labels: lines.length > 1 ? lines.length : undefined,
  };
  const done = {
    id: "done",
    label: t("done"),
    primary: true,
    run: () => choose(shown, { isPicking: false }),
  };
  const picking = isPicking && {
    status: { headline: t(scope), detail: t("pickHelp"), action: done },
    edit: {
      touch: (point: Point) => togglePoint(shown, point),
    },
  };
  const view = (
    <LinesTab
      shown={shown}
      findings={{ ...findings, lines }}
      preview={rank}
      show={show}
      play={play}
    />
  );
  return {
    screen: {
      outlook,
      dismiss: () => show(null),
      ...(settings.value.heatmap && { heatmap: heatmap || null }),
      ...picking,
    },
    marks: {
      line: lines[rank ?? -1]?.line,
      ...(scope === "only" && { rings: points }),
      ...(scope === "except" && { forbidden: points }),
    },
    tab: { id: "engine", title: gameT("engine"), view },
  };
}
