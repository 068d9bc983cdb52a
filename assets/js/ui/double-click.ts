// A double click or a double tap is one action, whatever comes to lie under the pointer after it.

export const DOUBLE_MS = 400;
/** How far apart two clicks of a double may be, in CSS pixels. */
const REACH = { mouse: 6, touch: 24 };
const CONTROLS = "button, a, canvas, input, label, select, textarea";

/**
 * Drops the second click, unless it falls on the same control and that has `data-repeats`. Fields
 * keep both clicks, since a double click selects a word there.
 */
export function guardAgainstDoubleClicks(): void {
  let last: { control: Element | null; x: number; y: number; at: number } | undefined;
  let isTouch = false;
  addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"), true);
  addEventListener("click", guard, true);

  function guard(event: MouseEvent): void {
    const { detail, target, clientX: x, clientY: y, timeStamp: at } = event;
    // The keyboard and scripts send clicks with no count.
    if (detail === 0 || !(target instanceof Element)) return;
    const [before, control] = [last, target.closest(CONTROLS)];
    last = { control, x, y, at };
    if (!before || Math.hypot(x - before.x, y - before.y) > REACH[isTouch ? "touch" : "mouse"]) {
      return;
    }
    const isSoon = at - before.at < DOUBLE_MS;
    // Not every browser counts taps, or clicks that fall on different elements.
    const isDouble =
      control === before.control
        ? control?.matches("button:not([data-repeats])") && (detail > 1 || (isTouch && isSoon))
        : !control?.matches("input, label") && (detail > 1 || isSoon);
    if (!isDouble) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
