// Trouble with the engine, storage or the book, remarks on a file, and news of an update, shown beside the board.

import { button, byId, element, setText, whenChanged } from "./dom.js";
import { formatRemark } from "./remarks.js";

/** @import { Locale } from "../i18n/locale.js" */
/** @import { Commands } from "../state/commands.js" */
/** @import { Notice, State } from "../state/state.js" */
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
   * @param {State["remarks"]} remarks
   * @param {State["update"]} update
   * @param {Locale} locale
   */
  function draw(cause, notices, remarks, update, locale) {
    const { text } = locale;
    container.replaceChildren();
    if (cause !== null) {
      container.append(banner(text("engineError", { cause }), text("retry"), commands.retryEngine));
    }
    const messages = [
      ...notices.map((notice) => text(notice)),
      ...remarks.map((remark) => formatRemark(remark, locale)),
    ];
    if (messages.length > 0)
      container.append(banner(messages.join(" "), text("gotIt"), commands.clearNotices));
    if (update) {
      container.append(
        banner(
          text(update === "ready" ? "updateReady" : "updateBlocked"),
          text("update"),
          commands.applyUpdate,
        ),
      );
    }
  }

  const redraw = whenChanged(draw);
  return ({ engineError, notices, remarks, update, books, game }, locale) => {
    redraw(engineError, notices, remarks, update, locale);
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
