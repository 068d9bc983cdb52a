import { formatCount } from "../../i18n/format.ts";
import { type Analysis, type Shown, sideAt } from "../game.ts";
import { t } from "../messages/index.ts";
import { lineName } from "../points.ts";

export function formatTime(timeMs: number): string {
  return t("seconds", { seconds: (timeMs / 1000).toFixed(timeMs < 1000 ? 2 : 1) });
}

/** What the search for the move after `ply` others cost. It says which move it is about. */
export function Figures(props: Shown & { analysis: Analysis; withLine?: boolean }) {
  const { game, ply, analysis, withLine } = props;
  const figures = {
    depth: String(analysis.depth),
    nodes: formatCount(analysis.nodes),
    nps: formatCount(analysis.nps),
    time: formatTime(analysis.timeMs),
  };
  const source = analysis.proof ? t("fromProof") : analysis.book && t("fromBook");
  const names = source ? [] : (["depth", "nodes", "nps", "time"] as const);
  return (
    <div class="figures">
      <p id="stat-move">
        {t("searchOf", { side: t(sideAt(game, ply)), number: ply + 1 })}
        {source && ` · ${source}`}
      </p>
      {names.length > 0 && (
        <dl>
          {names.map((name) => (
            <div key={name}>
              <dt>{t(name)}</dt>
              <dd id={`stat-${name}`}>{figures[name]}</dd>
            </div>
          ))}
          {withLine && (
            <div class="wide">
              <dt>{t("bestLine")}</dt>
              <dd id="stat-line">{lineName(analysis.line, game.size)}</dd>
            </div>
          )}
        </dl>
      )}
    </div>
  );
}
