// The figures of the search on show, and its best candidates.

import type { OtherGame } from "../../../game/other-game.ts";
import {
  changeSettings,
  FigureList,
  formatShortOutlook,
  gameT,
  playT,
  Select,
  SPEEDS,
  settings,
} from "../../more-games/kit.ts";
import type { Kind } from "../kind.ts";
import { t } from "../messages/index.ts";
import type { PlacedSearch } from "../searches.ts";

const LISTED = 5;

interface EngineProps {
  kind: Kind;
  game: OtherGame;
  placed: PlacedSearch | null;
}

export function EngineTab({ kind, game, placed }: EngineProps) {
  return (
    <>
      {game.mode === "aiVsAi" && (
        <div class="settings">
          <Select
            label={playT("speed")}
            value={settings.value.speed}
            options={SPEEDS}
            name={(times) => `${times}×`}
            onChange={(speed) => changeSettings({ speed })}
          />
        </div>
      )}
      {placed ? (
        <Findings kind={kind} game={game} {...placed} />
      ) : (
        <p class="placeholder">{t("noSearch")}</p>
      )}
    </>
  );
}

function Findings({ kind, game, ply, search }: Omit<EngineProps, "placed"> & PlacedSearch) {
  const { nodes, timeMs, line, candidates } = search;
  const side = gameT(search.side);
  return (
    <>
      <FigureList
        title={gameT("searchOf", { side, number: kind.moveNumber({ game, ply }) })}
        effort={{ ...search, nps: (1000 * nodes) / Math.max(timeMs, 1) }}
        names={kind.figureNames?.()}
        line={line.join(" ")}
      />
      <table id="search-log">
        <thead>
          <tr>
            <th scope="col">{playT("move")}</th>
            <th scope="col">{playT("outlookAfter")}</th>
          </tr>
        </thead>
        <tbody>
          {candidates.slice(0, LISTED).map((candidate) => (
            <tr key={candidate.move}>
              <th scope="row">{candidate.name}</th>
              <td>{`${side} ${formatShortOutlook(candidate)}`}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
