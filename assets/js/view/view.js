import { chooseLanguage, createLocale } from "../i18n/locale.js";
import { createActions } from "./actions.js";
import { createBoard } from "./board/board.js";
import { createDetails } from "./details.js";
import { createDialogs } from "./dialogs.js";
import { createEditorTab } from "./editor-tab.js";
import { createEngineTab } from "./engine-tab.js";
import { createFrame } from "./frame.js";
import { createLibraryDialog } from "./library-dialog.js";
import { createMovesTab } from "./moves-tab.js";
import { createNewGameDialog } from "./new-game-dialog.js";
import { createNotices } from "./notices.js";
import { createOpeningsTab } from "./openings-tab.js";
import { createOutlook } from "./outlook.js";
import { createPuzzlesTab } from "./puzzles-tab.js";
import { createReviewTab } from "./review-tab.js";
import { createSettingsTab } from "./settings-tab.js";
import { createShortcuts } from "./shortcuts.js";
import { createSound } from "./sound.js";
import { createStatus } from "./status.js";
import { createStudyLines } from "./study-lines.js";

/** @import { Locale } from "../i18n/locale.js" */
/** @import { Commands } from "../state/commands.js" */
/** @import { State } from "../state/state.js" */

/**
 * Brings one part of the page up to date. It reads the state and never changes it.
 * @typedef {(state: State, locale: Locale) => void} Render
 */

/**
 * Connects the elements of index.html to `commands`, and returns the function that draws a state.
 * @param {Commands} commands
 * @returns {(state: State) => void}
 */
export function createView(commands) {
  createShortcuts(commands);
  const parts = [
    createFrame(commands),
    createStatus(),
    createBoard(commands),
    createOutlook(),
    createNotices(commands),
    createActions(commands),
    createDetails(),
    createStudyLines(commands),
    createEngineTab(commands),
    createMovesTab(commands),
    createReviewTab(commands),
    createOpeningsTab(commands),
    createPuzzlesTab(commands),
    createEditorTab(commands),
    createSettingsTab(commands),
    createNewGameDialog(commands),
    createLibraryDialog(commands),
    createDialogs(commands),
    createSound(),
  ];

  /** @type {Locale | undefined} */
  let locale;
  return (state) => {
    const language = chooseLanguage(state.settings.language, navigator.languages);
    if (locale?.language !== language) locale = createLocale(language);
    for (const render of parts) render(state, locale);
  };
}
