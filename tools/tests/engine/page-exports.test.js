// The exports that serve the page alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "../../node/engine.js";
import { pointIndex } from "../../node/positions.js";

function game(text, { rule = "freestyle", size = 15 } = {}) {
  const moves = (text.match(/[a-z]\d+/g) ?? []).map((name) => pointIndex(name, size));
  return { rule, size, moves };
}

function read(content, options = {}) {
  const games = [];
  const summary = engine.read_record(Buffer.from(content), options, (each) => games.push(each));
  return { games, ...summary };
}

test("the coach completes a Swap2 placement that was begun, and an illegal opening throws", () => {
  const placed = (moves, decisions) => {
    const procedure = { rule: "swap2", decisions };
    return engine.coach(game(moves), { open: { procedure, seed: 1 } }).points.length;
  };
  assert.deepEqual([placed("h8", []), placed("h8i9j6f7", ["branch"])], [2, 1]);
  assert.throws(() => placed("h8i9j6f7", []), /does not allow/);
});

test("a move gets its share of the clock, and never more than half of it", () => {
  assert.equal(engine.move_time_ms(60_150, 0), 3000);
  assert.equal(engine.move_time_ms(60_150, 2000), 5000);
  assert.equal(engine.move_time_ms(1150, 2000), 500);
  assert.equal(engine.move_time_ms(-20, 2000), 0);
  assert.equal(engine.move_time_ms(Infinity, 0), Infinity);
  assert.throws(() => engine.move_time_ms(Number.NaN, 0), /leftMs/);
});

test("a position has the symmetries that keep its stones and their colours", () => {
  const counts = ["", "h8", "h8h9", "h8i9", "h8i10", "g8i8"].map(
    (moves) => engine.symmetries(game(moves)).length,
  );
  assert.deepEqual(counts, [8, 8, 2, 2, 1, 2]);
  const [identity, mirror] = engine.symmetries(game("h8h9"));
  assert.deepEqual(identity, [...Array(225).keys()]);
  assert.equal(mirror[pointIndex("a1")], pointIndex("o1"));
});

test("a board is turned clockwise, or mirrored from left to right", () => {
  const corners = ["a6", "f6", "f1", "a1"].map((name) => pointIndex(name, 6));
  const images = (turn) => corners.map((at) => corners.indexOf(engine.turned_points(6, turn)[at]));
  assert.deepEqual(images("rotate"), [1, 2, 3, 0]);
  assert.deepEqual(images("mirror"), [1, 0, 3, 2]);
  assert.throws(() => engine.turned_points(6, "flip"), /"rotate" or "mirror", got "flip"/);
});

test("the outlook proves a long win as the hint does", () => {
  const won = game("h8g11i8i11g8j8h7h10");
  const { winChance, winIn } = engine.coach(won, "outlook");
  assert.ok(winIn > 0);
  assert.deepEqual([winChance, winIn], [1, engine.coach(won, { hint: { level: 8 } }).winIn]);
  assert.deepEqual(Object.keys(engine.coach(game("h8i9"), "outlook")), ["winChance"]);
});

test("the outlook searches on where the move is forced", () => {
  // White has to block a four, and then wins in the first game and loses in the second.
  assert.ok(engine.coach(game("h8g11i8i11g8j8h7h10f8"), "outlook").winIn > 0);
  assert.ok(engine.coach(game("h8i9i8h9g8j8f8"), "outlook").winIn < 0);
});

test("even openings lie near the centre, vary with the seed, and have an even outlook", () => {
  for (const [rule, size] of [
    ["freestyle", 15],
    ["standard", 22],
    ["renju", 15],
    ["renju", 5],
  ]) {
    const openings = [1, 2].map(
      (seed) => engine.coach(game("", { rule, size }), { evenOpening: { seed } }).points,
    );
    assert.notDeepEqual(openings[0], openings[1]);
    for (const moves of openings) {
      assert.ok(moves.length >= 3 && moves.length <= 5);
      const lines = moves.flatMap((point) => [Math.floor(point / size), point % size]);
      assert.ok(lines.every((line) => Math.abs(line - Math.floor(size / 2)) <= 2));
      const { winChance } = engine.coach({ rule, size, moves }, "outlook");
      assert.ok(Math.abs(winChance - 0.5) < 0.1, `${rule} ${moves}: ${winChance}`);
    }
  }
  assert.throws(() => engine.coach(game("h8"), { evenOpening: { seed: 1 } }), /empty board/);
});

test("every level gives a heatmap, also for a first, a forced, a winning and a lost move", () => {
  for (const moves of ["", "a1h8a2h9a3h10a4", "a1h8a2h9a3h10a4h11", "h8a1i8a3j8a5k8"]) {
    for (let level = 1; level <= 7; level++) {
      const { heatmap } = engine.coach(game(moves), { play: { level, seed: 1 } });
      assert.ok(heatmap.length > 0, `level ${level} after ${moves}`);
    }
  }
});

test("a file's games arrive one by one, a bad one with its legal part", () => {
  const { games, count, problem } = read("(;GM[4];B[hh];W[ii])(;GM[4];B[hh];W[hh])", {
    rule: "renju",
  });
  assert.deepEqual([count, problem], [2, null]);
  const outline = games.map(({ index, record }) => [index, record.rule, record.points.length]);
  assert.deepEqual(outline, [
    [0, "renju", 3],
    [1, "renju", 2],
  ]);
  assert.equal(games[0].problem, null);
  assert.match(JSON.stringify(games[1].problem), /"taken"/);
});

test("a file that is no record has a problem of its own", () => {
  const problem = { kind: "onLine", line: 1, cause: { kind: "richText" } };
  const expected = { games: [], notes: [], problem, count: 0 };
  assert.deepEqual(read("{\\rtf1 h8}"), expected);
});

test("a named encoding is used, and an unknown one is refused", () => {
  const bytes = Buffer.from("(;GM[4]PB[\xe9];B[hh])", "latin1");
  const name = (encoding) => read(bytes, { encoding }).games[0].record.info.black;
  assert.deepEqual(["windows-1251", "windows-1252"].map(name), ["й", "é"]);
  assert.throws(() => name("morse"), /unknown encoding "morse"/);
});

test("what the receiver of games throws ends the reading", () => {
  let calls = 0;
  const refuse = () => {
    calls++;
    throw new RangeError("enough");
  };
  const bytes = Buffer.from("(;GM[4];B[hh])".repeat(3));
  assert.throws(() => engine.read_record(bytes, {}, refuse), RangeError);
  assert.equal(calls, 1);
});

test("a record is checked under its own rule, in every variation", () => {
  // In the variation, Black makes six in a row, and White plays on.
  const six = ";W[ao];B[ba];W[co];B[ca];W[eo];B[ea];W[go];B[fa];W[io];B[da];W[ko]";
  const [{ record }] = read(`(;GM[4]RU[standard];B[aa](;W[hh])(${six}))`).games;
  assert.equal(engine.check_record(record), null);
  for (const rule of ["freestyle", "renju"]) {
    const { kind, cause } = engine.check_record({ ...record, rule });
    assert.deepEqual([kind, cause.kind, cause.number], ["inVariation", "afterTheEnd", 12]);
  }
});

test("the choice among reports follows a proof, and needs a report", () => {
  const lead = { score: 40, depth: 9, rootMoves: [1, 2], settled: false };
  const proof = { score: 29_991, depth: 5, rootMoves: [2, 1], settled: true };
  assert.equal(engine.choose_report([lead, { ...lead }]), 0);
  assert.equal(engine.choose_report([lead, proof]), 1);
  assert.throws(() => engine.choose_report([]), /no report/);
});
