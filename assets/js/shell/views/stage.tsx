// The board, and the panel that an activity fills beside it.

import { Board } from "../../board/board.tsx";
import type { Point } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { pointName } from "../../game/points.ts";
import { foulAt, positionOf } from "../../game/position.ts";
import { describeFoul } from "../../game/words.ts";
import type { Action } from "../../ui/button.tsx";
import { Notices } from "../../ui/notices.tsx";
import type { Screen, Status } from "../feature.ts";
import { choosePoint } from "../input.ts";
import { t } from "../messages/index.ts";
import { aim, overlay } from "../overlay.ts";
import { canPlay, composeScene } from "../scene.ts";
import { ActionBar } from "./action-bar.tsx";
import { Legend } from "./legend.tsx";
import { Offers } from "./offers.tsx";
import { WinBar } from "./outlook.tsx";
import { Players } from "./players.tsx";
import { SettingsTab } from "./settings-tab.tsx";
import { StatusLines } from "./status.tsx";
import { Tabs } from "./tabs.tsx";

interface StageProps {
  /** The activity's. */
  id: string;
  screen: Screen;
  /** What other features add to the More menu. */
  extras: Action[];
  offers: Action[];
}

export function Stage({ id, screen, extras, offers }: StageProps) {
  const settingsTab = { id: "settings", title: t("settings"), view: <SettingsTab /> };
  return (
    <main class="stage">
      <div class="board-area">
        <Board
          size={screen.game.size}
          scene={(pointer) => composeScene(screen, pointer)}
          describe={(point) => describePoint(screen, point)}
          onChoose={(point, isTouch) => choosePoint(screen, point, isTouch)}
        />
        <WinBar screen={screen} />
      </div>
      <div class="panel">
        <div class="summary card">
          <Players screen={screen} />
          <StatusLines status={describeAim(screen) ?? overlay.value?.status() ?? screen.status} />
        </div>
        <Offers offers={offers} />
        <Legend screen={screen} />
        <Notices />
        <ActionBar actions={screen.actions} menu={[...screen.menu, ...extras]} />
        <Tabs key={`${id} ${screen.tabs[0]?.id}`} tabs={[...screen.tabs, settingsTab]} />
      </div>
    </main>
  );
}

function describeAim(screen: Screen): Status | null {
  const { game, ply } = screen;
  if (aim.value === null) return null;
  const point = pointName(aim.value, game.size);
  const foul = foulAt(positionOf(game, ply), aim.value);
  return foul && !canPlay(screen, aim.value)
    ? { headline: t("forbidden", { point }), detail: describeFoul(foul, game.size) }
    : { headline: t("confirmPoint", { point }), detail: t("tapAgain") };
}

function describePoint({ game, ply }: Screen, at: Point): string {
  const [position, point] = [positionOf(game, ply), pointName(at, game.size)];
  if (foulAt(position, at)) return t("forbidden", { point });
  const cell = position.cells[at];
  if (!cell) return t("pointEmpty", { point });
  return t("pointTaken", { point, side: gameT(cell > 0 ? "black" : "white") });
}
