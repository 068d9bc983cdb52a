import assert from "node:assert/strict";
import { test } from "node:test";
import { FIRST_GAME } from "../../../assets/js/state/game.js";
import { thinkTimeMs, wantedJob } from "../../../assets/js/state/jobs.js";
import {
  applySwap2,
  chooseInSwap2,
  passTime,
  playFromHere,
  resign,
  startGame,
} from "../../../assets/js/state/playing.js";
import { canMove, canUndo, isClockRunning, leftMs } from "../../../assets/js/state/state.js";
import { swap2Stage } from "../../../assets/js/state/swap2.js";
import * as to from "../../../assets/js/state/transitions.js";
import { bookMove } from "../../../assets/js/state/variety.js";
import { apply, at, points, stateOf } from "./page-support.js";

const play = (state, names) =>
  points(names).reduce((now, point) => apply(now, to.choosePoint, point, false), state);
const begin = (setup) => apply(stateOf(""), startGame, { ...FIRST_GAME, ...setup });
const situation = (state) => [swap2Stage(state.game), wantedJob(state), canMove(state)];

test("in Swap2 the human opens, the AI adds two, and the human chooses", () => {
  const three = play(begin({ opening: "youOpen" }), "H8 H9 J10");
  assert.deepEqual(situation(three), ["choose", "swap2", false]);
  assert.equal(chooseInSwap2(three, "black"), three);

  const five = apply(three, applySwap2, { takes: null, points: points("A1 B2") });
  assert.deepEqual(situation(five), ["chooseLast", null, false]);
  assert.equal(chooseInSwap2(five, "addTwo"), five);
  assert.deepEqual(situation(apply(five, chooseInSwap2, "black")), [null, "move", false]);
  const white = apply(five, chooseInSwap2, "white");
  assert.deepEqual([...situation(white), canUndo(white)], [null, null, true, false]);
});

test("in Swap2 the AI opens, the human adds two, and the AI chooses", () => {
  const empty = begin({ opening: "aiOpens" });
  assert.deepEqual(situation(empty), ["placeThree", "swap2", false]);
  const three = apply(empty, applySwap2, { takes: null, points: points("H8 H9 J10") });
  const four = play(apply(three, chooseInSwap2, "addTwo"), "A1");
  assert.deepEqual([canUndo(three), apply(four, to.undo).game.moves.length], [false, 3]);
  const five = play(four, "B2");
  assert.deepEqual(situation(five), ["chooseLast", "swap2", false]);
  for (const [takes, humanSide] of [
    ["black", "white"],
    ["white", "black"],
  ]) {
    assert.equal(apply(five, applySwap2, { takes, points: [] }).game.humanSide, humanSide);
  }
});

test("clocks start after the first move, rest with the game, and turn back with Undo", () => {
  const start = begin({ mode: "twoPlayers", clock: { initialMs: 60_000, incrementMs: 1000 } });
  assert.equal(isClockRunning(start), false);
  const later = play(passTime(play(start, "H8"), 5000), "H9");
  const clocks = (state) => [leftMs(state, "black"), leftMs(state, "white")];
  assert.deepEqual(clocks(passTime(later, 700)), [60_300, 56_000]);
  assert.deepEqual(clocks(passTime({ ...later, choosingGame: true }, 700)), [61_000, 56_000]);
  assert.deepEqual(clocks(apply(later, to.undo)), [61_000, 60_000]);
  const flagged = apply(later, passTime, 61_000);
  assert.deepEqual([flagged.latest.result, ...clocks(flagged)], ["white", 0, 56_000]);
});

test("under a clock the AI takes a share of its time, and never all", () => {
  const time = (initialMs, incrementMs) =>
    thinkTimeMs(stateOf("H8", { clock: { initialMs, incrementMs } }));
  assert.deepEqual([time(600_000, 0), time(60_000, 0), time(1000, 20_000)], [5000, 3000, 500]);
});

test("against the AI it is the human who resigns, whoever is to move, and Undo takes it back", () => {
  const resigned = apply(stateOf("H8 H9 J10"), resign);
  assert.deepEqual([resigned.latest.result, wantedJob(resigned)], ["white", null]);
  assert.deepEqual(apply(resigned, to.undo).game, stateOf("H8 H9 J10").game);
  assert.equal(apply(stateOf("H8 H9 J10", { mode: "twoPlayers" }), resign).latest.result, "black");
});

test("Play from here keeps the position on show and its rule, whatever the dialog says", () => {
  const asked = playFromHere(apply(stateOf("H8 H9 J10", { rule: "renju" }), to.showPly, 2));
  const { game } = apply(asked, startGame, { ...FIRST_GAME, size: 9, opening: "youOpen" });
  assert.deepEqual(
    [game.rule, game.size, game.moves.length, swap2Stage(game)],
    ["renju", 15, 2, null],
  );
});

test("a hint goes on by steps, outlasts an aim, and never plays", () => {
  const advice = { line: [at("J10")] };
  const asked = to.askHint(stateOf("H8 H9"));
  assert.deepEqual([wantedJob(asked), to.askHint(asked)], ["hint", asked]);
  const last = [1, 2, 3].reduce(to.askHint, to.showHint(asked, advice));
  assert.deepEqual([last.hint, last.game], [{ step: 3, advice }, asked.game]);
  assert.equal(to.choosePoint(last, at("A1"), true).hint, last.hint);
  assert.equal(play(last, "A1").hint, null);
});

test("a threat is named before the AI answers it", () => {
  const state = stateOf("H8", {}, { tactics: ["openThree"] });
  assert.deepEqual([state, to.nameMoves(state, new Map([[1, "startsVct"]]))].map(wantedJob), [
    "name",
    "move",
  ]);
});

test("the book gives only its playable moves, and fewer of them to a weak level", () => {
  const moves = [
    ["A1", true],
    ["B1", true],
    ["C1", false],
  ].map(([name, playable]) => ({ point: at(name), playable }));
  const choose = (setup, roll) => {
    const { game, latest } = stateOf("H8 H9 J10", setup, { book: { depth: 9, moves } });
    return bookMove(game, latest, roll)?.point;
  };
  assert.deepEqual([choose({}, 0), choose({}, 0.99)], points("A1 B1"));
  assert.equal(choose({ players: { white: { level: 1 } } }, 0), undefined);
});
