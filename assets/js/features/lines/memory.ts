// Results by position, with mirror images as one. They last from visit to visit.

import { computed } from "@preact/signals";
import * as v from "valibot";
import { fold_position } from "../../../wasm/gomoku_ai.js";
import { descriptionOf, type Outlook, type Shown } from "../../game/game.ts";
import { positionOf } from "../../game/position.ts";
import { PASS } from "../../game/schema.ts";
import { progressValue } from "../../storage/progress.ts";
import {
  join,
  NOTHING,
  outlookOf,
  type Result,
  resultSchema,
  trimmed,
  withPoints,
} from "./result.ts";

/** The size of the stored text. It holds about a thousand positions. */
const MOST_LETTERS = 300_000;
const [KEPT_LINES, KEPT_PLIES] = [10, 12];

type Entry = [key: string, result: Result];

const stored = progressValue<Entry[]>(
  { key: "gomoku.results", version: 1, schema: v.array(v.tuple([v.string(), resultSchema])) },
  [],
  joinAll,
);
const byKey = computed(() => new Map(stored.current.value));

function joinAll(present: Entry[], more: Entry[]): Entry[] {
  const all = new Map(present);
  for (const [key, result] of more) {
    const joined = join(all.get(key) ?? NOTHING, result);
    all.delete(key);
    all.set(key, joined);
  }
  return trimmed([...all], MOST_LETTERS);
}

export function recall({ game, ply }: Shown): Result {
  const { key, images } = fold_position(descriptionOf(game, ply));
  const result = withPoints(byKey.value.get(key) ?? NOTHING, (point) => images.indexOf(point));
  const { cells } = positionOf(game, ply);
  const firsts = [
    ...result.lines.map(({ line }) => line[0]),
    ...result.proven.map(({ point }) => point),
  ];
  return firsts.every((point) => cells[point] === 0) ? result : NOTHING;
}

export function outlookAt({ game, ply }: Shown, result: Result): Outlook | null {
  const { threats, toMove, blocks } = positionOf(game, ply);
  const canWin = threats.some(({ kind, side }) => kind === "four" && side === toMove);
  return outlookOf(result, canWin ? null : blocks);
}

/** A proof also passes up the line on show, for as long as it settles each earlier position. */
export function remember({ game, ply: last }: Shown, found: Result): void {
  const entries: Entry[] = [];
  for (let [ply, result] = [last, shortened(found)]; ; ply--) {
    const { key, images } = fold_position(descriptionOf(game, ply));
    entries.push([key, withPoints(result, (point) => images[point])]);
    const { winIn } = outlookAt({ game, ply }, join(recall({ game, ply }), result)) ?? {};
    const point = game.moves[ply - 1]?.point ?? PASS;
    if (!winIn || point === PASS) break;
    result = { ...NOTHING, proven: [{ point, winIn: -winIn - Math.sign(winIn) }] };
  }
  stored.update((old) => joinAll(old, entries));
}

function shortened(result: Result): Result {
  const lines = result.lines.slice(0, KEPT_LINES).map(({ score, winChance, winIn, line }) => ({
    score,
    winChance: Number(winChance.toPrecision(4)),
    winIn,
    line: winIn ? line : line.slice(0, KEPT_PLIES),
  }));
  return { ...result, lines };
}
