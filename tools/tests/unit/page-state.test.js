import assert from "node:assert/strict";
import { test } from "node:test";
import { afterMove } from "../../../assets/js/state/analysis.js";
import { thinkTimeMs, wantedJob } from "../../../assets/js/state/jobs.js";
import { setChoosingGame } from "../../../assets/js/state/playing.js";
import { pointName } from "../../../assets/js/state/points.js";
import { canSolve, canUndo, shownAnalysis, shownOutlook } from "../../../assets/js/state/state.js";
import * as to from "../../../assets/js/state/transitions.js";
import { analysisOf, apply, at, DOUBLE_THREE, stateOf } from "./page-support.js";

const TWO_PLAYERS = { mode: "twoPlayers" };
const AI_VS_AI = { mode: "aiVsAi" };

const played = ({ game }) => game.moves.map(({ point }) => pointName(point, game.size)).join(" ");

test("points are lettered from the left, I included, and numbered from the bottom", () => {
  assert.deepEqual(
    [0, 112, 113, 224].map((point) => pointName(point, 15)),
    ["A15", "H8", "I8", "O1"],
  );
  assert.equal(pointName(21, 22), "V22");
});

test("a human plays only on an empty point, in turn, in a running game", () => {
  const click = (state, name) => played(apply(state, to.choosePoint, at(name), false));
  assert.equal(click(stateOf("H8 I9"), "J10"), "H8 I9 J10");
  assert.equal(click(stateOf("H8 I9"), "I9"), "H8 I9");
  assert.equal(click(stateOf("H8"), "J10"), "H8");
  assert.equal(click(stateOf("", AI_VS_AI), "J10"), "");
  assert.equal(click(stateOf("H8 I9", {}, { result: "white" }), "J10"), "H8 I9");
});

test("a touch plays only when the same point is tapped again", () => {
  const tap = (state, name) => apply(state, to.choosePoint, at(name), true);
  const moved = tap(tap(stateOf(""), "H8"), "H9");
  assert.equal(played(moved), "");
  assert.equal(played(tap(moved, "H9")), "H9");
});

test("a forbidden point is explained to Black and open to White", () => {
  const verdict = { forbidden: [DOUBLE_THREE] };
  const once = to.choosePoint(stateOf("", TWO_PLAYERS, verdict), at("H8"), true);
  const twice = to.choosePoint(once, at("H8"), true);
  assert.deepEqual([played(twice), twice.selected], ["", at("H8")]);
  assert.equal(
    played(to.choosePoint(stateOf("A1", TWO_PLAYERS, verdict), at("H8"), false)),
    "A1 H8",
  );
});

test("Black may play a forbidden point when no other is left", () => {
  const cells = new Int8Array(225).fill(1);
  cells[at("H8")] = 0;
  const state = stateOf("", TWO_PLAYERS, { cells, forbidden: [DOUBLE_THREE] });
  assert.equal(played(to.choosePoint(state, at("H8"), false)), "H8");
});

test("Undo goes back to the human's last turn against the AI, and one move otherwise", () => {
  const undone = (names, setup) => played(apply(stateOf(names, setup), to.undo));
  assert.equal(undone("H8 I9 J10 K11"), "H8 I9");
  assert.equal(undone("H8 I9 J10"), "H8 I9");
  assert.equal(undone("H8 I9 J10", { humanSide: "white" }), "H8");
  assert.equal(undone("H8 I9", TWO_PLAYERS), "H8");
  assert.equal(undone("H8 I9", AI_VS_AI), "H8");
  assert.equal(canUndo(stateOf("H8", { humanSide: "white" })), false);
  assert.equal(canUndo(stateOf("")), false);
});

test("the engine works only when the AI is to move and nothing holds it", () => {
  assert.equal(wantedJob(stateOf("H8")), "move");
  assert.equal(wantedJob(stateOf("", { humanSide: "white" })), "move");
  assert.equal(wantedJob(stateOf("H8 I9")), null);
  assert.equal(wantedJob(stateOf("H8", TWO_PLAYERS)), null);
  assert.equal(wantedJob(stateOf("H8", {}, { result: "black" })), null);
  assert.equal(wantedJob(setChoosingGame(stateOf("H8"), true)), null);
  assert.equal(wantedJob(to.setEngineError(stateOf("H8"), "gone")), null);
});

test("AI vs AI plays on, steps once, and pauses for Undo", () => {
  const paused = stateOf("H8", AI_VS_AI);
  const playing = to.setPlayback(paused, "playing");
  const stepping = to.setPlayback(paused, "stepping");
  const move = { point: at("I9") };
  assert.deepEqual([paused, playing, stepping].map(wantedJob), [null, "move", "move"]);
  assert.equal(wantedJob(apply(playing, to.addMove, move)), "move");
  assert.equal(wantedJob(apply(stepping, to.addMove, move)), null);
  assert.equal(wantedJob(apply(playing, to.undo)), null);
});

test("speed divides the think time in AI vs AI alone", () => {
  const fast = (setup) => thinkTimeMs(to.changeSettings(stateOf("", setup), { speed: 25 }));
  assert.deepEqual([fast(AI_VS_AI), fast({})], [200, 5000]);
});

test("looking back changes no move, and a click there returns to the game", () => {
  const past = apply(stateOf("H8 I9", TWO_PLAYERS), to.showPly, -3);
  assert.equal(past.pastPly, 0);
  assert.equal(past.shown.cells[at("H8")], 0);
  const back = apply(past, to.choosePoint, at("A1"), false);
  assert.deepEqual([played(back), back.pastPly], ["H8 I9", null]);
});

test("an analysis is shown only over the position that it belongs to", () => {
  const analysis = analysisOf();
  const thinking = to.showProgress(stateOf("H8"), analysis);
  assert.equal(shownAnalysis(thinking), analysis);
  assert.equal(shownAnalysis(apply(thinking, to.undo)), null);
  assert.equal(shownAnalysis(apply(thinking, to.showPly, 0)), null);

  const answered = apply(thinking, to.addMove, { point: at("I9"), analysis });
  assert.equal(shownAnalysis(answered), null);
  assert.equal(shownAnalysis(apply(answered, to.showPly, 1)), analysis);
});

test("a proof counts down with the move, and lapses once a human has answered", () => {
  assert.deepEqual(afterMove({ winChance: 0, winIn: -4 }), { winChance: 1, winIn: 3 });
  const analysis = analysisOf({ winChance: 1, winIn: 7 });
  const moved = apply(stateOf("H8"), to.addMove, { point: at("I9"), analysis });
  assert.deepEqual(shownOutlook(moved), { side: "black", outlook: { winChance: 0, winIn: -6 } });
  const answered = apply(moved, to.addMove, { point: at("A1") });
  assert.deepEqual(shownOutlook(answered), { side: "white", outlook: { winChance: 1 } });
});

test("a forced win is sought in running games, and dropped with its position", () => {
  assert.equal(canSolve(stateOf("H8")), false);
  assert.equal(canSolve(stateOf("H8 I9", {}, { result: "draw" })), false);
  const solving = to.startSolving(stateOf("H8 I9"));
  assert.equal(wantedJob(solving), "solve");
  const changes = [[to.undo], [to.showPly, 1], [to.dismiss], [to.choosePoint, at("A1"), false]];
  for (const change of changes) assert.equal(apply(solving, ...change).solver, null);
});
