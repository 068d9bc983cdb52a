// The two players, and the status under them.

import { isHuman, SIDES } from "../state/game.js";
import { wantedJob } from "../state/state.js";
import { byId, setText } from "./dom.js";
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
    setText(detail, words.detail);
    status.classList.toggle("busy", shown ? wantedJob(state) !== null : engineError === null);
    status.classList.toggle("over", Boolean(shown?.result));
  };
}
