// The board's canvas. It shows a picture and reports points, by mouse, touch and keyboard.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../game/game.ts";
import { centre, rowAndCol } from "../game/points.ts";
import { Brush } from "./brush.ts";
import { Geometry } from "./geometry.ts";
import { t } from "./messages/index.ts";

/** The points under the mouse and under the keyboard's cursor. */
export interface Pointer {
  hover: Point | null;
  cursor: Point | null;
  /** Where the mouse is on the canvas while it drags, on a board that has `onPress`. */
  drag: { x: number; y: number } | null;
}

export interface Picture {
  paint(brush: Brush): void;
  /** Whether a click under the pointer would do something. */
  isPlayable?: boolean;
}

interface BoardProps {
  size: number;
  picture(pointer: Pointer): Picture;
  /** How the keys work, if they do not place stones. */
  help?: string;
  /** What a screen reader says of the point under the cursor. */
  describe(point: Point): string;
  /** The point is null for a click in the margin. */
  onChoose(point: Point | null, isTouch: boolean): void;
  /** The mouse's button has gone down. `onChoose` follows, with the point where it comes up. */
  onPress?(point: Point): void;
}

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function Board({ size, picture, help, describe, onChoose, onPress }: BoardProps) {
  const [drag, setDrag] = useState<Pointer["drag"]>(null);
  const [hover, setHover] = useState<Point | null>(null);
  const [hasFocus, setHasFocus] = useState(false);
  const [last, setLast] = useState({ size, point: centre(size) });
  // Not every browser's click says what made it.
  const isTouch = useRef(false);
  const pressed = useRef<Point | null>(null);
  const place = last.size === size ? last.point : centre(size);
  const cursor = hasFocus ? place : null;
  const shown = picture({ hover, cursor, drag });
  const canvas = usePainting(shown, size);

  function placeOf({ clientX, clientY }: MouseEvent) {
    const element = canvas.current as HTMLCanvasElement;
    const [box, geometry] = [element.getBoundingClientRect(), geometryOf(element, size)];
    const scale = geometry.width / box.width;
    const [x, y] = [(clientX - box.left) * scale, (clientY - box.top) * scale];
    return { x, y, point: geometry.pointAt(x, y) };
  }

  function onPointerDown(event: PointerEvent): void {
    isTouch.current = event.pointerType !== "mouse";
    pressed.current =
      onPress && !isTouch.current && event.button === 0 ? placeOf(event).point : null;
    if (pressed.current !== null) onPress?.(pressed.current);
  }

  function onPointerMove(event: PointerEvent): void {
    const { point, ...place } = placeOf(event);
    setHover(event.pointerType === "mouse" ? point : null);
    setDrag(pressed.current !== null && event.buttons === 1 ? place : null);
  }

  function onClick(event: MouseEvent): void {
    const { point } = placeOf(event);
    const isDrop = pressed.current !== null && pressed.current !== point;
    if (isTouch.current || event.detail < 2 || isDrop) onChoose(point, isTouch.current);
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
        class={shown.isPlayable ? "playable" : undefined}
        tabIndex={0}
        role="application"
        aria-label={t("board")}
        aria-describedby="board-help"
        onPointerDown={onPointerDown}
        // A click takes no focus, so that the arrow keys go on stepping through the game.
        onMouseDown={(event) => {
          event.preventDefault();
          if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
        }}
        onClick={onClick}
        onPointerMove={onPointerMove}
        onPointerUp={() => setDrag(null)}
        onPointerLeave={() => {
          setHover(null);
          setDrag(null);
        }}
        onFocus={() => setHasFocus(true)}
        onBlur={() => setHasFocus(false)}
        onKeyDown={onKeyDown}
      />
      <p id="board-help" hidden>
        {help ?? t("boardHelp")}
      </p>
      <p id="cursor-announcer" class="visually-hidden" aria-live="polite">
        {cursor !== null && describe(cursor)}
      </p>
    </>
  );
}

/** Keeps a canvas painted with `picture`, at most once a frame, and sharp at any size and zoom. */
function usePainting(picture: Picture, size: number) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    const context = canvas?.getContext("2d");
    if (!canvas || !context) return;
    const paint = () => {
      const geometry = geometryOf(canvas, size);
      if (canvas.width !== geometry.width || canvas.height !== geometry.width) {
        canvas.width = canvas.height = geometry.width;
      }
      context.clearRect(0, 0, geometry.width, geometry.width);
      picture.paint(new Brush(context, geometry));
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
  }, [picture, size]);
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
