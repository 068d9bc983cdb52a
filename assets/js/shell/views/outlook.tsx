// Who is ahead, as the win bar and in words.

import { FULL_STRENGTH, type Outlook } from "../../game/game.ts";
import { blackShare, FINAL_SHARE, formatOutlook } from "../../game/outlook.ts";
import { positionOf } from "../../game/position.ts";
import { Chance } from "../../game/views/chance.tsx";
import type { Screen } from "../feature.ts";
import { t } from "../messages/index.ts";
import { overlay } from "../overlay.ts";

export function OutlookWords({ screen }: { screen: Screen }) {
  const { result, toMove } = positionOf(screen.game, screen.ply);
  const outlook = result ? null : outlookOf(screen);
  const { outlookLevel: level = FULL_STRENGTH } = screen;
  const view = level === FULL_STRENGTH ? "enginesView" : "levelsView";
  return (
    <div class="outlook">
      <p id="outlook">
        {outlook && <Chance outlook={outlook} words={formatOutlook(outlook, toMove)} />}
      </p>
      {outlook && <small title={t(`${view}Help`, { level })}>{t(view, { level })}</small>}
    </div>
  );
}

export function WinBar({ screen }: { screen: Screen }) {
  const { result, toMove } = positionOf(screen.game, screen.ply);
  const chance = outlookOf(screen)?.winChance ?? 0.5;
  const share = result ? FINAL_SHARE[result] : blackShare(chance, toMove);
  const isIdle = screen.outlook === undefined;
  return (
    <div
      id="win-bar"
      class={isIdle ? "idle" : undefined}
      style={{ "--black-share": isIdle ? 0.5 : share }}
    />
  );
}

function outlookOf({ outlook }: Screen): Outlook | null {
  return outlook === undefined ? null : (overlay.value?.outlook ?? outlook);
}
