// A list that has elements only for the rows in view, so that its length costs nothing.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Rows beyond either edge, which let Tab and a quick scroll go on into them. */
const OVERSCAN = 6;
/** Browsers cap an element's height. Above this, a pixel of scrolling stands for more than one. */
const TALLEST_PX = 8_000_000;
const ROW_REM = 4.25;

interface ListProps<T> {
  label: string;
  items: T[];
  row(item: T): ComponentChildren;
  /** The list starts here, and keeps this up to date. Another object moves it. */
  place: { scrollTop: number };
}

/** The rows to draw, from `first` up to `end`, and how far to shift them from their true places. */
export function windowOf(count: number, rowPx: number, viewPx: number, scrollTop: number) {
  const height = Math.min(count * rowPx, TALLEST_PX);
  const scrolled = Math.max(0, Math.min(scrollTop, height - viewPx));
  const top = height > viewPx ? (scrolled * (count * rowPx - viewPx)) / (height - viewPx) : 0;
  const first = Math.max(0, Math.floor(top / rowPx) - OVERSCAN);
  const end = Math.min(count, Math.ceil((top + viewPx) / rowPx) + OVERSCAN);
  return { height, first, end, shift: scrolled - top };
}

export function VirtualList<T extends { id: string }>({ label, items, row, place }: ListProps<T>) {
  const scroller = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ viewPx: 0, scrollTop: place.scrollTop });
  const [rowPx] = useState(
    () => ROW_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
  );
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const measure = () => {
      place.scrollTop = element.scrollTop;
      setView({ viewPx: element.clientHeight, scrollTop: element.scrollTop });
    };
    element.scrollTop = place.scrollTop;
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener("scroll", measure);
    measure();
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, [place]);

  const { height, first, end, shift } = windowOf(items.length, rowPx, view.viewPx, view.scrollTop);
  return (
    <div class="virtual-list" ref={scroller}>
      <ol aria-label={label} style={{ height: `${height}px` }}>
        {items.slice(first, end).map((item, offset) => (
          <li
            key={item.id}
            aria-posinset={first + offset + 1}
            aria-setsize={items.length}
            style={{ top: `${(first + offset) * rowPx + shift}px`, height: `${rowPx}px` }}
          >
            {row(item)}
          </li>
        ))}
      </ol>
    </div>
  );
}
