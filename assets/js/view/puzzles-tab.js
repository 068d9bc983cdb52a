// The choice of puzzles, and how many of each grade are solved.

import { RULES } from "../state/game.js";
import { chosenPuzzles, GRADES } from "../state/puzzles.js";
import { button, byId, element, redraw, setOptions, whenChanged } from "./dom.js";

/** @import { Commands } from "../state/commands.js" */
/** @import { State } from "../state/state.js" */
/** @import { Render } from "./view.js" */

/**
 * @param {Commands} commands
 * @returns {Render}
 */
export function createPuzzlesTab(commands) {
  const rule = byId("puzzle-rule", HTMLSelectElement);
  rule.addEventListener("change", () =>
    commands.choosePuzzles({ rule: RULES[rule.selectedIndex] }),
  );

  /** @type {State} */
  let current;
  /** @type {(progress: State["puzzleProgress"], puzzles: State["puzzles"], locale: Parameters<Render>[1]) => void} */
  const draw = whenChanged((progress, _puzzles, { text }) => {
    setOptions(rule, RULES, text);
    rule.value = progress.rule;
    const rows = /** @type {const} */ (["all", ...GRADES]).flatMap((grade) => {
      const puzzles = chosenPuzzles(current, grade);
      if (puzzles.length === 0) return [];
      const solved = puzzles.filter(({ id }) => progress.solved[id]).length;
      const bar = element("progress", { value: solved / puzzles.length, ariaHidden: "true" });
      const count = element("small", {}, `${solved}/${puzzles.length}`);
      const row = button(
        "puzzle-grade",
        () => commands.choosePuzzles({ grade }),
        text(grade),
        " ",
        bar,
        count,
      );
      row.setAttribute("aria-pressed", String(grade === progress.grade));
      return [element("li", {}, row)];
    });
    redraw(byId("puzzle-grades"), rows);
  });

  return (state, locale) => {
    current = state;
    draw(state.puzzleProgress, state.puzzles, locale);
  };
}
