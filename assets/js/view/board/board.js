// The board's canvas: kept sharp at its size, and painted at most once a frame.

import { FIRST_GAME } from "../../state/game.js";
import { byId, setText } from "../dom.js";
import { describePoint } from "../status-text.js";
import { Brush } from "./brush.js";
import { Geometry } from "./geometry.js";
import { listenToKeyboard, listenToPointer } from "./input.js";
import { paintScene } from "./paint.js";
import { composeScene } from "./scene.js";

/** @import { Locale } from "../../i18n/locale.js" */
/** @import { Commands } from "../../state/commands.js" */
/** @import { Point } from "../../state/game.js" */
/** @import { State } from "../../state/state.js" */
/** @import { Render } from "../view.js" */

/**
 * @param {Commands} commands
 * @returns {Render}
 */
export function createBoard(commands) {
  const canvas = byId("board", HTMLCanvasElement);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const announcer = byId("cursor-announcer");

  /** @type {{ state: State, locale: Locale } | null} */
  let current = null;
  /** @type {{ hover: Point | null, cursor: Point | null }} */
  const pointer = { hover: null, cursor: null };
  let frame = 0;

  function geometry() {
    const width = Math.round(canvas.getBoundingClientRect().width * devicePixelRatio);
    return new Geometry(
      (current?.state.editor ?? current?.state.game ?? FIRST_GAME).size,
      width,
      devicePixelRatio,
    );
  }

  function paint() {
    if (!current) return;
    const brush = new Brush(context, geometry());
    const { width } = brush.geometry;
    if (canvas.width !== width || canvas.height !== width) canvas.width = canvas.height = width;
    const scene = composeScene(current.state, pointer, current.locale);
    canvas.classList.toggle("playable", scene.ghost !== null);
    paintScene(brush, scene);
  }

  function paintSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(paint);
  }

  listenToPointer(canvas, geometry, commands, (point) => {
    if (point === pointer.hover) return;
    pointer.hover = point;
    paintSoon();
  });
  listenToKeyboard(canvas, geometry, commands, (point) => {
    pointer.cursor = point;
    const words = current && point !== null && describePoint(current.state, point, current.locale);
    setText(announcer, words || "");
    paintSoon();
  });
  new ResizeObserver(paint).observe(canvas);
  onPixelRatioChange(paintSoon);

  return (state, locale) => {
    current = { state, locale };
    paintSoon();
  };
}

/**
 * Zooming, or a move to another screen, can change the ratio and leave the size as it was.
 * @param {() => void} listener
 */
function onPixelRatioChange(listener) {
  const changed = () => {
    listener();
    onPixelRatioChange(listener);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
    once: true,
  });
}
