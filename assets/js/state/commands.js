// What the player can ask for: the view calls these, and the controller carries them out.

import { analyseGame, openActivity } from "./activities.js";
import { changeEditor, editPoint, finishEditing, startEditing } from "./editor.js";
import { showPanel } from "./library.js";
import { chooseInSwap2, playFromHere, resign, setChoosingGame, startGame } from "./playing.js";
import { backToReview, choosePuzzles, nextPuzzle, openPuzzles } from "./puzzles.js";
import { cancelReview, showVerdict, startReview, tryAgain } from "./reviewing.js";
import * as study from "./studying.js";
import * as to from "./transitions.js";

/** @import { Point } from "./game.js" */
/** @import { State } from "./state.js" */

/** The commands that only change the state. */
export const TRANSITIONS = {
  /** @type {(state: State, point: Point, needsConfirming: boolean) => State} */
  choosePoint: (state, point, needsConfirming) =>
    state.editor ? editPoint(state, point) : to.choosePoint(state, point, needsConfirming),
  followVariation: to.followVariation,
  undo: to.undo,
  setPlayback: to.setPlayback,
  showPly: to.showPly,
  stepBy: to.stepBy,
  findForcedWin: to.startSolving,
  askHint: to.askHint,
  dismiss: to.dismiss,
  changeSettings: to.changeSettings,
  clearNotices: to.clearNotices,
  setChoosingGame,
  playFromHere,
  startGame,
  chooseInSwap2,
  resign,
  openActivity,
  analyseGame,
  studyLine: study.studyLine,
  exploreRule: study.exploreRule,
  previewLine: study.previewLine,
  setComment: study.setComment,
  deleteVariation: study.deleteVariation,
  promoteVariation: study.promoteVariation,
  turnBoard: study.turnBoard,
  startEditing,
  changeEditor,
  finishEditing,
  startReview,
  cancelReview,
  showVerdict,
  tryAgain,
  openPuzzles,
  nextPuzzle,
  choosePuzzles,
  backToReview,
  showPanel,
};

/**
 * @template Transition
 * @typedef {Transition extends (state: State, ...args: infer Args) => State ? (...args: Args) => void : never} Command
 */

/**
 * The commands that need more than the state.
 * @typedef {object} Effects
 * @property {() => void} stop Makes the AI play its best move so far, and go no further.
 * @property {() => void} retryEngine
 * @property {() => void} applyUpdate
 * @property {() => void} openLibrary
 * @property {(id: string) => void} openSaved
 * @property {(id: string, name: string) => void} renameSaved
 * @property {(id: string) => void} removeSaved
 * @property {() => void} undoRemove
 * @property {() => void} backUp
 * @property {(file: Blob) => void} openFile
 * @property {() => void} openLegalPart
 * @property {() => void} openShare
 * @property {(format: string) => void} download
 */

/** @typedef {{ [Name in keyof typeof TRANSITIONS]: Command<typeof TRANSITIONS[Name]> } & Effects} Commands */
