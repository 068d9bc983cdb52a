// Who is ahead, as the win bar and in words, and the heatmap's legend.

import { sideAt } from "../state/game.js";
import { forcedLine, shownOutlook, shownPly } from "../state/state.js";
import { shownHeatmap } from "./board/heatmap.js";
import { byId, setText } from "./dom.js";
import { showOutlook } from "./format.js";

/** @import { State } from "../state/state.js" */
/** @import { Render } from "./view.js" */

const FINAL_SHARE = { black: 1, white: 0, draw: 0.5 };

/** @returns {Render} */
export function createOutlook() {
  const bar = byId("win-bar");
  const words = byId("outlook");
  const legend = byId("legend");
  const legendTitle = byId("legend-title");

  return (state, locale) => {
    const view = verdict(state) ? null : shownOutlook(state);
    showOutlook(words, view?.outlook ?? null, view?.side ?? "black", locale);
    bar.style.setProperty("--black-share", String(blackShare(state)));

    // Two people get no estimate that they have not asked for.
    bar.classList.toggle("idle", !view && ["twoPlayers", "puzzle"].includes(state.game.mode));

    legend.hidden = shownHeatmap(state).length === 0;
    setText(
      legendTitle,
      locale.text("legend", { side: locale.text(sideAt(state.game, shownPly(state))) }),
    );
  };
}

/**
 * A result or a forced win, which the status states and no estimate should contradict.
 * @param {State} state
 */
function verdict(state) {
  return forcedLine(state).length > 0 ? state.shown?.toMove : state.shown?.result;
}

/** @param {State} state */
function blackShare(state) {
  const decided = verdict(state);
  if (decided) return FINAL_SHARE[decided];
  const view = shownOutlook(state);
  if (!view) return 0.5;
  return view.side === "black" ? view.outlook.winChance : 1 - view.outlook.winChance;
}
