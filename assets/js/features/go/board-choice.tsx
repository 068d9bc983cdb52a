// Go's part of the New game dialog.

import type { Setup } from "../../../wasm/go_ai.js";
import { gameT, Segments, Select } from "../more-games/kit.ts";
import type { Board } from "../table/index.ts";
import { t } from "./messages/index.ts";
import { setupOf } from "./position.ts";

export const EVEN_KOMI = 7.5;
const HANDICAP_KOMI = 0.5;
const SIZES = ["9", "13", "19"];
const HANDICAPS = [0, 2, 3, 4, 5, 6, 7, 8, 9];
const KOMIS = Array.from({ length: 39 }, (_, index) => (index - 19) / 2);

/** A board with no set-up stones, and with no handicap where the rules do not have the one asked for. */
export function boardOf({ size, komi, handicap }: Setup): Board {
  return { size, setup: { size, komi, handicap: HANDICAPS.includes(handicap) ? handicap : 0 } };
}

export function BoardChoice({ board, onChange }: { board: Board; onChange(board: Board): void }) {
  const setup = setupOf(board);
  const { size, komi, handicap } = setup;
  const change = (changes: Partial<Setup>) => onChange(boardOf({ ...setup, ...changes }));
  return (
    <>
      <Segments
        label={gameT("size")}
        value={String(size)}
        options={SIZES}
        name={(size) => gameT("boardSize", { size })}
        onChange={(size) => change({ size: Number(size) })}
      />
      <div class="choices">
        <Select
          label={t("handicap")}
          value={handicap}
          options={HANDICAPS}
          name={(stones) => (stones === 0 ? t("noHandicap") : String(stones))}
          onChange={(handicap) => change({ handicap, komi: handicap ? HANDICAP_KOMI : EVEN_KOMI })}
        />
        <Select
          label={t("komi")}
          value={komi}
          options={KOMIS.includes(komi) ? KOMIS : [...KOMIS, komi]}
          name={(komi) => t("number", { number: komi })}
          onChange={(komi) => change({ komi })}
        />
      </div>
    </>
  );
}
