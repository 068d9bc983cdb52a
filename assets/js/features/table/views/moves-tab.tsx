import { gameT, Stone, useMoveList } from "../../more-games/kit.ts";
import type { NamedMove } from "../kind.ts";

interface MovesProps {
  moves: NamedMove[];
  ply: number;
  showPly(ply: number): void;
}

export function MovesTab({ moves, ply, showPly }: MovesProps) {
  const list = useMoveList(ply);
  if (moves.length === 0) return <p class="placeholder">{gameT("noMoves")}</p>;
  return (
    <ol id="move-list" ref={list}>
      {moves.map(({ side, label, note }, index) => (
        <li key={index}>
          <button
            type="button"
            class="move"
            aria-current={index + 1 === ply}
            onClick={() => showPly(index + 1)}
          >
            <Stone side={side} />
            {label} {note && <small class="tactic">{note}</small>}
          </button>
        </li>
      ))}
    </ol>
  );
}
