import { useMemo } from "preact/hooks";
import { standard_openings } from "../../../wasm/gomoku_ai.js";
import { descriptionOf, sideAt } from "../../game/game.ts";
import { positionOf } from "../../game/position.ts";
import { groupBySymmetry } from "../../game/symmetry.ts";
import { openingName } from "../../game/words.ts";
import { Select } from "../../ui/fields.tsx";
import { type DeskStore, follow } from "../analysis/index.ts";
import { Gallery } from "./gallery.tsx";
import { t } from "./messages/index.ts";
import { MoveRow } from "./move-row.tsx";
import type { KnownMove } from "./moves.ts";
import { awaitsOffers, OFFER_COUNTS, offerCount } from "./offers.ts";
import { RuleSelect } from "./rule-select.tsx";

/** The proof knows every defence, but the far ones are all alike. */
const MOST_ROWS = 35;

export function BookTab({ store, moves }: { store: DeskStore; moves: KnownMove[] }) {
  const { game, ply } = store.desk.value.present;
  const side = sideAt(game, ply);
  const openings = useMemo(() => new Map(standard_openings().map((each) => [each.code, each])), []);

  const showOpening = (code: string) =>
    store.update((desk) => follow(desk, 0, openings.get(code)?.moves ?? []));

  return (
    <>
      <div class="choices filters">
        <RuleSelect store={store} />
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
        {awaitsOffers(descriptionOf(game, ply)) && (
          <Select
            label={t("offers")}
            value={offerCount.value}
            options={OFFER_COUNTS}
            name={(count) => t("offersUnder", { count })}
            onChange={(count) => (offerCount.value = count)}
          />
        )}
      </div>
      {ply === 0 && <Gallery openings={[...openings.values()]} onChoose={showOpening} />}
      <ol id="book-moves" class="rows" aria-label={t("bookMoves")}>
        {groupBySymmetry(descriptionOf(game, ply), moves)
          .slice(0, MOST_ROWS)
          .map(({ move, images }, rank) => (
            <li key={rank}>
              <MoveRow
                move={move}
                images={images}
                side={side}
                size={game.size}
                onClick={() => store.update((desk) => follow(desk, ply, [move.point]))}
              />
            </li>
          ))}
      </ol>
    </>
  );
}
