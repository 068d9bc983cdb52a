// The buttons that act on the game. Some change their job with the state, so as to keep the focus.

import { SPEEDS } from "../state/settings.js";
import { canSolve, canUndo, forcedLine, isAiTurn, wantedJob } from "../state/state.js";
import { byId, onPress, setEnabled, setOptions, setText } from "./dom.js";

/** @import { TextKey } from "../i18n/locale.js" */
/** @import { Commands } from "../state/commands.js" */
/** @import { State } from "../state/state.js" */
/** @import { Render } from "./view.js" */

/** @typedef {{ label: TextKey, icon: string, enabled: boolean, run: () => void }} Action */

/** @type {Record<string, (state: State, commands: Commands) => Action>} By element id. */
const BUTTONS = {
  undo: (state, { undo }) => action("undo", "undo", undo, canUndo(state)),

  playback(state, { setPlayback }) {
    return state.playback === "playing" && canAdvance(state)
      ? action("pause", "pause", () => setPlayback("paused"))
      : action("play", "play", () => setPlayback("playing"), canAdvance(state));
  },

  stop(state, { stop, setPlayback }) {
    const busy = wantedJob(state) !== null;
    return state.game.mode === "aiVsAi" && !busy
      ? action("step", "step", () => setPlayback("stepping"), canAdvance(state))
      : action("stop", "stop", stop, busy);
  },

  "new-game": (_, { setChoosingGame }) => action("newGame", "plus", () => setChoosingGame(true)),

  solve(state, { dismiss, findForcedWin }) {
    if (state.solver === "running") return action("cancelSearch", "cross", dismiss);
    if (forcedLine(state).length > 0) return action("hideLine", "cross", dismiss);
    return action("findForcedWin", "target", findForcedWin, canSolve(state));
  },
};

/**
 * @param {Commands} commands
 * @returns {Render}
 */
export function createActions(commands) {
  const buttons = Object.entries(BUTTONS).map(([id, choose]) => ({ choose, show: bind(byId(id)) }));

  const speed = byId("speed", HTMLSelectElement);
  setOptions(speed, SPEEDS, (times) => `${times}×`);
  speed.addEventListener("change", () => commands.changeSettings({ speed: Number(speed.value) }));

  return (state, locale) => {
    for (const { choose, show } of buttons) {
      const current = choose(state, commands);
      show(current, locale.text(current.label));
    }
    byId("new-game").classList.toggle("primary", Boolean(state.latest?.result));
    if (speed.value !== String(state.settings.speed)) speed.value = String(state.settings.speed);
  };
}

/**
 * Returns the function that gives `button` an action and its words.
 * @param {HTMLElement} button
 * @returns {(action: Action, words: string) => void}
 */
function bind(button) {
  const [icon, label] = button.querySelectorAll("use, span");
  let run = () => {};
  onPress(button, () => run());
  return (action, words) => {
    run = action.run;
    const href = `assets/icons.svg#${action.icon}`;
    if (icon.getAttribute("href") !== href) icon.setAttribute("href", href);
    setText(label, words);
    setEnabled(button, action.enabled);
  };
}

/**
 * @param {TextKey} label
 * @param {string} icon
 * @param {() => void} run
 * @returns {Action}
 */
function action(label, icon, run, enabled = true) {
  return { label, icon, run, enabled };
}

/** @param {State} state */
function canAdvance(state) {
  return isAiTurn(state) && state.engineError === null;
}
