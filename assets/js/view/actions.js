// The buttons of the bar and of the row under it. Each keeps its place, and so the focus, while its
// job changes with the state.

import { SPEEDS } from "../state/settings.js";
import { BAR, TOOLS } from "./action-list.js";
import { byId, element, icon, onPress, setEnabled, setOptions, setText } from "./dom.js";

/** @import { Commands } from "../state/commands.js" */
/** @import { Action } from "./action-list.js" */
/** @import { Render } from "./view.js" */

/**
 * @param {Commands} commands
 * @returns {Render}
 */
export function createActions(commands) {
  const speed = byId("speed", HTMLSelectElement);
  const speedField = byId("speed-field");
  /** @type {(actions: typeof BAR, next: HTMLElement) => { choose: typeof BAR[string], show: ReturnType<typeof createButton> }[]} */
  const createRow = (actions, next) =>
    Object.entries(actions).map(([id, choose]) => ({ choose, show: createButton(id, next) }));
  const buttons = [...createRow(BAR, byId("open-details")), ...createRow(TOOLS, speedField)];

  setOptions(speed, SPEEDS, (times) => `${times}×`);
  speed.addEventListener("change", () => commands.changeSettings({ speed: Number(speed.value) }));

  return (state, locale) => {
    const focused = document.activeElement;
    for (const { choose, show } of buttons) {
      const action = choose(state, commands) || null;
      show(action, action ? locale.text(action.label) : "");
    }
    if (focused instanceof HTMLButtonElement && focused.hidden) {
      /** @type {HTMLElement | null} */ (
        focused.parentElement?.querySelector("button:not([hidden])")
      )?.focus();
    }
    speedField.hidden =
      state.game.mode !== "aiVsAi" || state.pastPly !== null || Boolean(state.latest?.result);
    if (speed.value !== String(state.settings.speed)) speed.value = String(state.settings.speed);
  };
}

/**
 * Makes a button before `next`, and returns the function that gives it an action, or hides it.
 * @param {string} id
 * @param {HTMLElement} next
 * @returns {(action: Action | null, words: string) => void}
 */
function createButton(id, next) {
  const [picture, label] = [icon(), element("span", {})];
  const button = element("button", { type: "button", id, className: "button" }, picture.svg, label);
  next.before(button);
  let run = () => {};
  onPress(button, () => run());
  return (action, words) => {
    button.hidden = !action;
    if (!action) return;
    run = action.run;
    picture.show(action.icon);
    setText(label, words);
    setEnabled(button, action.enabled ?? true);
    button.classList.toggle("primary", Boolean(action.primary));
  };
}
