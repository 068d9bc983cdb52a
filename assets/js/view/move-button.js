import { sideAt } from "../state/game.js";
import { pointName } from "../state/points.js";
import { button, element } from "./dom.js";

/** @import { Locale } from "../i18n/locale.js" */
/** @import { Judgement } from "../state/analysis.js" */
/** @import { Game } from "../state/game.js" */

const SIGNS = { forced: "□", best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };

/**
 * A button that names one move by its stone, number and point.
 * @param {Game} game
 * @param {number} index
 * @param {() => void} action
 */
export function moveButton(game, index, action) {
  const stone = element("span", { className: `stone ${sideAt(game, index)}` });
  return button(
    "move",
    action,
    stone,
    `${index + 1}. ${pointName(game.moves[index].point, game.size)}`,
  );
}

/**
 * A move's grade as the usual sign, with its name for a pointer and a screen reader.
 * @param {Judgement} judgement
 * @param {Locale} locale
 */
export function gradeMark({ grade }, { text }) {
  const name = text(grade);
  return element(
    "span",
    { className: `grade ${grade}`, role: "img", ariaLabel: name, title: name },
    SIGNS[grade],
  );
}
