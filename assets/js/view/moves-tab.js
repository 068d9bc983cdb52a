// The list of moves, and the buttons that step through it.

import { shownPly } from "../state/state.js";
import { byId, element, onPress, setEnabled, whenChanged } from "./dom.js";
import { moveButton } from "./move-button.js";

/** @import { Commands } from "../state/commands.js" */
/** @import { Game } from "../state/game.js" */
/** @import { Render } from "./view.js" */

/**
 * @param {Commands} commands
 * @returns {Render}
 */
export function createMovesTab(commands) {
  const list = byId("move-list");
  const empty = byId("no-moves");
  const backToGame = byId("back-to-game");
  const [first, previous, next, last] = ["first", "previous", "next", "last"].map((id) => byId(id));
  onPress(first, () => commands.showPly(0));
  onPress(previous, () => commands.stepBy(-1));
  onPress(next, () => commands.stepBy(1));
  for (const button of [last, backToGame]) onPress(button, () => commands.showPly(Infinity));

  /** @type {HTMLButtonElement[]} */
  let buttons = [];
  const drawList = whenChanged((/** @type {Game} */ game) => {
    buttons = game.moves.map((_, index) =>
      moveButton(game, index, () => commands.showPly(index + 1)),
    );
    list.replaceChildren(...buttons.map((button) => element("li", {}, button)));
    empty.hidden = buttons.length > 0;
  });

  function scrollToShown() {
    const shown = buttons.find((button) => button.getAttribute("aria-current") === "true");
    list.scrollTop = (shown?.offsetTop ?? 0) - list.clientHeight / 2;
  }
  // A hidden list cannot scroll, so it catches up when its tab opens.
  new ResizeObserver(scrollToShown).observe(list);

  const markShown = whenChanged((/** @type {Game} */ game, /** @type {number} */ ply) => {
    for (const [index, button] of buttons.entries()) {
      button.setAttribute("aria-current", String(index === ply - 1));
    }
    scrollToShown();
    for (const button of [first, previous]) setEnabled(button, ply > 0);
    for (const button of [next, last]) setEnabled(button, ply < game.moves.length);
    backToGame.hidden = ply === game.moves.length;
  });

  return (state) => {
    drawList(state.game);
    markShown(state.game, shownPly(state));
  };
}
