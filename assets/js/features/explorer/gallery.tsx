import type { Opening } from "../../../wasm/gomoku_ai.js";
import { BOOK_SIZE } from "../../game/books.ts";
import { centre, rowAndCol } from "../../game/points.ts";
import { openingName } from "../../game/words.ts";
import { t } from "./messages/index.ts";

/** Every standard opening lies within two lines of the centre. */
const LINES = [-2, -1, 0, 1, 2];
const GRID = LINES.map((at) => `M${at},-2.5v5M-2.5,${at}h5`).join("");
const MIDDLE = rowAndCol(centre(BOOK_SIZE), BOOK_SIZE);

/** The standard openings as small pictures. */
export function Gallery({
  openings,
  onChoose,
}: {
  openings: Opening[];
  onChoose(code: string): void;
}) {
  return (
    <ol class="gallery" aria-label={t("chooseOpening")}>
      {openings.map((opening) => (
        <li key={opening.code}>
          <button type="button" onClick={() => onChoose(opening.code)}>
            <svg viewBox="-2.5 -2.5 5 5" aria-hidden="true">
              <path d={GRID} />
              {opening.moves.map((point, ply) => {
                const { row, col } = rowAndCol(point, BOOK_SIZE);
                const side = ply % 2 === 0 ? "black" : "white";
                return (
                  <circle
                    key={point}
                    class={side}
                    cx={col - MIDDLE.col}
                    cy={row - MIDDLE.row}
                    r={0.44}
                  />
                );
              })}
            </svg>
            {openingName(opening)}
          </button>
        </li>
      ))}
    </ol>
  );
}
