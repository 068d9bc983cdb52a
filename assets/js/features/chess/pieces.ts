// The pieces, as SVG paths in a square of 100 units.

export type Role = "p" | "n" | "b" | "r" | "q" | "k";

interface Drawing {
  /** Each is filled and outlined, over those before it. */
  shapes: string[];
  /** Drawn last, in a colour that stands out from the fill. */
  lines: string;
}

export const UNITS = 100;
export const LINE_WIDTH = 3;
export const COLOURS = {
  white: { fill: "#fbf8f0", outline: "#2a2521", lines: "#2a2521" },
  black: { fill: "#33302e", outline: "#141210", lines: "#d9d2c4" },
};

const BASE = "M24 88h52v-5q0-6-7-7H31q-7 1-7 7z";
const ball = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

export const DRAWINGS: Record<Role, Drawing> = {
  p: {
    shapes: [
      "M44 50q0 16-10 27h32q-10-11-10-27z",
      "M37 52q0-8 13-8t13 8z",
      ball(50, 34, 11),
      "M29 88h42v-5q0-6-7-7H36q-7 1-7 7z",
    ],
    lines: "",
  },
  n: {
    shapes: [
      "M32 76c0-13 12-18 16-30-5 4-11 3-15 8-3 4-6 5-10 2-4-2-5-5-3-9l12-19 4-5-1-10 9 6c22 1 33 20 26 57z",
      BASE,
    ],
    lines: "M38 33l1-1M54 28c8 7 11 20 10 38",
  },
  b: {
    shapes: [
      "M43 63q-1 9-10 14h34q-9-5-10-14z",
      "M50 19c10 8 17 17 17 27 0 6-3 10-8 13H41c-5-3-8-7-8-13 0-10 7-19 17-27z",
      "M38 58h24q4 4 0 7H38q-4-3 0-7z",
      ball(50, 15, 5),
      BASE,
    ],
    lines: "M56 34l-7 12",
  },
  r: {
    shapes: ["M28 18h10v8h7v-8h10v8h7v-8h10v16l-8 7 3 35H33l3-35-8-7z", BASE],
    lines: "M39 41h22M37 68h26",
  },
  q: {
    shapes: [
      "M32 76L17 33l18 18-2-28 12 24 5-30 5 30 12-24-2 28 18-18-15 43z",
      ...[ball(17, 31, 4), ball(33, 21, 4), ball(50, 15, 4), ball(67, 21, 4), ball(83, 31, 4)],
      BASE,
    ],
    lines: "M34 67q16-5 32 0",
  },
  k: {
    shapes: [
      "M47 8h6v7h7v6h-7v12h-6V21h-7v-6h7z",
      "M50 29q13 3 0 26-13-23 0-26z",
      "M33 76l-2-10C15 55 19 37 33 37c8 0 14 5 17 12 3-7 9-12 17-12 14 0 18 18 2 29l-2 10z",
      BASE,
    ],
    lines: "M50 52v11M35 67q15-5 30 0",
  },
};
