import { t } from "../messages/index.ts";

export interface GraphPoint {
  ply: number;
  /** Black's share of the win chance. */
  share: number;
  /** The class of a dot on it. */
  mark?: string;
}

interface GraphProps {
  /** In order of ply. */
  points: GraphPoint[];
  plies: number;
  ply: number;
  /** The fewest plies that it has room for, so that a young game's graph does not jump about. */
  room?: number;
  showPly(ply: number): void;
}

/** Dots stay this far inside the graph, which is one unit high. */
const MARGIN = 0.07;

/** Black's win chance over a game. A click goes to the move there, and the arrow keys step. */
export function ChanceGraph({ points, plies, ply, room = 1, showPly }: GraphProps) {
  const width = Math.max(plies, room);
  const [first, last] = [points[0]?.ply ?? 0, points.at(-1)?.ply ?? 0];
  const outline = points.map((point) => `${point.ply},${1 - point.share}`).join(" ");
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys step through the game everywhere
    <div
      class="chance-graph"
      role="slider"
      tabIndex={0}
      aria-label={t("graph")}
      aria-valuemin={0}
      aria-valuemax={plies}
      aria-valuenow={ply}
      aria-valuetext={t("pastMove", { ply, plies })}
      onClick={({ clientX, currentTarget }) => {
        const box = currentTarget.getBoundingClientRect();
        showPly(Math.min(Math.round(((clientX - box.left) / box.width) * width), plies));
      }}
    >
      <svg viewBox={`0 0 ${width} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path class="white" d={`M${first},0H${last}V1H${first}z`} />
        <polygon class="black" points={`${first},1 ${outline} ${last},1`} />
        <path class="even" d={`M0,0.5H${width}`} />
        <path class="shown" d={`M${ply},0V1`} />
        {points.map(({ ply, share, mark }) => {
          const y = Math.min(Math.max(1 - share, MARGIN), 1 - MARGIN);
          return mark && <path key={ply} class={`mark ${mark}`} d={`M${ply},${y}h0`} />;
        })}
      </svg>
    </div>
  );
}
