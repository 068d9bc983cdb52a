// The best lines. Pointing at one draws it on the board, and a press plays its first move.

import { type Point, type Shown, sideAt } from "../../../game/game.ts";
import { formatOutlookFor } from "../../../game/outlook.ts";
import { lineName } from "../../../game/points.ts";
import { Chance } from "../../../game/views/chance.tsx";
import { Figures } from "../../../game/views/figures.tsx";
import { changeSettings, LINE_COUNTS, settings } from "../../../shell/settings.ts";
import { Select, Switch } from "../../../ui/fields.tsx";
import { isAnalysing, previewLine, previewOf, searchOf } from "../engine.ts";
import { t } from "../messages/index.ts";

export function EngineTab({ shown, play }: { shown: Shown; play?(point: Point): void }) {
  const { game, ply } = shown;
  const [search, preview] = [searchOf(shown), previewOf(shown)];
  return (
    <>
      <div class="engine-controls">
        <Switch
          label={t("analysing")}
          checked={isAnalysing.value}
          onChange={(isOn) => (isAnalysing.value = isOn)}
        />
        <Select
          label={t("lines")}
          value={settings.value.lines}
          options={LINE_COUNTS}
          name={String}
          onChange={(lines) => changeSettings({ lines })}
        />
      </div>
      {search?.lines.slice(0, settings.value.lines).map((line, index) => (
        <button
          key={index}
          type="button"
          class="study-line"
          aria-pressed={index === preview}
          // With no pointer to hover, the first press draws the line and the second plays.
          data-repeats={index === preview || undefined}
          onClick={() => (index === preview ? play?.(line.line[0]) : previewLine(index))}
          onPointerMove={({ pointerType }) => pointerType === "mouse" && previewLine(index)}
          onPointerLeave={({ pointerType }) => pointerType === "mouse" && previewLine(null)}
        >
          <Chance outlook={line} words={formatOutlookFor(line, sideAt(game, ply))} />{" "}
          <span>{lineName(line.line, game.size)}</span>
        </button>
      ))}
      {search && <Figures {...shown} analysis={search} />}
    </>
  );
}
