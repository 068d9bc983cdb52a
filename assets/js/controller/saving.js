import { FIRST_GAME } from "../state/game.js";
import { mergeProgress } from "../state/puzzles.js";
import { gameOf } from "../state/state.js";
import { replaceGame } from "../state/transitions.js";
import {
  ANALYSIS_FORMAT,
  GAME_FORMAT,
  PUZZLES_FORMAT,
  SETTINGS_FORMAT,
} from "../storage/formats.js";
import { Slot } from "../storage/slot.js";
import { isLegal } from "./referee.js";

/** @import { Game, Referee } from "../state/game.js" */
/** @import { Notice, State } from "../state/state.js" */

/** Web Storage is small. A larger tree is in the library alone. */
const MOST_NODES = 20_000;

/** The parts of the state that a visit begins with. */
export class Saving {
  #game;
  #analysis;
  #settings;
  #puzzles;
  /**
   * The game that was read before the rules had loaded.
   * @type {Game | undefined}
   */
  #unchecked;

  /**
   * @param {() => Pick<Storage, "getItem" | "setItem">} getStorage
   * @param {(notice: Notice) => void} notify
   */
  constructor(getStorage, notify) {
    this.#game = new Slot(getStorage, GAME_FORMAT, notify);
    this.#analysis = new Slot(getStorage, ANALYSIS_FORMAT, notify);
    this.#settings = new Slot(getStorage, SETTINGS_FORMAT, notify);
    this.#puzzles = new Slot(getStorage, PUZZLES_FORMAT, notify);
  }

  /**
   * What can be shown before the rules have loaded.
   * @returns {Partial<State>}
   */
  read() {
    const [settings, puzzleProgress] = [this.#settings.read(), this.#puzzles.read()];
    this.#unchecked = this.#game.read() ?? FIRST_GAME;
    return {
      game: this.#unchecked,
      ...(settings && { settings }),
      ...(puzzleProgress && { puzzleProgress }),
    };
  }

  /**
   * Only the rules can tell whether the stored moves are games. Returns the change of state that
   * puts the legal ones in place, but for a game that was started meanwhile.
   * @param {Referee} referee
   * @returns {(state: State) => State}
   */
  readChecked(referee) {
    const [play, analysis] = [this.#game, this.#analysis].map((slot) =>
      slot.read((game) => isLegal(game, referee)),
    );
    return (state) => {
      const next = analysis ? { ...state, shelf: { ...state.shelf, analysis } } : state;
      if (state.game === this.#unchecked) return replaceGame(next, play ?? FIRST_GAME);
      if (gameOf(state, "play") === this.#unchecked) {
        return { ...next, shelf: { ...next.shelf, play: play ?? FIRST_GAME } };
      }
      this.#game.write(gameOf(state, "play") ?? FIRST_GAME);
      return next;
    };
  }

  /**
   * @param {State} state
   * @param {State} previous
   * @param {boolean} withGames False until `readChecked`, which must find the games as they were.
   */
  write(state, previous, withGames) {
    for (const [activity, slot] of /** @type {const} */ ([
      ["play", this.#game],
      ["analysis", this.#analysis],
    ])) {
      const game = gameOf(state, activity);
      const fits = (game?.tree?.length ?? 0) <= MOST_NODES;
      if (withGames && game && fits && game !== gameOf(previous, activity)) slot.write(game);
    }
    if (state.settings !== previous.settings) this.#settings.write(state.settings);
    if (state.puzzleProgress !== previous.puzzleProgress) {
      this.#puzzles.write(
        mergeProgress(state.puzzleProgress, this.#puzzles.read() ?? state.puzzleProgress),
      );
    }
  }
}
