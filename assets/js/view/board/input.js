// Mouse, touch and keyboard on the board.

import { centre, rowAndCol } from "../../state/points.js";

/** @import { Commands } from "../../state/commands.js" */
/** @import { Point } from "../../state/game.js" */
/** @import { Geometry } from "./geometry.js" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => Geometry} geometry
 * @param {Commands} commands
 * @param {(point: Point | null) => void} onHover
 */
export function listenToPointer(canvas, geometry, commands, onHover) {
  /** @param {MouseEvent} event */
  function pointUnder({ clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    const scale = geometry().width / box.width;
    return geometry().pointAt((clientX - box.left) * scale, (clientY - box.top) * scale);
  }

  // Not every browser's click says what made it.
  let pointerType = "mouse";
  canvas.addEventListener("pointerdown", (event) => {
    pointerType = event.pointerType;
  });
  canvas.addEventListener("click", (event) => {
    const point = pointUnder(event);
    if (point === null) commands.dismiss();
    else commands.choosePoint(point, pointerType !== "mouse");
  });
  // A click takes no focus, so that the arrow keys go on stepping through the game.
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  canvas.addEventListener("pointermove", (event) => {
    onHover(event.pointerType === "mouse" ? pointUnder(event) : null);
  });
  canvas.addEventListener("pointerleave", () => onHover(null));
}

/**
 * While the board has the focus, the arrow keys move a cursor, and Enter or Space plays.
 * @param {HTMLCanvasElement} canvas
 * @param {() => Geometry} geometry
 * @param {Commands} commands
 * @param {(point: Point | null) => void} onCursor
 */
export function listenToKeyboard(canvas, geometry, commands, onCursor) {
  let last = { size: 0, point: 0 };

  /** Moves the cursor, which starts again from the centre on a board of another size. */
  function move(down = 0, right = 0) {
    const { size } = geometry();
    const { row, col } = rowAndCol(last.size === size ? last.point : centre(size), size);
    /** @param {number} line */
    const clamp = (line) => Math.min(Math.max(line, 0), size - 1);
    last = { size, point: clamp(row + down) * size + clamp(col + right) };
    onCursor(last.point);
  }

  canvas.addEventListener("focus", () => move());
  canvas.addEventListener("blur", () => onCursor(null));
  canvas.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) move(...arrow);
    else if (event.key === "Enter" || event.key === " ") commands.choosePoint(last.point, false);
    else return;
    event.preventDefault();
  });
}
