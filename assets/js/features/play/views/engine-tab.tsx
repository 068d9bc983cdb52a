// The figures of the search on show, and a row for each of the AI's moves.

import { BOOK_SIZE, books } from "../../../game/books.ts";
import { type Analysis, type Shown, sideAt } from "../../../game/game.ts";
import { t as gameT } from "../../../game/messages/index.ts";
import { formatOutlook } from "../../../game/outlook.ts";
import { Figures, formatTime } from "../../../game/views/figures.tsx";
import { MoveButton } from "../../../game/views/move-list.tsx";
import { formatCount } from "../../../i18n/format.ts";
import type { PlacedSearch } from "../heatmap.ts";
import { t } from "../messages/index.ts";
import { outlookAt } from "../outlooks.ts";

/** After this many moves, no book would have had a say. */
const OPENING_PLIES = 12;

interface Props extends Shown {
  showPly(ply: number): void;
}

export function EngineTab({ search, ...props }: Props & { search: PlacedSearch | null }) {
  const { game, ply } = props;
  const searches = game.moves.flatMap(({ analysis }, ply) => (analysis ? [{ ply, analysis }] : []));
  const featured = search ?? searches.findLast((each) => each.ply < ply);
  const missesBook =
    game.size === BOOK_SIZE &&
    game.moves.length < OPENING_PLIES &&
    books.status(game.rule) === "failed";
  return (
    <>
      {featured && <Figures game={game} {...featured} withLine />}
      {missesBook && <p class="placeholder">{t("bookFailed")}</p>}
      {searches.length === 0 ? (
        !featured && <p class="placeholder">{t("noSearches")}</p>
      ) : (
        <table id="search-log" aria-label={t("searchLog")}>
          <thead>
            <tr>
              <th scope="col">{t("move")}</th>
              <th scope="col">{t("outlookAfter")}</th>
              <th scope="col">{gameT("depth")}</th>
              <th scope="col">{gameT("nodes")}</th>
              <th scope="col">{gameT("time")}</th>
            </tr>
          </thead>
          <tbody>
            {searches.reverse().map(({ ply, analysis }) => (
              <Row key={ply} {...props} made={ply + 1} analysis={analysis} />
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

/** Its button shows the position that the move made, with the candidates that the AI weighed. */
function Row({ game, ply, showPly, made, analysis }: Props & { made: number; analysis: Analysis }) {
  const outlook = outlookAt(game, made);
  return (
    <tr>
      <th scope="row">
        <MoveButton game={game} ply={made} isShown={made === ply} onClick={() => showPly(made)} />
      </th>
      <td>{outlook && formatOutlook(outlook, sideAt(game, made))}</td>
      {analysis.book || analysis.proof ? (
        <td colSpan={3}>{t(analysis.proof ? "proof" : "book")}</td>
      ) : (
        <>
          <td>{analysis.depth}</td>
          <td>{formatCount(analysis.nodes)}</td>
          <td>{formatTime(analysis.timeMs)}</td>
        </>
      )}
    </tr>
  );
}
