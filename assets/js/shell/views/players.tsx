import type { ComponentChildren } from "preact";
import type { Side } from "../../game/game.ts";
import { Stone } from "../../game/views/stone.tsx";
import type { Frame } from "../feature.ts";

const LOW_TIME_MS = 20_000;

/** The two cards, with the outlook between them. */
export function Players(props: Pick<Frame, "players"> & { children: ComponentChildren }) {
  const [first, second] = props.players;
  return (
    <div class="players">
      {first && <Card {...first} />}
      <div class="outlook">{props.children || <p id="outlook" />}</div>
      {second && <Card {...second} />}
    </div>
  );
}

function Card({ side, name, role, leftMs, isActive }: Frame["players"][number]) {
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
