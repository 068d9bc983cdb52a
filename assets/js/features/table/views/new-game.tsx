// The New game dialog. It offers the last game's choices, and shows only those that mean something.

import type { OtherGame } from "../../../game/other-game.ts";
import {
  Button,
  closeDialog,
  Dialog,
  gameT,
  LEVELS,
  numberedLevel,
  PLAYING_MODES,
  playT,
  Segments,
  Select,
  STYLES,
  sideOption,
  uiT,
  useSignal,
} from "../../more-games/kit.ts";
import type { Player } from "../kind.ts";
import { newGame } from "../model.ts";
import type { Store } from "../store.ts";

/** With `from`, the new game goes on from that one's last position. */
export function NewGame({ store, from }: { store: Store; from?: OtherGame }) {
  const { kind } = store;
  const choices = useSignal(offerFor(store, from));
  const change = (changes: Partial<OtherGame>) =>
    (choices.value = { ...choices.value, ...changes });
  const { mode, humanSide, players } = choices.value;

  function start(event: Event): void {
    event.preventDefault();
    // Against a person, the AI is the same player with either colour.
    const seated = mode === "aiVsAi" ? players : { black: players.white, white: players.white };
    store.open(newGame({ ...choices.value, players: seated }, from?.moves), "playing");
    closeDialog();
  }

  return (
    <Dialog title={playT(from ? "playFromHere" : "newGame")} class="new-game">
      <form onSubmit={start}>
        <div>
          <Segments
            label={playT("mode")}
            value={mode}
            options={PLAYING_MODES}
            name={gameT}
            onChange={(mode) => change({ mode })}
          />
          {mode === "humanVsAi" && (
            <Segments
              label={playT("yourSide")}
              value={humanSide}
              options={kind.sides}
              name={sideOption}
              onChange={(humanSide) => change({ humanSide })}
            />
          )}
        </div>
        <div>
          {{ humanVsAi: ["white" as const], twoPlayers: [], aiVsAi: kind.sides }[mode].map(
            (side) => (
              <PlayerChoice
                key={side}
                levelLabel={playT(mode === "aiVsAi" ? `${side}Level` : "level")}
                styleLabel={kind.hasStyles && playT(mode === "aiVsAi" ? `${side}Style` : "style")}
                player={players[side]}
                onChange={(player) => change({ players: { ...players, [side]: player } })}
              />
            ),
          )}
          {kind.BoardChoice && !from && (
            <kind.BoardChoice board={choices.value} onChange={change} />
          )}
        </div>
        <div class="dialog-buttons">
          <Button action={{ label: uiT("cancel"), run: closeDialog }} />
          <button type="submit" class="button primary" autofocus>
            {playT("start")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

interface PlayerChoiceProps {
  levelLabel: string;
  styleLabel?: string | false;
  player: Player;
  onChange(player: Player): void;
}

function PlayerChoice({ levelLabel, styleLabel, player, onChange }: PlayerChoiceProps) {
  return (
    <div class="choices">
      <Select
        label={levelLabel}
        value={player.level}
        options={LEVELS}
        name={numberedLevel}
        onChange={(level) => onChange({ ...player, level })}
      />
      {styleLabel && (
        <Select
          label={styleLabel}
          value={player.style}
          options={STYLES}
          name={playT}
          onChange={(style) => onChange({ ...player, style })}
        />
      )}
    </div>
  );
}

function offerFor({ kind, table: { game } }: Store, from?: OtherGame): OtherGame {
  if (!from) return { ...game, ...kind.nextBoard(game) };
  return { ...from, mode: "humanVsAi", humanSide: kind.standing(from).toMove };
}
