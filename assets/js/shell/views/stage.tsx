// The board, and the panel that an activity fills beside it.

import type { Action } from "../../ui/button.tsx";
import { Notices } from "../../ui/notices.tsx";
import type { Frame } from "../feature.ts";
import { t } from "../messages/index.ts";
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
  frame: Frame;
  /** What other features add to the More menu. */
  extras: Action[];
  offers: Action[];
}

export function Stage({ id, frame, extras, offers }: StageProps) {
  const view = <SettingsTab unused={frame.unusedSettings} own={frame.switches} />;
  const tabs = [...frame.tabs, { id: "settings", title: t("settings"), view }];
  const menu = [...frame.menu, ...extras];
  return (
    <main class="stage">
      <div class="board-area">
        {frame.board}
        <WinBar blackShare={frame.blackShare} foot={frame.players[0]?.side} />
      </div>
      <div class="panel">
        <div class="summary card">
          <Players players={frame.players}>{frame.outlook}</Players>
          <StatusLines status={frame.status} />
        </div>
        <Offers offers={offers} />
        <Legend legend={frame.legend} />
        <Notices />
        {frame.actions.length + menu.length > 0 && (
          <ActionBar actions={frame.actions} menu={menu} />
        )}
        <Tabs key={`${id} ${tabs[0].id}`} tabs={tabs} />
      </div>
    </main>
  );
}
