// Who is ahead, as the win bar and in words.

import { FULL_STRENGTH, type Outlook, type Side } from "../../game/game.ts";
import { formatOutlook } from "../../game/outlook.ts";
import { Chance } from "../../game/views/chance.tsx";
import { t } from "../messages/index.ts";

/** `outlook` takes the view of `side`, between two players of `level`. */
export function OutlookWords(props: { outlook: Outlook; side: Side; level?: number }) {
  const { outlook, side, level = FULL_STRENGTH } = props;
  const view = level === FULL_STRENGTH ? "enginesView" : "levelsView";
  return (
    <>
      <p id="outlook">
        <Chance outlook={outlook} words={formatOutlook(outlook, side)} />
      </p>
      <small title={t(`${view}Help`, { level })}>{t(view, { level })}</small>
    </>
  );
}

export function WinBar({ blackShare, foot }: { blackShare?: number; foot?: Side }) {
  return (
    <div
      id="win-bar"
      class={blackShare === undefined ? "idle" : undefined}
      data-foot={foot}
      style={{ "--black-share": blackShare ?? 0.5 }}
    />
  );
}
