import { FIRST_GAME, sideAt } from "../../../assets/js/state/game.js";
import { DEFAULT_SETTINGS } from "../../../assets/js/state/settings.js";
import { initialState } from "../../../assets/js/state/state.js";
import { judge } from "../../../assets/js/state/transitions.js";

/** The point named "H8" and so on, on a 15×15 board. */
export function at(name) {
  return (15 - Number(name.slice(1))) * 15 + name.charCodeAt(0) - 65;
}

export function points(names) {
  return names.split(" ").filter(Boolean).map(at);
}

const STRONGEST = { level: 8, style: "balanced" };
export const FULL_STRENGTH = { players: { black: STRONGEST, white: STRONGEST } };

export function gameOf(names, setup = {}) {
  return {
    ...FIRST_GAME,
    ...FULL_STRENGTH,
    ...setup,
    moves: points(names).map((point) => ({ point })),
  };
}

/** Knows only that stones alternate and cannot share a point. `verdict` supplies the rest. */
export function referee(game, verdict = {}) {
  const { size, moves } = game;
  const cells = new Int8Array(size * size);
  for (const [ply, { point }] of moves.entries()) {
    if (cells[point] !== 0) throw new Error("the point is taken");
    cells[point] = sideAt(game, ply) === "black" ? 1 : -1;
  }
  const running = {
    result: game.ending?.winner ?? null,
    winningLine: [],
    foul: null,
    forbidden: [],
  };
  const notes = { tactics: moves.map(() => "quiet"), threats: [], opening: null, book: null };
  return { cells, toMove: sideAt(game, moves.length), ...running, ...notes, ...verdict };
}

export function stateOf(names, setup = {}, verdict = {}) {
  return judge(initialState(gameOf(names, setup), DEFAULT_SETTINGS), (game) =>
    referee(game, verdict),
  );
}

/** Applies a transition as the controller does. */
export function apply(state, transition, ...args) {
  return judge(transition(state, ...args), referee);
}

export function analysisOf(fields = {}) {
  const effort = { depth: 9, nodes: 1000, nps: 10_000, timeMs: 100 };
  const candidates = [{ point: at("I9"), winChance: 0.6 }];
  return { winChance: 0.6, score: 80, line: [at("I9")], candidates, ...effort, ...fields };
}

export function memoryStorage(items = {}) {
  return {
    items,
    getItem: (key) => items[key] ?? null,
    setItem(key, text) {
      items[key] = text;
    },
  };
}

export const DOUBLE_THREE = {
  point: at("H8"),
  kind: "doubleThree",
  lines: [points("G8 H8 I8"), points("H9 H8 H7")],
};
