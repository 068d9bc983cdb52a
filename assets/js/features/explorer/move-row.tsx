import { opponent, type Point, type Side } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { blackShare, formatOutlookFor } from "../../game/outlook.ts";
import { lineName, pointName } from "../../game/points.ts";
import { Chance } from "../../game/views/chance.tsx";
import { t } from "./messages/index.ts";
import type { KnownMove } from "./moves.ts";

interface MoveRowProps {
  move: KnownMove;
  /** Its mirror images. */
  images: Point[];
  side: Side;
  size: number;
  onClick(): void;
}

/** Its bar shows how stubborn a lost move is, and otherwise the win chance. */
export function MoveRow({ move, images, side, size, onClick }: MoveRowProps) {
  const { point, playable, stubbornness, winChance } = move;
  return (
    <button type="button" class="book-move" onClick={onClick}>
      <b>{pointName(point, size)}</b> <small>{lineName(images, size)}</small>{" "}
      {playable ? (
        <span role="img" aria-label={t("bookPlays")} title={t("bookPlays")}>
          ★
        </span>
      ) : (
        <span />
      )}
      {stubbornness === undefined ? (
        <span class="share-bar" style={{ "--black-share": blackShare(winChance, side) }} />
      ) : (
        <span
          class="stubbornness"
          role="img"
          aria-label={t("stubbornness", { stubbornness })}
          title={t("stubbornness", { stubbornness })}
          style={{ "--share": stubbornness / 100 }}
        />
      )}
      <Chance outlook={move} words={verdictOf(move, side)} />
    </button>
  );
}

function verdictOf(move: KnownMove, side: Side): string {
  const { certainty, winChance } = move;
  if (certainty === "decisive")
    return t("decisive", { side: gameT(winChance > 0.5 ? side : opponent(side)) });
  const outlook = formatOutlookFor(move, side);
  if (move.isFloor) return `${outlook}+`;
  return certainty === "atMost" ? t("atMost", { outlook }) : outlook;
}
