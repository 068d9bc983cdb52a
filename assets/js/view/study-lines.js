// The analysis board's best lines. Pointing at one draws it on the board, and a press plays its move.

import { sideAt } from "../state/game.js";
import { LINE_COUNTS } from "../state/settings.js";
import { shownPly } from "../state/state.js";
import { button, byId, element, setOptions, setText } from "./dom.js";
import { formatLine, showOutlook } from "./format.js";

/** @import { Commands } from "../state/commands.js" */
/** @import { State } from "../state/state.js" */
/** @import { Render } from "./view.js" */

/**
 * @param {Commands} commands
 * @returns {Render}
 */
export function createStudyLines(commands) {
  const count = byId("line-count", HTMLSelectElement);
  setOptions(count, LINE_COUNTS, String);
  count.addEventListener("change", () => commands.changeSettings({ lines: Number(count.value) }));

  /** @type {State | undefined} */
  let current;
  const rows = LINE_COUNTS.map((_, index) => {
    const [outlook, moves] = [element("b", {}), element("span", {})];
    // With no pointer to hover, the first press previews and the second plays.
    const press = () => {
      const point = current?.study?.lines?.[index]?.line[0];
      if (current?.preview !== index || point === undefined) commands.previewLine(index);
      else commands.followVariation(shownPly(current), point);
    };
    const row = button("study-line", press, outlook, " ", moves);
    row.addEventListener(
      "pointermove",
      ({ pointerType }) => pointerType === "mouse" && commands.previewLine(index),
    );
    row.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType === "mouse" && commands.previewLine(null),
    );
    byId("study-lines").append(row);
    return { row, outlook, moves };
  });

  return (state, locale) => {
    current = state;
    const { game, settings, study, preview } = state;
    if (count.value !== String(settings.lines)) count.value = String(settings.lines);
    for (const [index, { row, outlook, moves }] of rows.entries()) {
      const line = study?.lines?.[index];
      row.hidden = index >= settings.lines;
      row.setAttribute("aria-pressed", String(preview === index));
      showOutlook(outlook, line ?? null, sideAt(game, shownPly(state)), locale);
      setText(moves, line ? formatLine(line.line, game.size) : "–");
    }
  };
}
