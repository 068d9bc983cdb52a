// The best lines. Pointing at one draws it on the board, and a press plays its first move.

import "./style.css";
import { type Point, type Shown, sideAt } from "../../game/game.ts";
import { formatOutlookFor } from "../../game/outlook.ts";
import { lineName } from "../../game/points.ts";
import { positionOf } from "../../game/position.ts";
import { Chance } from "../../game/views/chance.tsx";
import { Figures } from "../../game/views/figures.tsx";
import { changeSettings, EVERY_LINE, LINE_COUNTS, settings } from "../../shell/settings.ts";
import { Select, Switch } from "../../ui/fields.tsx";
import { t } from "./messages/index.ts";
import { ask, QUESTIONS } from "./questions.ts";
import { choiceAt, choose, scopesAt } from "./root-moves.ts";
import { type Findings, isAnalysing } from "./search.ts";

interface Props {
  shown: Shown;
  findings: Findings;
  /** The rank of the line that is drawn. */
  preview: number | null;
  show(rank: number | null): void;
  play?(point: Point): void;
}

export function LinesTab({
  shown,
  findings: { live, keptDepth, lines },
  preview,
  show,
  play,
}: Props) {
  const { game, ply } = shown;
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
          name={(count) => (count === EVERY_LINE ? t("everyLine") : String(count))}
          onChange={(lines) => changeSettings({ lines })}
        />
      </div>
      {lines.map((line, rank) => (
        <button
          key={rank}
          type="button"
          class="study-line"
          aria-pressed={rank === preview}
          // With no pointer to hover, the first press draws the line and the second plays.
          data-repeats={rank === preview || undefined}
          onClick={() => (rank === preview ? play?.(line.line[0]) : show(rank))}
          onPointerMove={({ pointerType }) =>
            pointerType === "mouse" && rank !== preview && show(rank)
          }
          onPointerLeave={({ pointerType }) => pointerType === "mouse" && show(null)}
        >
          <Chance outlook={line} words={formatOutlookFor(line, sideAt(game, ply))} />{" "}
          <span>{lineName(line.line, game.size)}</span>
        </button>
      ))}
      {Boolean(keptDepth) && (
        <p id="kept" class="engine-controls">
          {t("kept", { depth: keptDepth ?? 0 })}
        </p>
      )}
      {live && <Figures {...shown} analysis={live} />}
      {!positionOf(game, ply).result && <Questions {...shown} />}
    </>
  );
}

function Questions(shown: Shown) {
  return (
    <>
      <div class="engine-controls">
        <Select
          label={t("scope")}
          value={choiceAt(shown).scope}
          options={scopesAt(shown)}
          name={t}
          onChange={(scope) =>
            choose(shown, { scope, isPicking: scope === "only" || scope === "except" })
          }
        />
      </div>
      <p class="engine-controls questions">
        {QUESTIONS.map((question) => (
          <button key={question} type="button" class="link" onClick={() => ask(question, shown)}>
            {t(question)}
          </button>
        ))}
      </p>
    </>
  );
}
