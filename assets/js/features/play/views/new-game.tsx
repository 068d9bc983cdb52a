// The New game dialog. It offers the last game's choices, and shows only those that mean something.

import { useState } from "preact/hooks";
import * as v from "valibot";
import { descriptionOf, type Player, type Setup, type Shown, sideAt } from "../../../game/game.ts";
import { numberedLevel } from "../../../game/levels.ts";
import { t as gameT } from "../../../game/messages/index.ts";
import {
  LEVELS,
  PLAYING_MODES,
  RULES,
  SIDES,
  SIZES,
  STYLES,
  setupSchema,
} from "../../../game/schema.ts";
import { sideOption } from "../../../game/views/stone.tsx";
import { go } from "../../../shell/navigation.ts";
import { matchedRating } from "../../../shell/player.ts";
import { Button } from "../../../ui/button.tsx";
import { closeDialog, Dialog, showDialog } from "../../../ui/dialog.tsx";
import { Segments, Select } from "../../../ui/fields.tsx";
import { t as uiT } from "../../../ui/messages/index.ts";
import { CLOCKS } from "../clock.ts";
import { t } from "../messages/index.ts";
import { newGame, tableOf } from "../model.ts";
import { matchedPlayer } from "../rated.ts";
import { SERIES_LENGTHS } from "../series.ts";
import { startsInFocus, table } from "../store.ts";
import { act } from "../timer.ts";
import { hasOpeningRule, OpeningChoice, withFittingOpening } from "./opening-choice.tsx";

type Mode = (typeof PLAYING_MODES)[number];

/** In place of a level. */
const FOLLOWING = 0;

/** With `from`, the game starts from that position. */
export function chooseGame(from?: Shown): void {
  showDialog(<NewGame from={from} />);
}

function NewGame({ from }: { from?: Shown }) {
  const [setup, setSetup] = useState(() => offerFor(from));
  const [length, setLength] = useState(table.peek().series?.length ?? 1);
  const change = (changes: Partial<Setup>) =>
    setSetup(withFittingOpening({ ...setup, ...changes }));
  const { humanSide, players, rule, size, opening, clock } = setup;
  const mode = setup.mode as Mode;

  function start(event: Event): void {
    event.preventDefault();
    const chosen = { ...setup, players: seated(setup) };
    const game = newGame(chosen, from && descriptionOf(from.game, from.ply));
    const series = mode === "aiVsAi" && length > 1 ? { length, setup: chosen, winners: [] } : null;
    act(() => ({ ...tableOf(game, startsInFocus(game)), playback: "playing", series }));
    closeDialog();
    go("play");
  }

  return (
    <Dialog title={t(from ? "playFromHere" : "newGame")} class="new-game">
      <form onSubmit={start}>
        <div>
          <Segments
            label={t("mode")}
            value={mode}
            options={PLAYING_MODES}
            name={gameT}
            // From the empty board, Black wins too easily for two AIs.
            onChange={(mode) =>
              change({ mode, opening: mode === "aiVsAi" && !from ? "even" : "free" })
            }
          />
          {mode === "humanVsAi" && hasOpeningRule(setup) && (
            <Segments
              label={t("opener")}
              value={opening as "youOpen" | "aiOpens"}
              options={["youOpen", "aiOpens"] as const}
              name={t}
              onChange={(opening) => change({ opening })}
            />
          )}
          {mode === "humanVsAi" && !hasOpeningRule(setup) && (
            <Segments
              label={t("yourSide")}
              value={humanSide}
              options={SIDES}
              name={sideOption}
              onChange={(humanSide) => change({ humanSide })}
            />
          )}
          {{ humanVsAi: ["white" as const], twoPlayers: [], aiVsAi: SIDES }[mode].map((side) => (
            <PlayerChoice
              key={side}
              labels={
                mode === "aiVsAi"
                  ? [t(`${side}Level`), t(`${side}Style`)]
                  : [t("level"), t("style")]
              }
              player={players[side]}
              canFollow={mode === "humanVsAi"}
              onChange={(player) => change({ players: { ...players, [side]: player } })}
            />
          ))}
        </div>
        <div>
          <Segments
            label={gameT("rule")}
            value={rule}
            options={RULES}
            name={gameT}
            help={gameT(`${rule}Help`)}
            disabled={from !== undefined}
            onChange={(rule) => change({ rule })}
          />
          <div class="choices">
            <Select
              label={gameT("size")}
              value={size}
              options={SIZES}
              name={(size) => gameT("boardSize", { size })}
              disabled={from !== undefined}
              onChange={(size) => change({ size })}
            />
            <OpeningChoice setup={setup} disabled={from !== undefined} onChange={change} />
            <Select
              label={t("clock")}
              value={CLOCKS.findIndex(({ initialMs }) => initialMs === clock?.initialMs)}
              options={[-1, ...CLOCKS.keys()]}
              name={(index) => clockName(CLOCKS[index] ?? null)}
              onChange={(index) => change({ clock: CLOCKS[index] ?? null })}
            />
            {mode === "aiVsAi" && (
              <Select
                label={t("series")}
                value={length}
                options={SERIES_LENGTHS}
                name={(games) => t("seriesLength", { games })}
                onChange={setLength}
              />
            )}
          </div>
        </div>
        <div class="dialog-buttons">
          <Button action={{ label: uiT("cancel"), run: closeDialog }} />
          <button type="submit" class="button primary" autofocus>
            {t("start")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

interface PlayerChoiceProps {
  /** For the level, and for the style. */
  labels: string[];
  player: Player;
  /** Whether it may follow the rating of the person whom it plays. */
  canFollow: boolean;
  onChange(player: Player): void;
}

function PlayerChoice({ labels, player, canFollow, onChange }: PlayerChoiceProps) {
  const { style } = player;
  return (
    <div class="choices">
      <Select
        label={labels[0]}
        value={canFollow && player.rating !== undefined ? FOLLOWING : player.level}
        options={canFollow ? [FOLLOWING, ...LEVELS] : LEVELS}
        name={(level) =>
          level === FOLLOWING
            ? t("following", { rating: String(matchedRating.value) })
            : numberedLevel(level)
        }
        onChange={(level) =>
          onChange(
            level === FOLLOWING ? matchedPlayer(matchedRating.value, style) : { level, style },
          )
        }
      />
      <Select
        label={labels[1]}
        value={player.style}
        options={STYLES}
        name={t}
        onChange={(style) => onChange({ ...player, style })}
      />
    </div>
  );
}

/** Against a person the AI may get either colour, and one that follows takes their latest rating. */
function seated({ mode, players: { black, white } }: Setup): Setup["players"] {
  const fixed = ({ level, style }: Player) => ({ level, style });
  if (mode === "aiVsAi") return { black: fixed(black), white: fixed(white) };
  const ai = white.rating === undefined ? white : matchedPlayer(matchedRating.peek(), white.style);
  return { black: ai, white: ai };
}

function offerFor(from?: Shown): Setup {
  const { game, series } = table.peek();
  // Parsing leaves out all but the setup's own fields.
  const last = series?.setup ?? v.parse(setupSchema, game);
  if (!from) return last;
  const { rule, size } = from.game;
  return {
    ...last,
    rule,
    size,
    opening: "free",
    openingRule: undefined,
    humanSide: sideAt(from.game, from.ply),
  };
}

function clockName(clock: Setup["clock"]): string {
  if (!clock) return t("noClock");
  return t("timeControl", { minutes: clock.initialMs / 60_000, seconds: clock.incrementMs / 1000 });
}
