import { t as gameT } from "../../game/messages/index.ts";
import type { Frame } from "../feature.ts";
import { t } from "../messages/index.ts";

/** Says whose candidates the heatmap shows, and for which move. It keeps its room when empty. */
export function Legend({ legend }: Pick<Frame, "legend">) {
  if (legend === undefined) return null;
  if (!legend) return <p id="legend" />;
  const { side, number, isPast } = legend;
  return (
    <p id="legend">
      <b>{t(isPast ? "legendPast" : "legendNow", { side: gameT(side), number })}</b>
      {(["strong", "fair", "weak"] as const).map((grade) => (
        <span key={grade} class={`swatch ${grade}`}>
          {t(grade)}
        </span>
      ))}
    </p>
  );
}
