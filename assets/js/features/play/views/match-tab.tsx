// For watching two AIs: the series' score, the graph of the win chance, and the speed.

import { type Game, sideAt } from "../../../game/game.ts";
import { atLevel, levelName } from "../../../game/levels.ts";
import { blackShare, FINAL_SHARE } from "../../../game/outlook.ts";
import { positionOf } from "../../../game/position.ts";
import { ChanceGraph, type GraphPoint } from "../../../game/views/chance-graph.tsx";
import { changeSettings, SPEEDS, settings } from "../../../shell/settings.ts";
import { Select } from "../../../ui/fields.tsx";
import { t } from "../messages/index.ts";
import { shownPly, type Table } from "../model.ts";
import { levelOf, outlookAt } from "../outlooks.ts";
import { type Series, scoreOf } from "../series.ts";

/** Few games are shorter. */
const GRAPH_PLIES = 30;

export function MatchTab({ table, showPly }: { table: Table; showPly(ply: number): void }) {
  const { game, series, focus } = table;
  return (
    <>
      {series && <Score series={series} game={game} />}
      {!focus && (
        <ChanceGraph
          points={pointsOf(game)}
          plies={game.moves.length}
          ply={shownPly(table)}
          room={GRAPH_PLIES}
          showPly={showPly}
        />
      )}
      <div class="settings">
        <Select
          label={t("speed")}
          value={settings.value.speed}
          options={SPEEDS}
          name={(times) => `${times}×`}
          onChange={(speed) => changeSettings({ speed })}
        />
      </div>
    </>
  );
}

function Score({ series, game }: { series: Series; game: Game }) {
  const { black, white } = series.setup.players;
  const [first, second] = [black, white].map(({ level }, index) => (
    <span key={index}>
      {t("numberedAi", { number: index + 1 })} <small>{levelName(level)}</small>
    </span>
  ));
  return (
    <p id="series">
      {first} <b>{scoreOf(series, game).join(" – ")}</b> {second}{" "}
      <small>
        {t("gameOfSeries", { number: series.winners.length + 1, games: series.length })}
      </small>
    </p>
  );
}

function pointsOf(game: Game): GraphPoint[] {
  const { result } = positionOf(game);
  return [...game.moves.keys(), game.moves.length].flatMap((ply) => {
    if (result && ply === game.moves.length) return [{ ply, share: FINAL_SHARE[result] }];
    const outlook = outlookAt(game, ply);
    if (!outlook) return [];
    const { winChance } = atLevel(outlook, levelOf(game));
    return [{ ply, share: blackShare(winChance, sideAt(game, ply)) }];
  });
}
