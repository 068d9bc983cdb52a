import { DESKTOP, expect, PHONE, test } from "#tests/browser/support/game-page.js";
import { openLibrary, openRow, rows } from "#tests/browser/support/library-page.js";

for (const [name, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test.describe(name, () => {
    test.use(screen);

    test("Swap2 is guided with the AI in either role, and a double press takes one colour", async ({
      game,
      page,
    }) => {
      await game.open();
      await game.newGame([], 15, { Opening: "Swap2" });
      await expect(game.status).toContainText("place 3 stones");
      await game.play("H8 A1 I9");
      await expect(game.status).toContainText("The AI took Black");
      await expect(page.locator("#white-player")).toContainText("You");

      await game.newGame(["The AI"]);
      await expect(game.button("Add two")).toBeVisible();
      await game.doubleClick(game.button("Take White"));
      await expect(game.status).toContainText(/Your move\s*Black played.*You took White/);
      await expect(game.moves).toHaveCount(3);
      await expect(page.getByRole("dialog")).toBeHidden();
    });

    test("a double press on Back to the game, Start or Cancel is one action", async ({
      game,
      page,
    }) => {
      await game.open({ mode: "twoPlayers", moves: "A1 O15 A15" });
      await game.button("1. A1").click();
      await game.doubleClick(game.button("Back to the game"));
      await expect(game.status).toContainText("White to move");
      for (const [button, moves] of [
        ["Cancel", 3],
        ["Start", 0],
      ]) {
        await game.press("New game");
        await game.doubleClick(game.button(button));
        await expect(page.getByRole("dialog")).toBeHidden();
        await expect(game.status).toContainText("to move");
        await expect(game.moves).toHaveCount(moves);
      }
    });
  });
}

test("a resignation lasts through a reload, and Undo and Redo go over it", async ({
  game,
  page,
}) => {
  await game.open({ mode: "twoPlayers", moves: "H8 H9" });
  await game.more("Resign");
  await game.reload();
  await expect(game.status).toContainText("Black resigned");
  for (const key of ["z", "z"]) await page.keyboard.press(`Control+${key}`);
  await expect(game.moves).toHaveCount(1);
  await game.more("Redo");
  await page.keyboard.press("Control+y");
  await expect(game.status).toContainText("Black resigned");

  await game.more("Analyse");
  await expect(game.status).toContainText(/White wins\s*Black resigned/);
});

test("a finished game stays whole in the library when it is taken back and played differently", async ({
  game,
  page,
}) => {
  await game.open({ mode: "twoPlayers", moves: "D8 D9 E8 E9 F8 F9 G8 G9" });
  await game.click("H8");
  for (const _ of [1, 2]) await game.press("Undo");
  await openLibrary(game);
  await expect(rows(page)).toHaveText([/Black wins · 9 moves/]);
  await game.go("Game");
  await game.click("A1");
  await openLibrary(game);
  await expect(rows(page)).toHaveText([/8 moves/, /Black wins · 9 moves/]);
  await openRow(page, "9 moves");
  await expect(game.status).toContainText("Black wins");
});
