import { useMemo } from "preact/hooks";
import { type BookMove, standard_openings } from "../../../wasm/gomoku_ai.js";
import { descriptionOf, type Rule, sideAt } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { blackShare, formatOutlookFor } from "../../game/outlook.ts";
import { lineName, pointName } from "../../game/points.ts";
import { positionOf } from "../../game/position.ts";
import { holdsUnder } from "../../game/record.ts";
import { RULES } from "../../game/schema.ts";
import { groupBySymmetry } from "../../game/symmetry.ts";
import { studyOf } from "../../game/tree.ts";
import { Chance } from "../../game/views/chance.tsx";
import { openingName } from "../../game/words.ts";
import { Select } from "../../ui/fields.tsx";
import { type DeskStore, edit, follow } from "../analysis/index.ts";
import { Gallery } from "./gallery.tsx";
import { t } from "./messages/index.ts";

export function BookTab({ store, moves }: { store: DeskStore; moves: BookMove[] }) {
  const { game, ply } = store.desk.value.present;
  const side = sideAt(game, ply);
  const openings = useMemo(() => new Map(standard_openings().map((each) => [each.code, each])), []);

  /** Moves that the new rule forbids stay behind, where Undo finds them. */
  function changeRule(rule: Rule): void {
    if (holdsUnder(game, rule)) store.update((desk) => edit(desk, { ...game, rule }));
    else store.open(studyOf({ rule, size: game.size, moves: [] }));
  }

  const showOpening = (code: string) =>
    store.update((desk) => follow(desk, 0, openings.get(code)?.moves ?? []));

  return (
    <>
      <div class="choices filters">
        <Select
          label={gameT("rule")}
          value={game.rule}
          options={RULES}
          name={gameT}
          onChange={changeRule}
        />
        <Select
          label={t("standardOpening")}
          value={positionOf(game, ply).opening?.code ?? ""}
          options={["", ...openings.keys()]}
          name={(code) => {
            const opening = openings.get(code);
            return opening ? openingName(opening) : t("chooseOpening");
          }}
          onChange={showOpening}
        />
      </div>
      {ply === 0 && <Gallery openings={[...openings.values()]} onChoose={showOpening} />}
      <ol id="book-moves" class="rows" aria-label={t("bookMoves")}>
        {groupBySymmetry(descriptionOf(game, ply), moves).map(({ move, images }, rank) => (
          <li key={rank}>
            <button
              type="button"
              class="book-move"
              onClick={() => store.update((desk) => follow(desk, ply, [move.point]))}
            >
              <b>{pointName(move.point, game.size)}</b> <small>{lineName(images, game.size)}</small>{" "}
              {move.playable ? (
                <span role="img" aria-label={t("bookPlays")} title={t("bookPlays")}>
                  ★
                </span>
              ) : (
                <span />
              )}
              <span
                class="share-bar"
                style={{ "--black-share": blackShare(move.winChance, side) }}
              />
              <Chance outlook={move} words={formatOutlookFor(move, side)} />
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
