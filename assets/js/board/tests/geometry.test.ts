import assert from "node:assert/strict";
import { test } from "node:test";
import { points } from "#tests/games.js";
import { SIZES } from "../../game/schema.ts";
import { Geometry, starPoints } from "../geometry.ts";

const SCREENS = [
  [320, 2],
  [390, 3],
  [412, 2.625],
  [736, 1],
  [736, 1.25],
];

test("at every size and pixel ratio, lines are sharp, stones fit and points can be hit", () => {
  for (const size of SIZES) {
    for (const [cssWidth, ratio] of SCREENS) {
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
