// What the player can ask for: the view calls these, and the controller carries them out.

/** @import { Point, Setup } from "./game.js" */
/** @import { Settings } from "./settings.js" */
/** @import { State } from "./state.js" */

/**
 * @typedef {object} Commands
 * @property {(point: Point, needsConfirming: boolean) => void} choosePoint
 * @property {() => void} undo
 * @property {() => void} stop Makes the AI play its best move so far, and go no further.
 * @property {(playback: State["playback"]) => void} setPlayback
 * @property {(open: boolean) => void} setChoosingGame
 * @property {(setup: Setup) => void} startGame
 * @property {(ply: number) => void} showPly
 * @property {(plies: number) => void} stepBy
 * @property {() => void} findForcedWin
 * @property {() => void} dismiss
 * @property {(changes: Partial<Settings>) => void} changeSettings
 * @property {() => void} retryEngine
 * @property {() => void} clearNotices
 */

export {};
