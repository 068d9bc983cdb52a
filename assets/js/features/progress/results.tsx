// The player's results by colour and by opening.

import { t as gameT } from "../../game/messages/index.ts";
import { SIDES } from "../../game/schema.ts";
import { Stone } from "../../game/views/stone.tsx";
import { openingName } from "../../game/words.ts";
import { byOpening, type OwnGame, tally } from "./insights.ts";
import { t } from "./messages/index.ts";

const SHOWN_OPENINGS = 10;

export function Results({ games }: { games: OwnGame[] }) {
  const colours = SIDES.map((side) => ({
    side,
    name: t("asSide", { side: gameT(side) }),
    games: games.filter((game) => game.side === side),
  }));
  const openings = byOpening(games)
    .slice(0, SHOWN_OPENINGS)
    .map((group) => ({ ...group, name: openingName(group.opening) }));
  return (
    <table id="results">
      <thead>
        <tr>
          <td />
          {(["won", "drawn", "lost", "score"] as const).map((key) => (
            <th key={key} scope="col">
              {t(key)}
            </th>
          ))}
        </tr>
      </thead>
      {[colours, openings].map((rows, index) => (
        <tbody key={index}>
          {rows.map(({ side, name, games }) => {
            const { won, drawn, lost } = tally(games);
            return (
              games.length > 0 && (
                <tr key={name + side}>
                  <th scope="row">
                    <Stone side={side} isNamed={rows === openings} /> {name}
                  </th>
                  <td>{won}</td>
                  <td>{drawn}</td>
                  <td>{lost}</td>
                  <td>{Math.round((100 * won + 50 * drawn) / games.length)}%</td>
                </tr>
              )
            );
          })}
        </tbody>
      ))}
    </table>
  );
}
