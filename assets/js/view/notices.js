// Trouble with the engine or with storage, shown beside the board.

import { byId, element, onPress, whenChanged } from "./dom.js";

/** @import { Locale } from "../i18n/locale.js" */
/** @import { Commands } from "../state/commands.js" */
/** @import { Notice } from "../state/state.js" */
/** @import { Render } from "./view.js" */

/**
 * @param {Commands} commands
 * @returns {Render}
 */
export function createNotices(commands) {
  const container = byId("notices");

  /**
   * @param {string | null} cause
   * @param {Notice[]} notices
   * @param {Locale} locale
   */
  function draw(cause, notices, { text }) {
    container.replaceChildren();
    if (cause !== null) {
      container.append(banner(text("engineError", { cause }), text("retry"), commands.retryEngine));
    }
    if (notices.length > 0) {
      const message = notices.map((notice) => text(notice)).join(" ");
      container.append(banner(message, text("gotIt"), commands.clearNotices));
    }
  }

  const redraw = whenChanged(draw);
  return ({ engineError, notices }, locale) => redraw(engineError, notices, locale);
}

/**
 * @param {string} message
 * @param {string} label
 * @param {() => void} action
 */
function banner(message, label, action) {
  const button = element("button", { type: "button", className: "button" }, label);
  onPress(button, action);
  return element("div", { className: "notice" }, element("p", {}, message), button);
}
