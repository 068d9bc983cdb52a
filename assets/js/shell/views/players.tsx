import type { Side } from "../../game/game.ts";
import { t } from "../../game/messages/index.ts";
import { positionOf } from "../../game/position.ts";
import { Stone } from "../../game/views/stone.tsx";
import type { PlayerCard, Screen } from "../feature.ts";
import { OutlookWords } from "./outlook.tsx";

const LOW_TIME_MS = 20_000;

export function Players({ screen }: { screen: Screen }) {
  const { game, ply, players } = screen;
  const { result, toMove } = positionOf(game, ply);
  const cardOf = (side: Side) =>
    players?.[side] ?? {
      name: t(side),
      role: game.info?.[side],
      isActive: side === (result ?? toMove),
    };
  return (
    <div class="players">
      <Card side="black" card={cardOf("black")} />
      <OutlookWords screen={screen} />
      <Card side="white" card={cardOf("white")} />
    </div>
  );
}

function Card({ side, card }: { side: Side; card: PlayerCard }) {
  const { name, role, leftMs, isActive } = card;
  return (
    <p id={`${side}-player`} class={isActive ? "player active" : "player"}>
      <Stone side={side} isNamed />
      <span class="who">
        <b>{name}</b> {role && <small>{role}</small>}
      </span>
      {leftMs && <Clock side={side} leftMs={leftMs} />}
    </p>
  );
}

/** It rounds up, so that it reads 0:00 only when the time is gone. */
function Clock({ side, leftMs }: { side: Side; leftMs(): number }) {
  const timeMs = leftMs();
  const seconds = Math.ceil(timeMs / 1000);
  return (
    <span id={`${side}-clock`} class={timeMs < LOW_TIME_MS ? "clock low" : "clock"}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
