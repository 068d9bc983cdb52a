// The line on show, with its comments and the variations that leave it.

import { flagIn } from "../../../game/marks.ts";
import { lineName } from "../../../game/points.ts";
import { childrenOf, commentAt, lineFrom, pathOf } from "../../../game/tree.ts";
import { MoveList } from "../../../game/views/move-list.tsx";
import { t } from "../messages/index.ts";
import { follow, setComment, showPly } from "../model.ts";
import type { DeskStore } from "../store.ts";

/** How much of a variation its button shows. */
const VARIATION_MOVES = 4;

export function MovesTab({ store }: { store: DeskStore }) {
  const { game, ply } = store.desk.value.present;
  const { tree, size } = game;
  const path = pathOf(game);

  /** The comment on the move that made a ply, and the moves that could have been played instead. */
  function notes(made: number) {
    const { comment } = tree[path[made]];
    const others = childrenOf(tree, path[made - 1]).filter((node) => node !== path[made]);
    return (
      <>
        {comment && <p class="comment">{comment}</p>}
        {others.map((node) => {
          const line = lineFrom(tree, node, VARIATION_MOVES + 1);
          const open = () => store.update((desk) => follow(desk, made - 1, [line[0]]));
          return (
            <button key={line[0]} type="button" class="variation" onClick={open}>
              {made}. {lineName(line.slice(0, VARIATION_MOVES), size)}
              {line.length > VARIATION_MOVES && " …"}
            </button>
          );
        })}
      </>
    );
  }

  return (
    <>
      <MoveList
        game={game}
        ply={ply}
        showPly={(ply) => store.update((desk) => showPly(desk, ply))}
        mark={(made) => flagIn(tree[path[made]].properties)}
        notes={notes}
      />
      <textarea
        id="comment"
        rows={2}
        aria-label={t("comment")}
        placeholder={t("comment")}
        value={commentAt(game, ply)}
        onInput={({ currentTarget }) =>
          store.update((desk) => setComment(desk, currentTarget.value))
        }
      />
    </>
  );
}
