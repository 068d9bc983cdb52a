// What Go adds to the table's frame: its board, Pass, and the count.

import type { Frame, Status } from "../../shell/feature.ts";
import type { Action } from "../../ui/button.tsx";
import { changeSettings, FINAL_SHARE, settings } from "../more-games/kit.ts";
import { amend, frameOf, gameAt, type Store, viewOf } from "../table/index.ts";
import { clearAim, describeAim, GoBoard, type GoView } from "./board.tsx";
import { t } from "./messages/index.ts";
import { type Count, countOf, PASS, positionOf, toggled } from "./position.ts";
import { describeLead, summaryOf } from "./words.ts";

export function goFrame(store: Store): Frame {
  const view = goView(store);
  const { game, count, toggle, play } = view;
  const pass: Action = {
    id: "pass",
    label: t("pass"),
    icon: "right",
    enabled: play !== undefined,
    run: () => play?.(PASS),
  };
  const frame = frameOf(store, view, { actions: [pass] });
  const dismiss = () => {
    clearAim();
    frame.dismiss?.();
  };
  const isPassHinted = store.searches.isHinted(view) && view.heatmap?.search.best === PASS;
  const status = isPassHinted ? { ...frame.status, detail: t("passIsBest") } : frame.status;
  return {
    ...frame,
    board: <GoBoard view={view} dismiss={dismiss} />,
    summary: summaryOf(game),
    status: count && toggle ? countStatus(store, count) : (describeAim(view) ?? status),
    outlook: count ? (
      <p id="outlook">{describeLead(count.result === "white" ? -count.margin : count.margin)}</p>
    ) : (
      frame.outlook
    ),
    blackShare: count?.result && !store.table.focus ? FINAL_SHARE[count.result] : frame.blackShare,
    dismiss,
    switches: [
      {
        label: t("ownership"),
        checked: settings.value.ownership,
        onChange: (ownership) => changeSettings({ ownership }),
      },
    ],
    unusedSettings: ["coachLevel", "threats"],
  };
}

function goView(store: Store): GoView {
  const view = viewOf(store);
  const game = gameAt(view);
  // Two passes in the middle of a record did not end it.
  const count = game === view.game ? countOf(game) : null;
  if (!count) return { ...view, count };
  const toggle = (point: string) =>
    store.update((table) => amend(table, { dead: toggled(positionOf(game), count.dead, point) }));
  return { ...view, count, heatmap: null, toggle: game.result ? undefined : toggle };
}

function countStatus(store: Store, { dead, result }: Count): Status {
  const run = () => store.update((table) => amend(table, { dead, result, ending: "count" }));
  const action = { id: "accept", label: t("accept"), primary: true, run };
  return { headline: t("counting"), detail: t("countingHelp"), action };
}
