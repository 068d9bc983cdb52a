// The two players, and the status under them.

import { isHuman, SIDES } from "../state/game.js";
import { forcedLine, wantedJob } from "../state/state.js";
import { byId, element, setText } from "./dom.js";
import { describeStatus } from "./status-text.js";

/** @import { Render } from "./view.js" */

/** @returns {Render} */
export function createStatus() {
  const [status, headline, detail] = ["status", "headline", "detail"].map((id) => byId(id));
  const players = SIDES.map((side) => ({
    side,
    card: byId(`${side}-player`),
    name: byId(`${side}-name`),
  }));

  return (state, locale) => {
    const { game, shown, engineError } = state;
    const human = game.mode === "humanVsAi" ? "you" : "human";
    for (const { side, card, name } of players) {
      setText(name, locale.text(isHuman(game, side) ? human : "ai"));
      card.classList.toggle("active", side === (shown?.result ?? shown?.toMove));
    }

    const words = describeStatus(state, locale);
    setText(headline, words.headline);
    if (detail.textContent !== words.detail) detail.replaceChildren(...unbroken(words.detail));
    detail.classList.toggle("clipped", forcedLine(state).length > 0);
    status.classList.toggle("busy", shown ? wantedJob(state) !== null : engineError === null);
    status.classList.toggle("over", Boolean(shown?.result));
  };
}

/**
 * Keeps a line's ends, such as "H8–L8", from wrapping at the dash.
 * @param {string} text
 */
function unbroken(text) {
  return text
    .split(/(\w+–\w+)/)
    .map((part, index) => (index % 2 ? element("span", { className: "unbroken" }, part) : part));
}
