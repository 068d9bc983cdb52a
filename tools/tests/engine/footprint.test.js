import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { engine, memory } from "../../node/engine.js";

const RULES = ["freestyle", "standard", "renju"];

function playGame(number) {
  const rule = RULES[number % RULES.length];
  const game = new engine.Game(rule, 15);
  for (const point of [number, 112, 128]) game.play(point);
  for (
    let state = game.snapshot();
    !state.result && state.moves.length < 40;
    state = game.snapshot()
  ) {
    const options = { rule, maxNodes: 100, heatmap: state.moves.length % 10 === 0 };
    const { r, c } = engine.search_best_move(
      state.cells,
      state.toMove === "black",
      1e6,
      [],
      options,
    );
    game.play(r * 15 + c);
  }
  game.free();
}

test("memory stays flat over 100 games in a row", () => {
  const sizes = Array.from({ length: 106 }, (_, number) => {
    playGame(number);
    return memory.buffer.byteLength;
  });
  // The first games build each rule's tables.
  assert.equal(sizes.at(-1), sizes[5]);
});

test("all that the page can load, for any one rule or game and language, is under 3 MB compressed", (context) => {
  const site = mkdtempSync(join(tmpdir(), "gomoku-"));
  context.after(() => rmSync(site, { recursive: true }));
  const cwd = new URL("../../../", import.meta.url);
  execFileSync("python3", ["-m", "tools.build", "--site", site], { cwd });
  const files = readdirSync(site, { recursive: true })
    .map((name) => join(site, name))
    .filter((file) => statSync(file).isFile());
  const sizeOf = (file) => gzipSync(readFileSync(file)).length;
  const under = (path) => files.filter((file) => file.startsWith(join(site, path)));
  const [languages, networks] = [under("assets/js/dist/languages"), under("assets/wasm/networks")];
  // Go and chess need no network.
  const games = ["go", "chess"].map((game) => [
    ...under(`assets/js/dist/games/${game}`),
    ...under(`assets/wasm/${game}_`),
  ]);
  const gameSizes = games.map((own) => own.reduce((sum, file) => sum + sizeOf(file), 0));
  // The page never fetches the module that has every network.
  const apart = [
    ...languages,
    ...networks,
    ...games.flat(),
    ...under("assets/wasm/gomoku_ai_bg.wasm"),
  ];
  const others = files.filter((file) => !apart.includes(file));
  const bytes = others.reduce(
    (sum, file) => sum + sizeOf(file),
    Math.max(...languages.map(sizeOf)) + Math.max(...networks.map(sizeOf), ...gameSizes),
  );
  assert.ok(languages.length > 1 && networks.length > 1 && games.every((own) => own.length > 1));
  assert.ok(others.includes(join(site, "assets/wasm/gomoku_ai_bare.wasm")));
  assert.ok(bytes < 3e6, `${bytes} bytes`);
});
