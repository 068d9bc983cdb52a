import { sideAt } from "../state/game.js";
import { pointName } from "../state/points.js";
import { element, onPress } from "./dom.js";

/** @import { Game } from "../state/game.js" */

/**
 * A button that names one move by its stone, number and point.
 * @param {Game} game
 * @param {number} index
 * @param {() => void} action
 */
export function moveButton({ moves, size }, index, action) {
  const button = element(
    "button",
    { type: "button", className: "move" },
    element("span", { className: `stone ${sideAt(index)}` }),
    `${index + 1}. ${pointName(moves[index].point, size)}`,
  );
  onPress(button, action);
  return button;
}
