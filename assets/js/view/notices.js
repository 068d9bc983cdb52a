// Trouble with the engine, storage or the book, shown beside the board.

import { button, byId, element, setText, whenChanged } from "./dom.js";

/** @import { Locale } from "../i18n/locale.js" */
/** @import { Commands } from "../state/commands.js" */
/** @import { Notice } from "../state/state.js" */
/** @import { Render } from "./view.js" */

/** After this many moves, no book would have had a say. */
const OPENING_PLIES = 12;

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
  return ({ engineError, notices, books, game }, locale) => {
    redraw(engineError, notices, locale);
    const missesBook =
      books[game.rule] === "failed" &&
      game.mode.endsWith("VsAi") &&
      game.moves.length < OPENING_PLIES;
    setText(byId("book-notice"), missesBook ? locale.text("bookFailed") : "");
  };
}

/**
 * @param {string} message
 * @param {string} label
 * @param {() => void} action
 */
function banner(message, label, action) {
  return element(
    "div",
    { className: "notice" },
    element("p", {}, message),
    button("button", action, label),
  );
}
