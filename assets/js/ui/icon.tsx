/** Outlines on a 20×20 grid. */
const PATHS = {
  undo: "M7 4 3.5 7.5 7 11M4 7.5h8a4.25 4.25 0 0 1 0 8.5H8",
  redo: "m13 4 3.5 3.5L13 11m3-3.5H8A4.25 4.25 0 0 0 8 16h4",
  play: "M6 4.5v11l9.5-5.5z",
  pause: "M7 4.5v11M13 4.5v11",
  write: "m4 16 .8-3.5 8.7-8.7 2.7 2.7-8.7 8.7z",
  send: "M10 12.5v-9M6.5 7 10 3.5 13.5 7M4 11.5v5h12v-5",
  step: "M4.5 5v10l7.5-5zM15.5 5v10",
  plus: "M10 4v12M4 10h12",
  cross: "m5 5 10 10M15 5 5 15",
  target: "M15.5 10a5.5 5.5 0 1 1-11 0 5.5 5.5 0 0 1 11 0M10 2.5V7m0 6v4.5M2.5 10H7m6 0h4.5",
  more: "M4 10h1m4.5 0h1m4.5 0h1",
  left: "m12.5 4-6 6 6 6",
  right: "m7.5 4 6 6-6 6",
  check: "m4 10.5 4 4 8-9",
  bulb: "M7.5 13.5c0-2-2.5-2.7-2.5-5.7a5 5 0 0 1 10 0c0 3-2.5 3.7-2.5 5.7zM8 16.5h4",
  chart: "M3.5 3.5v13h13M6.5 12.5l3-4 2.5 2 4-5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
