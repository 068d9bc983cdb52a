// A board with variations and comments, on which every edit can be undone.

import { turned_points } from "../../../wasm/gomoku_ai.js";
import { clampPly, type Point } from "../../game/game.ts";
import * as history from "../../game/history.ts";
import { turnProperty } from "../../game/marks.ts";
import { PASS } from "../../game/schema.ts";
import {
  branch,
  type Node,
  nodeAt,
  type Property,
  promote,
  prune,
  type Study,
  withComment,
  withNotes,
} from "../../game/tree.ts";

/** Each step of Undo holds a list of the tree's nodes, so a very large tree has fewer steps. */
const MOST_NODES_IN_UNDO = 20_000_000;

export interface Place {
  game: Study;
  ply: number;
}

export interface Desk extends history.History<Place> {
  /** Whether the last thing done was to type in this position's comment. */
  isTyping?: boolean;
}

export function deskOf(game: Study, ply = Infinity): Desk {
  return history.historyOf({ game, ply: clampPly(game, ply) });
}

/** One step for Undo. */
export function edit(desk: Desk, game: Study, ply = desk.present.ply): Desk {
  const next = history.record(desk, { game, ply: clampPly(game, ply) });
  return { ...next, past: next.past.slice(-Math.ceil(MOST_NODES_IN_UNDO / game.tree.length)) };
}

export function showPly(desk: Desk, ply: number): Desk {
  return view(desk, desk.present.game, ply);
}

/** Shows the variation in which `line` follows `ply` moves. Only a new move is an edit. */
export function follow(desk: Desk, ply: number, line: Point[]): Desk {
  const old = desk.present.game;
  const game = line.reduce((study, point, index) => branch(study, ply + index, point), old);
  return (game.tree === old.tree ? view : edit)(desk, game, ply + line.length);
}

/** All that is typed in one position, without leaving it, is one step for Undo. */
export function setComment(desk: Desk, comment: string): Desk {
  const { game, ply } = desk.present;
  const typed = (desk.isTyping ? view : edit)(desk, withComment(game, ply, comment), ply);
  return { ...typed, isTyping: true };
}

/** Changes the properties of the position on show. It is no edit if `change` gives them back. */
export function changeProperties(desk: Desk, change: (old: Property[]) => Property[]): Desk {
  const { game, ply } = desk.present;
  const old = game.tree[nodeAt(game, ply)].properties ?? [];
  const changed = change(old);
  if (changed === old) return desk;
  return edit(desk, withNotes(game, ply, { properties: changed.length > 0 ? changed : undefined }));
}

export function deleteVariation(desk: Desk): Desk {
  const { game, ply } = desk.present;
  return ply > 0 ? edit(desk, prune(game, ply), ply - 1) : desk;
}

export function promoteVariation(desk: Desk): Desk {
  return edit(desk, promote(desk.present.game));
}

/** Turns the stones, the variations and the marks a quarter clockwise, or mirrors them left to right. */
export function turnBoard(desk: Desk, how: "rotate" | "mirror"): Desk {
  const { game } = desk.present;
  const { start, moves, tree } = game;
  const images = turned_points(game.size, how);
  const turn = (point: Point) => (point === PASS ? PASS : images[point]);
  const turnNode = (node: Node): Node => {
    const turned = { ...node };
    if (node.point !== undefined) turned.point = turn(node.point);
    turned.properties &&= turned.properties.map((each) => turnProperty(each, images, game.size));
    return turned;
  };
  return edit(desk, {
    ...game,
    start: start && { ...start, black: start.black.map(turn), white: start.white.map(turn) },
    moves: moves.map(({ point }) => ({ point: turn(point) })),
    tree: tree.map(turnNode),
  });
}

/** Whether two studies differ in more than the line on show. */
export function differs(before: Study, after: Study): boolean {
  const fields = Object.keys({ ...before, ...after }) as (keyof Study)[];
  return fields.some((field) => field !== "moves" && before[field] !== after[field]);
}

export function isBlank({ start, tree }: Study): boolean {
  return !start && tree.length === 1 && !tree[0].comment && !tree[0].properties;
}

function view({ past, future }: Desk, game: Study, ply: number): Desk {
  return { past, future, present: { game, ply: clampPly(game, ply) } };
}
