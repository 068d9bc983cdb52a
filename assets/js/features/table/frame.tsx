// All that Go and chess show alike. Each adds its board, and changes what it must.

import type { Frame, Tab } from "../../shell/feature.ts";
import {
  blackShare,
  changeSettings,
  FINAL_SHARE,
  gameT,
  OutlookWords,
  playT,
  settings,
} from "../more-games/kit.ts";
import { type Actions, actionsOf } from "./actions.tsx";
import type { Search } from "./kind.ts";
import { addMove, gameAt, isHumanTurn, type Shown, shownOn, showPly } from "./model.ts";
import type { PlacedSearch } from "./searches.ts";
import { describeTable, playerCard } from "./status.ts";
import type { Store } from "./store.ts";
import { EngineTab } from "./views/engine-tab.tsx";
import { MovesTab } from "./views/moves-tab.tsx";

/** What a game's board is drawn from. */
export interface View extends Shown {
  heatmap: PlacedSearch | null;
  /** It says who is ahead, unless the player wants no opinions. */
  estimate: Search | null;
  /** Plays a legal move. Without it the board takes none. */
  play?(move: string): void;
}

export function viewOf(store: Store): View {
  const { table, searches } = store;
  const shown = shownOn(table);
  const canMove = table.pastPly === null && isHumanTurn(table);
  const hasHeatmap = searches.isHinted(shown) || (settings.value.heatmap && !table.focus);
  return {
    ...shown,
    heatmap: hasHeatmap && !gameAt(shown).result ? searches.featured(shown) : null,
    estimate: table.focus ? null : searches.estimate(shown),
    play: canMove ? (move) => store.update((now) => addMove(now, move)) : undefined,
  };
}

export function frameOf(
  store: Store,
  view: View,
  own: Partial<Actions>,
): Omit<Frame, "board" | "summary"> {
  const { table, kind, searches } = store;
  const { game, ply, heatmap, estimate } = view;
  const { focus } = table;
  const { result } = gameAt(view);
  const share = estimate ? blackShare(estimate.winChance, estimate.side) : 0.5;
  const show = (ply: number) => store.update((now) => showPly(now, ply));
  const tabs: Tab[] = [
    {
      id: "moves",
      title: gameT("moves"),
      view: <MovesTab moves={kind.namedMoves(game)} ply={ply} showPly={show} />,
    },
  ];
  if (!focus) {
    const tab = <EngineTab kind={kind} game={game} placed={searches.featured(view)} />;
    const place = game.mode === "twoPlayers" ? 1 : 0;
    tabs.splice(place, 0, { id: "engine", title: gameT("engine"), view: tab });
  }
  return {
    ...actionsOf(store, own),
    ply,
    status: describeTable(store),
    players: kind.sides.map((side) => playerCard(store, side)),
    outlook: estimate && !result ? <OutlookWords outlook={estimate} side={estimate.side} /> : null,
    blackShare: focus ? undefined : result ? FINAL_SHARE[result] : share,
    legend: heatmap && {
      side: heatmap.search.side,
      number: kind.moveNumber({ game, ply: heatmap.ply }),
      isPast: heatmap.ply !== ply,
    },
    showPly: show,
    dismiss() {
      searches.setHint(null);
      show(Infinity);
    },
    tabs,
    toggle: { label: playT("focus"), checked: focus, onChange: (isOn) => setFocus(store, isOn) },
  };
}

/** Against the AI, the choice also holds for later games. */
function setFocus(store: Store, focus: boolean): void {
  if (store.table.game.mode === "humanVsAi") changeSettings({ focus });
  store.update((now) => ({ ...now, focus }));
}
