import { atLevel } from "../../game/levels.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { MoveList } from "../../game/views/move-list.tsx";
import type { Screen, Tab } from "../../shell/feature.ts";
import { changeSettings, settings } from "../../shell/settings.ts";
import { actionsOf, statusAction } from "./actions.ts";
import { heatmapOf, shownSearch } from "./heatmap.ts";
import { liveSearch } from "./jobs.ts";
import { t } from "./messages/index.ts";
import { isHumanTurn, shownPly, showPly } from "./model.ts";
import { openingTurn } from "./opening.ts";
import { openingBoard } from "./opening-screen.ts";
import { isProper, latestOutlook, levelOf } from "./outlooks.ts";
import { describeTable, playerCard } from "./status.ts";
import { table, update } from "./store.ts";
import { playMove } from "./timer.ts";
import { EngineTab } from "./views/engine-tab.tsx";
import { MatchTab } from "./views/match-tab.tsx";

export function playScreen(): Screen {
  const now = table.value;
  const { game, pastPly, focus } = now;
  const shown = { game, ply: shownPly(now) };
  const live = pastPly === null ? liveSearch(game) : null;
  const search = shownSearch(shown, live);
  const hasAi = game.mode !== "twoPlayers";
  const show = (ply: number) => update((table) => showPly(table, ply));
  const canMove = pastPly === null && isHumanTurn(game);
  const turn = canMove && openingTurn(game);
  const outlook = live && isProper(game, shown.ply, live) ? live : latestOutlook(game, shown.ply);
  const level = levelOf(game);

  const tabs: (Tab | false)[] = [
    game.mode === "aiVsAi" && {
      id: "match",
      title: t("match"),
      view: <MatchTab table={now} showPly={show} />,
    },
    hasAi &&
      !focus && {
        id: "engine",
        title: gameT("engine"),
        view: <EngineTab {...shown} search={search} showPly={show} />,
      },
    {
      id: "moves",
      title: gameT("moves"),
      view: <MoveList {...shown} showPly={show} isPlain={focus} />,
    },
  ];
  return {
    ...shown,
    ...actionsOf(now, shown),
    status: { ...describeTable(now), action: statusAction(now) },
    players: { black: playerCard(now, "black"), white: playerCard(now, "white") },
    ...(!focus && { outlook: outlook && atLevel(outlook, level), outlookLevel: level }),
    ...(!focus &&
      hasAi &&
      settings.value.heatmap && { heatmap: search && heatmapOf(shown, search) }),
    play: canMove ? (point) => playMove({ point }) : undefined,
    ...(turn && openingBoard(game, turn)),
    showPly: show,
    dismiss: () => show(Infinity),
    tabs: tabs.filter((tab) => tab !== false),
    toggle: { label: t("focus"), checked: focus, onChange: setFocus },
  };
}

/** Against the AI, the choice also holds for later games. */
function setFocus(focus: boolean): void {
  if (table.peek().game.mode === "humanVsAi") changeSettings({ focus });
  update((now) => ({ ...now, focus }));
}
