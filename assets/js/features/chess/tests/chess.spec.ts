import { PHONE } from "#tests/browser/support/game-page.js";
import {
  chooseFiles,
  download,
  expectMoves,
  notices,
} from "#tests/browser/support/library-page.js";
import { expect, test } from "#tests/browser/support/other-game-page.js";

test("two people play to mate, by clicks, a drag and keys", async ({ chess, page }) => {
  await chess.open();
  await chess.newGame(["Two players"]);
  await chess.click("f2 f5 f2 f3");
  const [sourcePosition, targetPosition] = [await chess.placeOf("e7"), await chess.placeOf("e5")];
  await chess.board.dragTo(chess.board, { sourcePosition, targetPosition });
  await expectMoves(chess, "f3 e5");
  await chess.board.focus();
  for (const key of "ArrowRight ArrowRight ArrowDown ArrowDown Enter ArrowUp ArrowUp".split(" ")) {
    await page.keyboard.press(key);
  }
  await expect(page.locator("#cursor-announcer")).toHaveText("g4, empty, a legal move");
  await page.keyboard.press("Enter");
  await chess.more("Turn the board");
  chess.isTurned = true;
  await chess.click("d8 h4");
  await expect(chess.status).toHaveText("Black winsBlack played Qh4#. Checkmate.");

  await chess.reload();
  await chess.moves.first().click();
  await chess.more("Share");
  expect((await download(chess, "Save PGN")).text).toContain("1. f3 e5 2. g4 Qh4# 0-1");
  expect((await download(chess, "Save FEN")).text).toBe(
    "rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1",
  );
});

test("a person plays the AI to mate, with its figures, Undo and a hint", async ({
  chess,
  page,
}) => {
  await chess.open({ thinkTimeMs: 200, workers: 2 });
  await chess.newGame(["Black"], { Level: 8 });
  chess.isTurned = true;
  await expect(chess.status).toContainText("White played");
  await expect(chess.button("Undo")).toBeDisabled();
  await chess.click("g8 f6");
  await expect(chess.moves).toHaveCount(3);
  await expect(page.locator(".figures")).toHaveText(/White’s move 2Depth\d+Nodes\d/);
  await expect(page.locator("#legend")).toContainText("White weighed for move 2");
  await chess.press("Undo");
  await expect(chess.moves).toHaveCount(1);

  await chess.paste("7k/8/8/8/8/8/R7/1R4K1 w - - 0 30");
  chess.isTurned = false;
  await chess.more("Play from here");
  await chess.start([], { Level: 1 });
  await chess.click("a2 a7");
  await expect(chess.moves).toHaveText(["30. Ra7", "30… Kg8"]);
  await expect(page.locator("#outlook")).toHaveText("White wins in 1");
  await chess.press("Hint");
  await expect(page.locator("#search-log tbody tr").first()).toContainText("Rb8#");
  await chess.click("b1 b8");
  await expect(chess.status).toContainText("You win as White");
});

test("two AIs play a whole game", async ({ chess }) => {
  await chess.open({ speed: 25 });
  await chess.newGame(["AI vs AI"], { "White’s level": 5, "Black’s level": 1 });
  await expect(chess.status).toHaveText(/^(White wins|Black wins|Draw)/, { timeout: 90_000 });
  expect(await chess.moves.count()).toBeGreaterThan(3);
  await expect(chess.button("Play")).toBeDisabled();
});

test("a bad text loses nothing, and a bad game spoils no other", async ({ chess, page }) => {
  await chess.open();
  await chess.paste("1. e4 e5 2. Nf3");
  for (const [text, words] of [
    ["1. e4 e5\n2. Ke3", "Line 2: “Ke3” is not legal at move 2."],
    ["4k3/8/8/8/8/8/8/4K3 x - - 0 1", "The FEN’s side to move is missing or wrong: “x”."],
    ["(;GM[1]SZ[9];B[aa])", "It is an SGF record of another game"],
  ]) {
    await chooseFiles(page, { "bad.pgn": text });
    await expect(page.getByRole("dialog")).toContainText(words);
    await chess.press("Close");
  }
  await expectMoves(chess, "e4 e5 Nf3");

  const good = '[White "<i>Ann"]\r\n[Black "Bo"]\r\n[ECO "D00"]\r\n\r\n1. d4 {best} d5 0-1\r\n\r\n';
  await chooseFiles(page, { "club.pgn": `\ufeff${good}[White "Cy"]\r\n\r\n1. d5 *` });
  await expect(page.getByRole("dialog")).toHaveText(
    /“d5” is not legal.*The other game is in the library/,
  );
  await chess.press("Close");
  await expect(chess.status).toHaveText("Black winsThe result is as the record states it.");
  await expect(page.locator("#white-player")).toContainText("<i>Ann");
  await expect(notices(page)).toContainText("Only the main line is read.");
  await chess.more("Share");
  expect((await download(chess, "Save PGN")).text).toMatch(/<i>Ann.*\[ECO "D00"\].*1\. d4 d5 0-1/s);
});

test.describe(() => {
  test.use(PHONE);

  test("taps castle, and promote to the piece that is chosen", async ({ chess }) => {
    await chess.open();
    await chess.paste("r3k3/7P/8/8/8/8/8/4K3 b q - 0 1");
    for (const square of ["e8", "c8", "h7", "h8"]) await chess.tap(square);
    await chess.expectAccessible();
    await chess.press("Cancel");
    await expectMoves(chess, "O-O-O");
    for (const square of ["h7", "h8"]) await chess.tap(square);
    await chess.press("Knight");
    await expectMoves(chess, "O-O-O h8=N");
  });
});
