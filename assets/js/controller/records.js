// A game in the form in which the engine reads and writes files, and back.

import { gameFrom, PASS } from "../state/game.js";
import { lineFrom, treeOfLine } from "../state/tree.js";

/** @import { Game, Info, Rule, Side, Start } from "../state/game.js" */
/** @import { Property, Tree } from "../state/tree.js" */

/**
 * @typedef {object} Record
 * @property {Rule} rule
 * @property {number} size
 * @property {Start | null} start
 * @property {Info} info
 * @property {Int32Array} parents
 * @property {Int32Array} points
 * @property {[number, string][]} comments
 * @property {[number, Property[]][]} properties
 */

/** More than any board has points, with one for a pass. */
const POINT_RANGE = 512;

/**
 * Variations that begin with the same move become one, since the page tells them apart by it.
 * @param {Record} record
 * @returns {Game}
 */
export function fromRecord({ rule, size, start, info, parents, points, comments, properties }) {
  /** @type {Tree} */
  const tree = [{ parent: 0 }];
  const [places, known] = [new Int32Array(parents.length), new Map()];
  for (let index = 1; index < parents.length; index++) {
    const [parent, point] = [places[parents[index]], points[index]];
    const key = parent * POINT_RANGE + point;
    if (!known.has(key)) known.set(key, tree.push({ parent, point }) - 1);
    places[index] = known.get(key);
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
  return { ...gameFrom(line, "analysis"), tree, info };
}

/**
 * @param {Game} game
 * @param {Side | "draw" | null} result At the end of its moves.
 * @returns {Record}
 */
export function toRecord(game, result) {
  const { rule, size, start, info, ending } = game;
  const tree = game.tree ?? treeOfLine(game.moves.map(({ point }) => point));
  const how = ending ? { resignation: "R", time: "T" }[ending.by] : "";
  const outcome =
    result && !game.tree ? { black: `B+${how}`, white: `W+${how}`, draw: "0" }[result] : "";
  return {
    rule,
    size,
    start: start ?? null,
    info: { ...info, result: outcome || (info?.result ?? "") },
    parents: Int32Array.from(tree, ({ parent }) => parent),
    points: Int32Array.from(tree, ({ point }) => point ?? PASS),
    comments: tree.flatMap(({ comment }, index) => (comment ? [[index, comment]] : [])),
    properties: tree.flatMap(({ properties }, index) => (properties ? [[index, properties]] : [])),
  };
}
