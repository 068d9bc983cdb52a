import assert from "node:assert/strict";
import { test } from "node:test";
import { createLocale } from "../../../assets/js/i18n/locale.js";
import { SIZES } from "../../../assets/js/state/game.js";
import * as to from "../../../assets/js/state/transitions.js";
import { Geometry, starPoints } from "../../../assets/js/view/board/geometry.js";
import { toTiles } from "../../../assets/js/view/board/heatmap.js";
import { composeScene } from "../../../assets/js/view/board/scene.js";
import { analysisOf, at, DOUBLE_THREE, points, stateOf } from "./page-support.js";

const sceneOf = (state, hover = null) =>
  composeScene(state, { hover, cursor: null }, createLocale("en"));

test("at every size and pixel ratio, lines are sharp, stones fit and points can be hit", () => {
  for (const size of SIZES) {
    for (const [cssWidth, ratio] of [
      [320, 2],
      [390, 3],
      [412, 2.625],
      [736, 1],
      [736, 1.25],
    ]) {
      const geometry = new Geometry(size, Math.round(cssWidth * ratio), ratio);
      const { width, lineWidth, stoneRadius } = geometry;
      for (let point = 0; point < size * size; point++) {
        const { x, y } = geometry.centreOf(point);
        assert.ok([x, y].every((place) => Number.isInteger(place - lineWidth / 2)));
        assert.ok(Math.min(x, y) >= stoneRadius && Math.max(x, y) <= width - stoneRadius);
        assert.equal(geometry.pointAt(x + stoneRadius, y - stoneRadius), point);
      }
      assert.equal(geometry.pointAt(0, width), null);
    }
  }
});

test("the star points are the usual five on 15×15, and the centre alone on 5×5", () => {
  assert.deepEqual(starPoints(15), points("D12 L12 D4 L4 H8"));
  assert.deepEqual(starPoints(5), [12]);
});

test("candidates are graded against the best, and only the best few are labelled", () => {
  const chances = [0.6, 0.59, 0.5, 0.49, 0.48, 0.3, 0.1];
  const tiles = toTiles(chances.map((winChance) => ({ winChance })));
  assert.equal(tiles.map((tile) => tile.grade).join(" "), "strong strong fair fair fair weak weak");
  assert.deepEqual(
    tiles.map((tile) => Number(tile.labelled)),
    [1, 1, 1, 1, 0, 0, 0],
  );
  assert.ok(tiles.slice(1).every((tile, index) => tile.strength < tiles[index].strength));
});

test("a move that gives up a proven win, or walks into a proven loss, is weak", () => {
  const grades = (...candidates) => toTiles(candidates).map((tile) => tile.grade);
  assert.deepEqual(grades({ winChance: 1, winIn: 5 }, { winChance: 0.99 }), ["strong", "weak"]);
  assert.deepEqual(grades({ winChance: 0.02 }, { winChance: 0, winIn: -2 }), ["strong", "weak"]);
});

test("no shallow estimate is shown beside a proof", () => {
  const candidates = [
    { point: at("G7"), winChance: 0.7 },
    { point: at("I9"), winChance: 0.6 },
    { point: at("A1"), winChance: 0, winIn: -2 },
  ];
  const tiles = (outlook) =>
    sceneOf(to.showProgress(stateOf("H8"), analysisOf({ candidates, ...outlook }))).tiles.map(
      ({ candidate, label }) => [candidate.point, label],
    );
  assert.deepEqual(tiles({ winChance: 1, winIn: 9 }), [
    [at("I9"), "W9"],
    [at("A1"), ""],
  ]);
  assert.deepEqual(tiles({ winChance: 0, winIn: -8 }), [
    [at("I9"), "L8"],
    [at("A1"), "L2"],
  ]);
});

test("the heatmap and the move numbers follow their settings", () => {
  const thinking = to.showProgress(stateOf("H8"), analysisOf());
  const labels = (state) => {
    const { tiles, stones } = sceneOf(state);
    return [tiles, stones].map((marks) => marks.map((mark) => mark.label));
  };
  assert.deepEqual(labels(thinking), [["60%"], [""]]);
  assert.deepEqual(labels(to.changeSettings(thinking, { heatmap: false, moveNumbers: true })), [
    [],
    ["1"],
  ]);
});

test("a ghost stone shows only where a click would play", () => {
  const renju = stateOf("A1 B1", {}, { forbidden: [DOUBLE_THREE] });
  assert.equal(sceneOf(renju, at("C1")).ghost.side, "black");
  assert.equal(sceneOf(renju, at("B1")).ghost, null);
  assert.equal(sceneOf(renju, at("H8")).ghost, null);
  assert.equal(sceneOf(stateOf("A1"), at("C1")).ghost, null);
});

test("a forced win is numbered from 1, starting with the side to move", () => {
  const state = stateOf("A1", { mode: "twoPlayers" });
  const solved = to.showSolution(state, { result: "win", line: points("H8 I9 J10") });
  assert.deepEqual(
    sceneOf(solved).plan.map(({ side, label }) => `${label} ${side}`),
    ["1 white", "2 black", "3 white"],
  );
});
