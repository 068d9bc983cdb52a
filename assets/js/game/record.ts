// A game in the form in which the engine reads and writes files, and back.

import {
  check_record,
  type GameRecord,
  type Info,
  type Outcome,
  type Rule,
} from "../../wasm/gomoku_ai.js";
import { type Game, gameFrom, pointsOf } from "./game.ts";
import { OPENING_PROPERTY, openingOf } from "./opening.ts";
import { PASS } from "./schema.ts";
import { lineFrom, type Study, type Tree, treeOfLine } from "./tree.ts";

/** More than any board has points, with one for a pass. */
const POINT_RANGE = 512;

const NO_INFO: Info = {
  name: "",
  black: "",
  white: "",
  result: "",
  note: "",
  event: "",
  date: "",
  rules: "",
};

/** Variations that begin with the same move become one, since the page tells them apart by it. */
export function fromRecord(record: GameRecord): Study {
  const { rule, size, start, info, parents, points, comments, properties } = record;
  const tree: Tree = [{ parent: 0 }];
  const [places, known] = [new Int32Array(parents.length), new Map<number, number>()];
  for (let index = 1; index < parents.length; index++) {
    const [parent, point] = [places[parents[index]], points[index]];
    const key = parent * POINT_RANGE + point;
    places[index] = known.get(key) ?? tree.push({ parent, point }) - 1;
    known.set(key, places[index]);
  }
  for (const [index, comment] of comments) {
    const node = tree[places[index]];
    node.comment = node.comment ? `${node.comment}\n${comment}` : comment;
  }
  for (const [index, more] of properties) {
    const node = tree[places[index]];
    node.properties = node.properties?.concat(more) ?? more;
  }
  const line = { rule, size, start: start ?? undefined, moves: lineFrom(tree, 0) };
  return { ...gameFrom(line, "analysis"), tree, info: { ...info } };
}

/** A game's moves as a tree, with its opening where a study has that. */
export function treeOf(game: Game): Tree {
  const [tree, value] = [treeOfLine(pointsOf(game)), openingOf(game)?.text];
  return value
    ? tree.with(0, { parent: 0, properties: [{ name: OPENING_PROPERTY, value }] })
    : tree;
}

/** `result` is that at the end of the game's moves. */
export function toRecord(game: Game, result: Outcome | null): GameRecord {
  const { rule, size, start, info, ending } = game;
  const tree = game.tree ?? treeOf(game);
  const how = ending ? { resignation: "R", time: "T" }[ending.by] : "";
  const outcome =
    result && !game.tree ? { black: `B+${how}`, white: `W+${how}`, draw: "0" }[result] : "";
  return {
    rule,
    size,
    start: start ?? null,
    info: {
      ...NO_INFO,
      rules: openingOf(game)?.text.split(":")[0] ?? "",
      ...info,
      result: outcome || (info?.result ?? ""),
    },
    parents: Int32Array.from(tree, ({ parent }) => parent),
    points: Int32Array.from(tree, ({ point }) => point ?? PASS),
    comments: tree.flatMap(({ comment }, index) => (comment ? [[index, comment]] : [])),
    properties: tree.flatMap(({ properties }, index) => (properties ? [[index, properties]] : [])),
  };
}

/** The result that a game's file states, as SGF writes it: "B+", "W+R", "0". */
export function statedOutcome({
  info,
}: Game): { result: Outcome; by?: "resignation" | "time" } | null {
  const text = info?.result?.trim().toUpperCase() ?? "";
  if (text === "0" || text === "DRAW") return { result: "draw" };
  const [, winner, how] = /^([BW])\+([RT]?)/.exec(text) ?? [];
  if (!winner) return null;
  const result = winner === "B" ? "black" : "white";
  return how ? { result, by: how === "R" ? "resignation" : "time" } : { result };
}

/** Whether every variation of a study is legal under `rule`. */
export function holdsUnder(study: Study, rule: Rule): boolean {
  return check_record(toRecord({ ...study, rule }, null)) === null;
}
