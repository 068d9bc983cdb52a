import { DESKTOP, expect, PHONE, test } from "#tests/browser/support/game-page.js";
import { download, expectMoves, openFile } from "#tests/browser/support/library-page.js";

/** Gives a function that lists the text of the board's last painting, coordinates included. */
async function watchText(page) {
  await page.addInitScript(() => {
    const canvas = CanvasRenderingContext2D.prototype;
    const { clearRect, fillText } = canvas;
    canvas.clearRect = function (...box) {
      window.painted = [];
      clearRect.apply(this, box);
    };
    canvas.fillText = function (text, ...place) {
      window.painted?.push(text);
      fillText.call(this, text, ...place);
    };
  });
  return () => page.evaluate(() => window.painted ?? []);
}

async function savedSgf(game) {
  await game.more("Share");
  const { text } = await download(game, "SGF");
  await game.press("Close");
  return text;
}

for (const [name, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test.describe(name, () => {
    test.use(screen);

    test("marks, labels, arrows and flags are drawn, undone one at a time, and kept", async ({
      game,
      page,
    }) => {
      const painted = await watchText(page);
      const touch = (point) => (screen.hasTouch ? game.tap(point) : game.click(point));
      const choose = (name) => page.getByRole("radio", { name, exact: true }).press("Space");
      await game.open({ mode: "twoPlayers", moves: "H8" });
      await game.go("Analysis");
      await game.more("Draw");
      await touch("H8");
      await choose("Label");
      await touch("A1");
      await page.getByLabel("Text of the label").fill("win");
      await touch("C1");
      await choose("Arrow");
      await touch("E5");
      await touch("H8");
      await choose("!?");
      await expect.poll(painted).toEqual(expect.arrayContaining(["win", "!?"]));
      await choose("Eraser");
      await touch("C1");
      await expect.poll(painted).not.toContain("win");
      await game.press("Undo");
      await game.press("Done");
      await game.reload();
      expect(await savedSgf(game)).toContain(";B[hh]AR[ek:hh]IT[]LB[ao:A][co:win]TR[hh])");
    });
  });
}

test("the diagram shows where you are, and leads to a branch and to a mirror image", async ({
  game,
  page,
}) => {
  await game.open();
  await openFile(game, "a.sgf", "(;RU[renju];B[hh](;W[hg];B[ig])(;W[hi];B[gi];W[aa]))");
  await game.openTab("Tree");
  const here = page.locator("#tree [aria-current=true]");
  await expect(here).toHaveText("I9");
  await game.expectAccessible();
  await game.press("Mirror image H8 H7 G7");
  await expectMoves(game, "H8 H7 G7 A15");
  await expect(here).toHaveText("G7");
  await game.press("Move 2, H9");
  await expectMoves(game, "H8 H9 I9");
  await expect(here).toHaveText("H9");
});

test("a real library shows its labels", async ({ game, page }) => {
  const folder = process.env.GOMOKU_TEST_DATA;
  test.skip(!folder, "GOMOKU_TEST_DATA is not set");
  const painted = await watchText(page);
  await game.open();
  await page.locator("#file-chooser").setInputFiles(`${folder}/inputs/labelled-library.lib`);
  await expect(page).toHaveURL(/#analysis$/);
  await page.getByLabel("Analyse").uncheck();
  await game.openTab("Moves");
  await game.moves.nth(15).press("Enter");
  await expect.poll(painted).toContain("c");
  await game.press("Next");
  await expect.poll(painted).toContain("a");
});
