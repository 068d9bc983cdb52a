// The two players with their clocks, and the status under them.

import { isHuman, SIDES } from "../state/game.js";
import { isAiWorking, wantedJob } from "../state/jobs.js";
import { forcedLine, leftMs } from "../state/state.js";
import { swap2Stage } from "../state/swap2.js";
import { byId, element, setText } from "./dom.js";
import { formatClock, levelName } from "./format.js";
import { describeStatus } from "./status-text.js";

/** @import { Locale } from "../i18n/locale.js" */
/** @import { Game, Side } from "../state/game.js" */
/** @import { Render } from "./view.js" */

const LOW_TIME_MS = 20_000;

/** @returns {Render} */
export function createStatus() {
  const [status, headline, detail] = ["status", "headline", "detail"].map((id) => byId(id));
  const players = SIDES.map((side) => {
    const [card, name, role, clock] = ["player", "name", "role", "clock"].map((part) =>
      byId(`${side}-${part}`),
    );
    return { side, card, name, role, clock };
  });

  return (state, locale) => {
    const { game, shown, editor, engineError } = state;
    for (const { side, card, name, role, clock } of players) {
      const titles = playerTitles(game, side, locale);
      setText(name, titles[0]);
      setText(role, titles[1]);
      setText(clock, game.clock ? formatClock(leftMs(state, side)) : "");
      clock.classList.toggle("low", leftMs(state, side) < LOW_TIME_MS);
      card.classList.toggle("active", side === (editor?.toMove ?? shown?.result ?? shown?.toMove));
    }

    const words = describeStatus(state, locale);
    setText(headline, words.headline);
    if (detail.textContent !== words.detail) detail.replaceChildren(...unbroken(words.detail));
    detail.classList.toggle("clipped", forcedLine(state).length > 0);
    const isBusy = isAiWorking(state) || ![null, "name"].includes(wantedJob(state));
    status.classList.toggle("busy", shown ? isBusy : engineError === null);
    status.classList.toggle("over", Boolean(shown?.result));
  };
}

/**
 * A name, and the smaller line under it.
 * @param {Game} game
 * @param {Side} side
 * @param {Locale} locale
 */
function playerTitles(game, side, locale) {
  const { text } = locale;
  if (game.tree || swap2Stage(game)) return [text(side), game.info?.[side] ?? ""];
  if (isHuman(game, side)) return [text(game.mode === "twoPlayers" ? "human" : "you"), text(side)];
  return [
    text("ai"),
    game.mode === "puzzle" ? text(side) : levelName(game.players[side].level, locale),
  ];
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
