// The board's canvas. It draws a scene and reports points, by mouse, touch and keyboard.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../game/game.ts";
import { centre, rowAndCol } from "../game/points.ts";
import { Brush } from "./brush.ts";
import { Geometry } from "./geometry.ts";
import { t } from "./messages/index.ts";
import { paintScene } from "./paint.ts";
import type { Scene } from "./scene.ts";

/** The points under the mouse and under the keyboard's cursor. */
export interface Pointer {
  hover: Point | null;
  cursor: Point | null;
}

interface BoardProps {
  size: number;
  scene(pointer: Pointer): Scene;
  /** What a screen reader says of the point under the cursor. */
  describe(point: Point): string;
  /** The point is null for a click in the margin. */
  onChoose(point: Point | null, isTouch: boolean): void;
}

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function Board({ size, scene, describe, onChoose }: BoardProps) {
  const [hover, setHover] = useState<Point | null>(null);
  const [hasFocus, setHasFocus] = useState(false);
  const [last, setLast] = useState({ size, point: centre(size) });
  // Not every browser's click says what made it.
  const isTouch = useRef(false);
  const place = last.size === size ? last.point : centre(size);
  const cursor = hasFocus ? place : null;
  const shown = scene({ hover, cursor });
  const canvas = usePainting(shown);

  function pointUnder({ clientX, clientY }: MouseEvent): Point | null {
    if (!canvas.current) return null;
    const box = canvas.current.getBoundingClientRect();
    const geometry = geometryOf(canvas.current, size);
    const scale = geometry.width / box.width;
    return geometry.pointAt((clientX - box.left) * scale, (clientY - box.top) * scale);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) setLast({ size, point: stepFrom(place, arrow, size) });
    else if (event.key === "Enter" || event.key === " ") onChoose(place, false);
    else return;
    event.preventDefault();
  }

  return (
    <>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: this role passes the arrow keys to the board */}
      <canvas
        id="board"
        ref={canvas}
        class={shown.ghost ? "playable" : undefined}
        tabIndex={0}
        role="application"
        aria-label={t("board")}
        aria-describedby="board-help"
        onPointerDown={({ pointerType }) => {
          isTouch.current = pointerType !== "mouse";
        }}
        // A click takes no focus, so that the arrow keys go on stepping through the game.
        onMouseDown={(event) => {
          event.preventDefault();
          if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
        }}
        onClick={(event) => {
          if (isTouch.current || event.detail < 2) onChoose(pointUnder(event), isTouch.current);
        }}
        onPointerMove={(event) =>
          setHover(event.pointerType === "mouse" ? pointUnder(event) : null)
        }
        onPointerLeave={() => setHover(null)}
        onFocus={() => setHasFocus(true)}
        onBlur={() => setHasFocus(false)}
        onKeyDown={onKeyDown}
      />
      <p id="board-help" hidden>
        {t("boardHelp")}
      </p>
      <p id="cursor-announcer" class="visually-hidden" aria-live="polite">
        {cursor !== null && describe(cursor)}
      </p>
    </>
  );
}

/** Keeps a canvas painted with `scene`, at most once a frame, and sharp at any size and zoom. */
function usePainting(scene: Scene) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    const context = canvas?.getContext("2d");
    if (!canvas || !context) return;
    const paint = () => {
      const geometry = geometryOf(canvas, scene.size);
      if (canvas.width !== geometry.width || canvas.height !== geometry.width) {
        canvas.width = canvas.height = geometry.width;
      }
      paintScene(new Brush(context, geometry), scene);
    };
    // An observer reports once in the next frame, and again whenever the size changes.
    const observer = new ResizeObserver(paint);
    observer.observe(canvas);
    // A move to another screen can change the pixel ratio and leave the size as it was.
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", paint);
    return () => {
      observer.disconnect();
      ratio.removeEventListener("change", paint);
    };
  }, [scene]);
  return ref;
}

function geometryOf(canvas: HTMLCanvasElement, size: number): Geometry {
  const width = Math.round(canvas.getBoundingClientRect().width * devicePixelRatio);
  return new Geometry(size, width, devicePixelRatio);
}

function stepFrom(point: Point, [down, right]: [number, number], size: number): Point {
  const { row, col } = rowAndCol(point, size);
  const clamp = (line: number) => Math.min(Math.max(line, 0), size - 1);
  return clamp(row + down) * size + clamp(col + right);
}
