// A desk that belongs to this tab, kept in step with storage and the library.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { FIRST_GAME, newId, pointsOf } from "../../game/game.ts";
import { mapHistory } from "../../game/history.ts";
import { isLegal } from "../../game/position.ts";
import { count, move } from "../../game/schema.ts";
import { isLarge, type Study, studyOf, withLine } from "../../game/tree.ts";
import { ANALYSIS_FORMAT } from "../../storage/game-formats.ts";
import { keep, load, onMoved, resume } from "../../storage/library/index.ts";
import { tabRecord } from "../../storage/stored.ts";
import { type Desk, deskOf, differs, edit, isBlank } from "./model.ts";

/** Where the player is in the study `id`. It changes at every step, and the study only at an edit. */
const placeSchema = v.object({
  id: v.string(),
  line: v.array(move),
  ply: count,
  isLarge: v.boolean(),
});

const stores: DeskStore[] = [];

export class DeskStore {
  readonly desk = signal(deskOf(studyOf({ ...FIRST_GAME, moves: [] })));
  /** True while a large study is on its way from the library. */
  readonly isLoading = signal(false);
  readonly #study;
  readonly #place;
  #isRestored = false;

  /** `key` names its records. A study goes to the library once an edit makes it worth keeping. */
  constructor(
    key: string,
    private readonly isWorthKeeping: (study: Study) => boolean,
  ) {
    this.#study = tabRecord({ ...ANALYSIS_FORMAT, key });
    this.#place = tabRecord({ key: `${key}-place`, version: 1, schema: placeSchema });
    stores.push(this);
    onMoved((from, to) => this.#follow(from, to));
  }

  /** Reads what was stored, when it is first needed. */
  restore(): void {
    if (this.#isRestored) return;
    this.#isRestored = true;
    const [stored, place] = [this.#study.read(), this.#place.read()];
    const show = (study: Study) => {
      const isThere = place !== null && place.id === study.id;
      const game = isThere ? withLine(study, place.line) : { id: newId(), ...study };
      this.desk.value = deskOf(game, isThere ? place.ply : Infinity);
    };
    if (stored) {
      resume(stored);
      show(stored);
    }
    if (!place?.isLarge) return;
    this.isLoading.value = true;
    void load(place.id, true)
      .catch(() => null)
      .then((game) => {
        if (game?.tree && this.isLoading.peek()) show({ ...game, tree: game.tree });
        this.isLoading.value = false;
      });
  }

  update(change: (desk: Desk) => Desk): void {
    const old = this.desk.peek().present.game;
    const next = change(this.desk.peek());
    const { game } = next.present;
    // Reading a stored tree checks only the line on show, so another may turn out to be damaged.
    if (!isLegal(game)) return;
    if (game.id === old.id && differs(old, game) && this.isWorthKeeping(game)) keep(game);
    this.#set(next);
  }

  /** Puts another study on the board. Undo brings the old one back. */
  open(study: Study, ply = Infinity): void {
    const isFirst = this.isUnused();
    this.isLoading.value = false;
    const game = { ...study, id: study.id ?? newId() };
    // An older copy, on another board or in this one's past, must not be saved over it.
    for (const store of stores) store.#follow(game.id, newId());
    this.#set(isFirst ? deskOf(game, ply) : edit(this.desk.peek(), game, ply));
  }

  /** Whether the board is empty, with nothing to undo or redo. */
  isUnused(): boolean {
    this.restore();
    const { past, present, future } = this.desk.peek();
    return isBlank(present.game) && past.length + future.length === 0 && !this.isLoading.peek();
  }

  #set(next: Desk): void {
    const { game, ply } = next.present;
    // Web Storage is small, so a large tree is in the library alone.
    if (!isLarge(game) && differs(this.desk.peek().present.game, game)) this.#study.write(game);
    this.#place.write({ id: game.id ?? "", line: pointsOf(game), ply, isLarge: isLarge(game) });
    this.desk.value = next;
  }

  /** A study that is deleted from the library leaves the board too, or its next edit would restore it. */
  #follow(from: string, to: string | null): void {
    this.restore();
    const desk = this.desk.peek();
    const { game } = desk.present;
    if (![...desk.past, desk.present, ...desk.future].some((place) => place.game.id === from))
      return;
    if (to !== null) {
      const moved = (study: Study) => (study.id === from ? { ...study, id: to } : study);
      this.#set({
        ...desk,
        ...mapHistory(desk, (place) => ({ ...place, game: moved(place.game) })),
      });
    } else if (game.id === from) {
      this.isLoading.value = false;
      this.#set(deskOf(studyOf({ rule: game.rule, size: game.size, moves: [] })));
    }
  }
}
