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
  const source = analysis.proof ? t("fromProof") : analysis.book && t("fromBook");
  const move = t("searchOf", { side: t(sideAt(game, ply)), number: ply + 1 });
  return source ? (
    <FigureList title={`${move} · ${source}`} />
  ) : (
    <FigureList
      title={move}
      effort={analysis}
      line={withLine ? lineName(analysis.line, game.size) : undefined}
    />
  );
}

interface FigureListProps {
  title: string;
  effort?: Pick<Analysis, "depth" | "nodes" | "nps" | "timeMs">;
  /** Other names for the figures, where a search does not count nodes. */
  names?: Partial<Record<"nodes" | "nps", string>>;
  line?: string;
}

/** The figures of any game's search. */
export function FigureList({ title, effort, names, line }: FigureListProps) {
  const figures = effort && [
    ["depth", t("depth"), String(effort.depth)],
    ["nodes", names?.nodes ?? t("nodes"), formatCount(effort.nodes)],
    ["nps", names?.nps ?? t("nps"), formatCount(effort.nps)],
    ["time", t("time"), formatTime(effort.timeMs)],
  ];
  return (
    <div class="figures">
      <p id="stat-move">{title}</p>
      {figures && (
        <dl>
          {figures.map(([id, name, value]) => (
            <div key={id}>
              <dt>{name}</dt>
              <dd id={`stat-${id}`}>{value}</dd>
            </div>
          ))}
          {line !== undefined && (
            <div class="wide">
              <dt>{t("bestLine")}</dt>
              <dd id="stat-line">{line}</dd>
            </div>
          )}
        </dl>
      )}
    </div>
  );
}
