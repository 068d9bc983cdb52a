import { sideAt } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import type { Screen } from "../feature.ts";
import { t } from "../messages/index.ts";
import { shownHeatmap } from "../scene.ts";

/** Says whose candidates the heatmap shows, and for which move. It keeps its room when empty. */
export function Legend({ screen }: { screen: Screen }) {
  const heatmap = shownHeatmap(screen);
  if (screen.heatmap === undefined) return null;
  if (!heatmap) return <p id="legend" />;
  const move = { side: gameT(sideAt(screen.game, heatmap.ply)), number: heatmap.ply + 1 };
  return (
    <p id="legend">
      <b>{t(heatmap.ply === screen.ply ? "legendNow" : "legendPast", move)}</b>
      {(["strong", "fair", "weak"] as const).map((grade) => (
        <span key={grade} class={`swatch ${grade}`}>
          {t(grade)}
        </span>
      ))}
    </p>
  );
}
