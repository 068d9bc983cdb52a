import { PHONE } from "#tests/browser/support/game-page.js";
import { findLayoutFaults } from "#tests/browser/support/layout.js";
import {
  chooseFiles,
  deleteRow,
  download,
  expectMoves,
  openLibrary,
  openRow,
  rows,
} from "#tests/browser/support/library-page.js";
import { expect, test } from "#tests/browser/support/other-game-page.js";
import { word } from "#tests/browser/support/words.js";

test("a game is fetched only when it is opened, and says so if it cannot be", async ({
  game,
  go,
  page,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await game.open({ mode: "twoPlayers", moves: "H8" });
  await game.go("More games");
  await game.expectAccessible();
  expect(fetched.filter((url) => /\/games\/|go_ai|chess_ai/.test(url))).toEqual([]);

  await page.route("**/go_ai_bg.wasm", (route) => route.abort(), { times: 1 });
  await page.getByRole("link", { name: "Surround" }).press("Enter");
  await expect(game.status).toContainText("The game could not be loaded");
  await game.press("Try again");
  await go.loaded();
  await expect(page).toHaveTitle("Go");
  expect(fetched.filter((url) => url.includes("chess"))).toEqual([]);

  await page.getByLabel("Language").selectOption("ja");
  await expect(game.status).toContainText(word("ja", "features/go", "help"));
  await page.getByRole("link", { name: word("ja", "shell", "title") }).press("Enter");
  await expect(game.moves).toHaveCount(1);
});

test("the library lists, backs up and opens each game on its own board", async ({
  go,
  chess,
  page,
}) => {
  await go.open();
  await go.newGame(["Two players"]);
  await go.click("C3 G7");
  await openLibrary(go);
  await chooseFiles(page, {
    "club.pgn": '[White "Ann"]\n[Black "Bo"]\n\n1. e4 e5 2. Nf3 1-0',
    "pro.sgf": "(;GM[1]SZ[19]KM[6.5]RE[W+R];B[pd];W[dp])",
    "five.sgf": "(;GM[4]SZ[15];B[hh])",
  });
  await expect(rows(page)).toHaveCount(4);
  const row = (text: string) => rows(page).filter({ hasText: text });
  await expect(row("Ann – Bo")).toContainText("White wins · 2 moves · Chess");
  await expect(row("pro.sgf")).toContainText("White wins · 2 moves · Go · 19×19");

  await chooseFiles(page, { "doubt.sgf": "(;GM[1]SZ[9]KM[7.5];B[aa];W[aa])" });
  await expect(page.getByRole("dialog")).toHaveText(/A9, is already taken.*give it GM\[4\]/);
  await go.press("Close");

  const backup = await download(go, "Back up");
  await deleteRow(go, "Go · 9×9");
  await page.goBack();
  await expect(go.status).toContainText("Black to move");
  await expect(go.moves).toHaveCount(0);
  await chooseFiles(page, { "backup.json": backup.text });
  await expect(rows(page)).toHaveCount(4);
  await openRow(page, "Go · 9×9");
  await expectMoves(go, "C3 G7");
  await openLibrary(go);
  await openRow(page, "Ann – Bo");
  await chess.loaded();
  await expectMoves(chess, "e4 e5 Nf3");
});

test.describe(() => {
  test.use({ ...PHONE, colorScheme: "dark", reducedMotion: "reduce" });

  test("both games fit any window, and axe finds nothing in them", async ({ go, chess, page }) => {
    for (const [game, record] of [
      [go, "board(19) handicap(2) play(white, 3, 4) pass(black) pass(white)"],
      [chess, "1. e4 e5"],
    ] as const) {
      await game.open();
      await game.paste(record);
      for (const [width, height] of [
        [320, 568],
        [667, 375],
        [1280, 800],
      ]) {
        await page.setViewportSize({ width, height });
        const size = { width, height, isPhone: width < 1000 };
        expect
          .soft(await page.evaluate(findLayoutFaults, size), `${game.rule} ${width}`)
          .toEqual([]);
      }
      await game.expectAccessible();
    }
  });
});
