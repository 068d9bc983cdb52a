import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Game, type Shown, sideAt } from "../game.ts";
import { t } from "../messages/index.ts";
import { tacticsOf } from "../tactics.ts";
import { numberedMove } from "../words.ts";
import { Stone } from "./stone.tsx";

interface MoveButtonProps {
  game: Game;
  /** The move is the one that made this ply. */
  ply: number;
  isShown?: boolean;
  onClick(): void;
  children?: ComponentChildren;
}

export function MoveButton({ game, ply, isShown, onClick, children }: MoveButtonProps) {
  return (
    <button type="button" class="move" aria-current={isShown} onClick={onClick}>
      <Stone side={sideAt(game, ply - 1)} />
      {numberedMove(game, ply)} {children}
    </button>
  );
}

interface MoveListProps extends Shown {
  showPly(ply: number): void;
  /** True leaves out the moves' names, which can give a win away. */
  isPlain?: boolean;
  /** What goes inside the button of the move that made a ply. */
  mark?(ply: number): ComponentChildren;
  /** What goes under it. With this, the list has one column. */
  notes?(ply: number): ComponentChildren;
}

/** For a list with a row for each move. It keeps the move that made `ply` in view. */
export function useMoveList(ply: number) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const scroll = () => {
      const shown = list.current?.children[ply - 1];
      const top = shown instanceof HTMLElement ? shown.offsetTop : 0;
      list.current?.scrollTo({ top: top - list.current.clientHeight / 2 });
    };
    // A hidden list cannot scroll, so it catches up when its tab opens.
    const observer = new ResizeObserver(scroll);
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, [ply]);
  return list;
}

export function MoveList({ game, ply, showPly, isPlain, mark, notes }: MoveListProps) {
  const list = useMoveList(ply);
  if (game.moves.length === 0) return <p class="placeholder">{t("noMoves")}</p>;
  return (
    <ol id="move-list" ref={list} class={notes ? "one-column" : undefined}>
      {tacticsOf(game).map((tactic, index) => (
        <li key={index}>
          <MoveButton
            game={game}
            ply={index + 1}
            isShown={index + 1 === ply}
            onClick={() => showPly(index + 1)}
          >
            {tactic && !isPlain && <small class={`tactic ${tactic}`}>{t(tactic)}</small>}{" "}
            {mark?.(index + 1)}
          </MoveButton>
          {notes?.(index + 1)}
        </li>
      ))}
    </ol>
  );
}
