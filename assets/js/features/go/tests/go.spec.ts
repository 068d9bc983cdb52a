import { PHONE } from "#tests/browser/support/game-page.js";
import {
  chooseFiles,
  download,
  expectMoves,
  notices,
} from "#tests/browser/support/library-page.js";
import { expect, test } from "#tests/browser/support/other-game-page.js";

/** Black has the five columns on the left, and White the others. White's stone at B5 is dead. */
const WALLS =
  "(;GM[1]SZ[9]KM[7.5]AB[ea:ei][ba][bb][ab][bh][ah][bi]AW[fa:fi][ha][hb][ib][hh][ih][hi][be]PL[B])";

test("two people play to the end, and correct the dead stones", async ({ go, page }) => {
  await go.open();
  await go.paste(WALLS);
  await go.click("C5");
  for (const _ of [1, 2]) await go.press("Pass");
  await expect(go.status).toContainText("Check the dead stones");
  await expect(page.locator("#outlook")).toHaveText("Black +1.5");
  expect([await go.paintAt("B5"), await go.paintAt("C3", 0.1)]).toEqual(["faint white", "black"]);

  await go.click("B5");
  await expect(page.locator("#outlook")).toContainText("White +");
  await go.reload();
  await expect.poll(() => go.paintAt("B5")).toBe("white");
  await go.click("B5");
  await go.press("Accept");
  await expect(go.status).toHaveText(/Black wins.*Black has 45 points. White has 36, and 7.5/);

  await go.more("Share");
  const sgf = await download(go, "Save SGF");
  expect(sgf.text).toContain("RE[B+1.5]");
  expect((await download(go, "Save play(…)")).text).toMatch(
    /play\(black, 3, 5, \w+\)\npass\(white\)/,
  );
  await go.press("Close");
  await go.press("Undo");
  await expect(go.status).toContainText("Check the dead stones");
  await go.paste(sgf.text);
  await expect(go.status).toHaveText(/Black wins.*45 points/);
});

test("a person plays the AI to the end, with its heatmap, figures and ownership", async ({
  go,
  page,
}) => {
  await go.open({ thinkTimeMs: 200 });
  await go.newGame([], { Level: 8, Style: "territorial" });
  await go.click("E5");
  await expect(go.status).toContainText("White played");
  await expect(page.locator(".figures")).toHaveText(/White’s move 2.*Playouts\d/);
  expect((await go.tiles()).length).toBeGreaterThan(0);
  await go.press("Undo");
  await expect(go.moves).toHaveCount(0);

  await go.paste(WALLS);
  await expect.poll(() => go.paintAt("A9", 0.05)).toBe("black");
  await go.openTab("Settings");
  await page.getByLabel("Who owns each point").uncheck();
  await expect.poll(() => go.paintAt("A9", 0.05)).toBe("nothing");
  await go.more("Play from here");
  await go.start([], { Level: 4 });
  await expect(async () => {
    await go.press("Pass");
    await expect(go.status).toContainText("Check the dead stones", { timeout: 500 });
  }).toPass();
  await go.press("Accept");
  await expect(go.status).toHaveText(/wins?.*Black has \d+ points/);
});

test("two AIs play a whole game", async ({ go }) => {
  await go.open({ speed: 25 });
  await go.newGame(["AI vs AI"], {
    "Black’s level": 3,
    "White’s level": 3,
    "Black’s style": "offensive",
  });
  await expect(go.button("Accept")).toBeVisible({ timeout: 90_000 });
  await go.press("Accept");
  await expect(go.status).toHaveText(/(Black|White) wins.*Black has \d+ points/);
  expect(await go.moves.count()).toBeGreaterThan(20);
});

test("a handicap game on 13×13 is played by keyboard", async ({ go, page }) => {
  await go.open();
  await go.newGame(["Two players", "13×13"], { Handicap: 2 });
  go.size = 13;
  await expect(page.locator("#setup-summary")).toHaveText("13×13 · Handicap 2 · Komi 0.5");
  await expect(go.status).toContainText("White to move");
  expect(await go.paintAt("K10")).toBe("black");
  await go.board.focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expectMoves(go, "J7");
  await expect(page.locator("#cursor-announcer")).toHaveText("J7, White");
});

test("a bad file says what is wrong, and the game stays", async ({ go, page }) => {
  await go.open();
  await go.paste("board(9) play(black, 5, 5, claim)");
  for (const [text, words] of [
    ["(;GM[1]SZ[9]KM[7.5]\n;B[aa];W[aa])", "Line 2: Move 2, A9, is already taken."],
    ["(;GM[4]SZ[15];B[hh])", "It is a record of Gomoku"],
    ["board(9)\nplay(black, 1, 1, <b>)", "“<b>” is not a tactic."],
    ["x".repeat(9 << 20), "over the limit of 8 MB"],
  ]) {
    await chooseFiles(page, { "bad.sgf": text });
    await expect(page.getByRole("dialog")).toContainText(words);
    await go.press("Close");
  }
  await expectMoves(go, "E5");
  const marked = "\ufeff(;GM[1]SZ[9]KM[7.5]\r\n;B[cc]C[Good];W[gg])\r\n";
  await chooseFiles(page, { "notepad.sgf": Buffer.from(marked, "utf16le") });
  await expectMoves(go, "C7 G3");
  await expect(notices(page)).toContainText("Only the main line is read.");
});

test.describe(() => {
  test.use(PHONE);

  test("a second tap plays, and a capture, a ko and a suicide are named", async ({ go }) => {
    await go.open();
    await go.paste("(;GM[1]SZ[9]KM[7.5]AB[ba][ab][de][ed][ef]AW[ee][fd][ff][ge]PL[B])");
    await go.tap("F5");
    await expect(go.status).toContainText("Play F5?");
    await go.tap("F5");
    await expect(go.status).toContainText("Black played F5. 1 stone is captured.");
    await expect(go.moves).toHaveText(["1. F5 ko"]);
    await go.play("E5");
    await expect(go.status).toContainText("E5 is not allowedKo:");
    await go.play("A9");
    await expect(go.status).toContainText("A9 is not allowedSuicide:");
    await expect(go.moves).toHaveCount(1);
  });
});
