import assert from "node:assert/strict";
import { test } from "node:test";
import { gameOf, names, points } from "#tests/games.js";
import { FIRST_GAME, pointsOf } from "../../../game/game.ts";
import { SIDES } from "../../../game/schema.ts";
import { hasClockStarted, leftMs, moveShareMs } from "../clock.ts";
import * as model from "../model.ts";
import { openingTurn, seatOf } from "../opening.ts";
import { contestantOf, scoreOf } from "../series.ts";

const BLACK_WINS = "D8 D9 E8 E9 F8 F9 G8 G9 H8";
const begin = (setup) => model.tableOf(model.newGame({ ...FIRST_GAME, ...setup }), false);
const play = (table, moves, spentMs = 0) =>
  points(moves).reduce((now, point) => model.addMove(now, { point }, spentMs), table);
const line = ({ game }) => names(pointsOf(game));
const due = ({ game }) => [openingTurn(game)?.stage.kind, model.isAiTurn(game) ? "AI" : "person"];
const clocks = ({ game }, spentMs = 0) => SIDES.map((side) => leftMs(game, side, spentMs));

test("Undo goes back to the person's last turn against the AI, and one move otherwise", () => {
  const undone = (moves, setup) => line(model.undo(play(begin(setup), moves)));
  assert.deepEqual([undone("H8 H9 J10 A1"), undone("H8 H9 J10")], ["H8 H9", "H8 H9"]);
  assert.equal(undone("H8", { humanSide: "white" }), "H8");
  assert.equal(undone("H8 H9", { mode: "twoPlayers" }), "H8");
});

test("Redo brings back each step, until another move is played", () => {
  const full = play(begin({}), "H8 H9 J10 A1");
  const empty = model.undo(model.undo(full));
  assert.deepEqual(
    [line(model.redo(empty)), model.redo(model.redo(empty)).game],
    ["H8 H9", full.game],
  );
  assert.equal(line(model.redo(play(empty, "C3"))), "C3");
});

test("against the AI it is the person who resigns, whoever is to move, and Undo takes it back", () => {
  const table = play(begin({}), "H8 H9 J10");
  const resigned = model.resign(table);
  assert.equal(resigned.game.ending.winner, "white");
  assert.deepEqual(model.undo(resigned).game, { ...table.game, isHelped: true });
  assert.equal(
    model.resign(play(begin({ mode: "twoPlayers" }), "H8 H9 J10")).game.ending.winner,
    "black",
  );
  assert.equal(play(resigned, "A1"), resigned);
});

test("in Swap2 the person opens, the AI adds two, and the person chooses", () => {
  const three = play(begin({ opening: "youOpen" }), "H8 H9 J10");
  assert.deepEqual([due(three), model.decide(three, { take: "black" })], [["choose", "AI"], three]);
  const five = model.playOpening(three, { decisions: ["branch"], points: points("A1 B2") });
  assert.deepEqual(due(five), ["choose", "person"]);
  assert.deepEqual(due(model.decide(five, { take: "black" })), [undefined, "AI"]);
  const white = model.decide(five, { take: "white" });
  assert.deepEqual([...due(white), model.undoPly(white.game)], [undefined, "person", null]);
});

test("in Swap2 the AI opens, the person adds two, and the AI chooses", () => {
  const three = model.playOpening(begin({ opening: "aiOpens" }), {
    decisions: [],
    points: points("H8 H9 J10"),
  });
  const four = play(model.decide(three, "branch"), "A1");
  assert.deepEqual([model.undoPly(three.game), model.undoPly(four.game)], [null, 3]);
  const five = play(four, "B2");
  assert.deepEqual(due(five), ["choose", "AI"]);
  const sides = SIDES.map(
    (takes) => model.playOpening(five, { decisions: [{ take: takes }], points: [] }).game.humanSide,
  );
  assert.deepEqual(sides, ["white", "black"]);
});

test("after Swap2 each player keeps the chosen colour, however long the game", () => {
  const three = play(begin({ mode: "twoPlayers", opening: "youOpen" }), "H8 H9 J10");
  const five = play(model.decide(three, "branch"), "A1 B2");
  const blackSeat = (table, choice) => {
    const { game } = play(model.decide(table, { take: choice }), "C1 C3 C5 C7");
    return [seatOf(game, "black"), model.undoPly({ ...game, moves: table.game.moves })];
  };
  assert.deepEqual(
    SIDES.map((side) => blackSeat(three, side)),
    [
      [2, null],
      [1, null],
    ],
  );
  assert.deepEqual(
    SIDES.map((side) => blackSeat(five, side)),
    [
      [1, null],
      [2, null],
    ],
  );
});

test("a Swap2 of the first release keeps its players, and goes on from any stage", () => {
  const released = (moves, addsTwo, chosen) =>
    gameOf(moves, { mode: "twoPlayers", opening: "youOpen", swap2: { addsTwo, chosen } });
  const five = "H8 H9 J10 A1 B2";
  const blacks = [
    released(five, false, "black"),
    released(five, false, "white"),
    released(five, true, "black"),
    released(five, true, "white"),
  ].map((game) => [seatOf(game, "black"), openingTurn(game)]);
  assert.deepEqual(
    blacks,
    [2, 1, 1, 2].map((seat) => [seat, null]),
  );
  const table = play(model.tableOf(released("H8 H9 J10 A1", true, null), false), "B2");
  assert.deepEqual(model.decide(table, { take: "white" }).game.decisions, [
    "branch",
    { take: "white" },
  ]);
  assert.equal(model.decide(table, { count: 3 }), table);
});

test("clocks start after the first move, and turn back with Undo", () => {
  const start = begin({ mode: "twoPlayers", clock: { initialMs: 60_000, incrementMs: 1000 } });
  assert.equal(hasClockStarted(start.game), false);
  const later = play(play(start, "H8"), "H9", 5000);
  assert.deepEqual(clocks(later, 700), [59_300, 56_000]);
  assert.deepEqual(clocks(model.undo(later)), [60_000, 60_000]);
  assert.deepEqual(clocks(model.loseOnTime(later)), [0, 56_000]);
});

test("under a clock the AI plans for a share of what it has left", () => {
  const game = gameOf("H8", { clock: { initialMs: 60_000, incrementMs: 0 } });
  const [fresh, late] = [0, 59_000].map((spentMs) => moveShareMs(game, spentMs));
  assert.ok(fresh > 2000 && fresh <= 3000 && late > 0 && late <= 50, `${fresh} ${late}`);
  assert.equal(moveShareMs(gameOf("H8"), 0), Infinity);
});

test("a game from a position keeps its rule and size, and has no opening", () => {
  const from = { rule: "renju", size: 15, moves: points("H8 H9") };
  const game = model.newGame({ ...FIRST_GAME, size: 9, opening: "youOpen" }, from);
  assert.deepEqual(
    [game.rule, game.size, game.moves.length, openingTurn(game)],
    ["renju", 15, 2, null],
  );
});

test("a step plays one move and pauses, and someone who looks back stays there", () => {
  const table = model.setPlayback(play(begin({ mode: "aiVsAi" }), "H8 H9"), "stepping");
  const next = play(model.showPly(table, 1), "J10");
  assert.deepEqual([next.playback, model.shownPly(next), next.game.moves.length], ["paused", 1, 3]);
});

function seriesOf(opening, length) {
  const [black, white] = [2, 7].map((level) => ({ level, style: "balanced" }));
  const setup = { ...FIRST_GAME, mode: "aiVsAi", opening, players: { black, white } };
  return { ...begin(setup), series: { length, setup, winners: [] } };
}
const finish = (table) =>
  points(BLACK_WINS)
    .slice(table.game.moves.length)
    .reduce((now, point) => model.addMove(now, { point, analysis: {} }, 0), table);

test("a series plays each opening from both sides, keeps the score, and ends", () => {
  const first = finish(model.addOpening(seriesOf("even", 3), points("D8 D9 E8")));
  const second = model.goOnInSeries(first);
  assert.deepEqual([line(second), second.game.players.black.level], ["D8 D9 E8", 7]);
  assert.notEqual(second.game.id, first.game.id);
  assert.equal(model.goOnInSeries(second), second);

  const third = model.goOnInSeries(finish(second));
  assert.deepEqual([line(third), scoreOf(third.series, third.game)], ["", [1, 1]]);
  const last = finish(third);
  assert.deepEqual([scoreOf(last.series, last.game), model.goOnInSeries(last)], [[2, 1], last]);
});

test("in a series, an AI that swaps takes its level and its score along", () => {
  const three = model.playOpening(seriesOf("youOpen", 2), {
    decisions: [],
    points: points("D8 D9 E8"),
  });
  const { game, series } = finish(
    model.playOpening(three, { decisions: [{ take: "black" }], points: [] }),
  );
  assert.deepEqual([game.players.black.level, contestantOf(series, game, "black")], [7, 2]);
  assert.deepEqual(scoreOf(series, game), [0, 1]);
});
