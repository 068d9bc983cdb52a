// This tab's game, kept in step with storage and the library.

import { newId } from "../../game/game.ts";
import type { OtherGame } from "../../game/other-game.ts";
import {
  keep,
  onMoved,
  otherFormat,
  resume,
  settings,
  signal,
  soundChange,
  tabRecord,
} from "../more-games/kit.ts";
import type { Kind } from "./kind.ts";
import { newGame, type Table, tableOf } from "./model.ts";
import { Searches } from "./searches.ts";

export class Store {
  readonly searches = new Searches();
  readonly #table;
  readonly #stored;

  constructor(readonly kind: Kind) {
    this.#stored = tabRecord(otherFormat(kind.firstGame.rule, (game) => this.#isLegal(game)));
    const game = { ...(this.#stored.read() ?? kind.firstGame) };
    resume(game);
    game.id ??= newId();
    this.#table = signal(tableOf(kind, game, startsInFocus(game)));
    onMoved((from, to) => this.#follow(from, to));
  }

  get table(): Table {
    return this.#table.value;
  }

  /** Puts another game on the board if it is legal, and leaves the library alone. */
  open(game: OtherGame, playback: Table["playback"] = "paused"): boolean {
    if (!this.#isLegal(game)) return false;
    this.searches.clear();
    this.#seat({ ...tableOf(this.kind, game, startsInFocus(game)), playback });
    return true;
  }

  update(change: (table: Table) => Table): void {
    const old = this.#table.peek();
    const next = change(old);
    const { game } = next;
    // Until another move is played, the library keeps the moves that Undo took back.
    if (game !== old.game && next.undone.length === 0) {
      if (game.moves.length > 0) keep(game);
      soundChange(game.moves.length - old.game.moves.length, () => game.result !== null);
    }
    this.#seat(next);
  }

  #seat(next: Table): void {
    if (next.game !== this.#table.peek().game) this.#stored.write(next.game);
    this.#table.value = next;
  }

  #isLegal(game: OtherGame): boolean {
    try {
      this.kind.standing(game);
      return true;
    } catch {
      return false;
    }
  }

  /** A game that is deleted from the library leaves the board too, or its next move would restore it. */
  #follow(from: string, to: string | null): void {
    const table = this.#table.peek();
    const { game, undone } = table;
    if (game.id !== from) return;
    if (to === null) {
      this.open(newGame({ ...game, ...this.kind.nextBoard(game) }));
    } else {
      const moved = (each: OtherGame) => ({ ...each, id: to });
      this.#seat({ ...table, game: moved(game), undone: undone.map(moved) });
    }
  }
}

/** Two people get no spoilers unless they ask for them. A game from a file is there to be studied. */
function startsInFocus({ mode, info }: OtherGame): boolean {
  return mode === "twoPlayers" ? !info : mode === "humanVsAi" && settings.peek().focus;
}
