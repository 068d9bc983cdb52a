import { gameAt } from "../state/game.js";
import { changePanel, openGame, showPanel } from "../state/library.js";
import { shownPly } from "../state/state.js";
import { isBackup, parseBackup } from "../storage/library.js";
import { fromRecord, toRecord } from "./records.js";

/** @import { Bindings } from "../engine/types.js" */
/** @import { Game, Referee } from "../state/game.js" */
/** @import { Download, Remark } from "../state/library.js" */
/** @import { State, Update } from "../state/state.js" */
/** @import { Keeping } from "./keeping.js" */
/** @import { Record } from "./records.js" */

/** The engine's limit for a record, and one byte more, by which it knows that a file is over it. */
const READ_BYTES = 400 * 2 ** 20 + 1;
/** How many of a collection's bad games are named. */
const NAMED_PROBLEMS = 5;
/** These show the position on the board, and not the whole game. */
const SNAPSHOTS = ["link", "png", "svg", "gif"];

/** Games on their way in, from files, pasted text and links, and on their way out. */
export class Transfer {
  #host;

  /**
   * @param {object} host
   * @param {Bindings} host.bindings
   * @param {Referee} host.referee
   * @param {Keeping} host.keeping
   * @param {Update} host.update
   * @param {(name: string, content: BlobPart) => void} host.download
   */
  constructor(host) {
    this.#host = host;
  }

  /**
   * Opens a record, or restores a backup.
   * @param {Blob} file
   */
  async openFile(file) {
    try {
      if (!isBackup(await file.slice(0, 200).text())) {
        this.#read(new Uint8Array(await file.slice(0, READ_BYTES).arrayBuffer()), true);
        return;
      }
      const records = parseBackup(await file.text());
      if (records) this.#host.keeping.restore(records);
      else this.#refuse([{ kind: "badBackup" }]);
    } catch (error) {
      this.#refuse([{ kind: "unreadableFile", reason: String(error) }]);
    }
  }

  /** @param {string} link It is not added to the library, since every reload opens it again. */
  openLink(link) {
    this.#read(new TextEncoder().encode(link), false);
  }

  /** @param {State} state */
  openLegalPart({ panel }) {
    if (panel?.kind === "problem" && panel.legalPart.length > 0)
      this.#open(panel.legalPart, panel.notes, true);
  }

  /** @param {State} state */
  openShare(state) {
    const [link, text] = ["link", "txt"].map((format) =>
      new TextDecoder().decode(this.#write(recordOf(state, format, true), format, true)),
    );
    this.#host.update((now) => showPanel(now, { kind: "share", link, text, outcome: null }));
  }

  /**
   * @param {State} state
   * @param {string} format A file's extension.
   */
  download(state, format) {
    /** @type {Download} */
    let outcome = { format, losses: null };
    try {
      const record = recordOf(state, format, false);
      this.#host.download(`gomoku.${format}`, this.#write(record, format, false));
      outcome = { format, losses: this.#host.bindings.record_losses(record, format) };
    } catch {
      // The outcome says that the format cannot hold the game.
    }
    this.#host.update((now) => changePanel(now, "share", { outcome }));
  }

  /**
   * @param {Uint8Array} bytes
   * @param {boolean} isKept
   */
  #read(bytes, isKept) {
    const { games, legalParts, notes, problems } = this.#host.bindings.read_record(bytes);
    const isCollection = games.length > 1 && problems.length === 0;
    const count = isCollection ? [{ kind: "collection", count: games.length }] : [];
    if (games.length > 0) this.#open(games.map(fromRecord), [...count, ...notes], isKept);
    if (problems.length === 0) return;
    const unnamed = problems.length - NAMED_PROBLEMS;
    const remarks = [
      ...problems.slice(0, NAMED_PROBLEMS),
      ...(unnamed > 0 ? [{ kind: "moreProblems", count: unnamed }] : []),
      ...(games.length > 0 ? [{ kind: "othersOpened", count: games.length }] : []),
    ];
    this.#refuse(remarks, legalParts.map(fromRecord), notes);
  }

  /**
   * @param {Game[]} games
   * @param {Remark[]} notes
   * @param {boolean} isKept
   */
  #open(games, notes, isKept) {
    const { keeping, referee, update } = this.#host;
    const [first] = isKept ? keeping.addGames(games, referee) : games;
    update((state) => openGame(state, first, notes));
  }

  /**
   * @param {Remark[]} problems
   * @param {Game[]} legalPart
   * @param {Remark[]} notes What was assumed in reading the legal part.
   */
  #refuse(problems, legalPart = [], notes = []) {
    this.#host.update((state) => showPanel(state, { kind: "problem", problems, legalPart, notes }));
  }

  /**
   * @param {Record} record
   * @param {string} format
   * @param {boolean} withTactics Whether to name the moves.
   */
  #write(record, format, withTactics) {
    return /** @type {Uint8Array<ArrayBuffer>} */ (
      this.#host.bindings.write_record(record, format, withTactics)
    );
  }
}

/**
 * As much of the game as goes into `format`.
 * @param {State} state
 * @param {string} format
 * @param {boolean} asLine Whether to leave the variations out.
 */
function recordOf(state, format, asLine) {
  const isSnapshot = SNAPSHOTS.includes(format);
  const whole = asLine || isSnapshot ? { ...state.game, tree: undefined } : state.game;
  const game = isSnapshot ? gameAt(whole, shownPly(state)) : whole;
  return toRecord(game, (isSnapshot ? state.shown : state.latest)?.result ?? null);
}
