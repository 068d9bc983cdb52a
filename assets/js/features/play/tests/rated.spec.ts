import { expect, test } from "#tests/browser/support/game-page.js";

const ALMOST_WON = { moves: "D8 A1 E8 A3 F8 A5 G8 A7", level: 2 };

const ratingIn = async (game) =>
  Number(/Your rating: (\d+)/.exec(await game.status.innerText())?.[1]);

test("a win gives a rating once, and the matched opponent then follows it", async ({
  game,
  page,
}) => {
  await game.open(ALMOST_WON);
  await game.play("H8");
  await expect(game.status).toContainText("Your rating");
  const rating = await ratingIn(game);
  expect(rating).toBeGreaterThan(1000);

  await game.press("Undo");
  await game.play("C8");
  await expect(game.status).toContainText("You win");
  await game.newGame([], 15, { Level: `Matches you (${rating + 70})` });
  await expect(page.locator("#white-player")).toContainText(String(rating + 70));
  await game.play("H8");
  await expect(game.moves).toHaveCount(2);

  const other = await game.openAnother();
  await other.go("Progress");
  await expect(other.page.locator("#ratings")).toContainText(`${rating}?`);
  await expect(other.page.locator("main")).toContainText("After one game");
});

test("a win with a hint counts as a draw", async ({ game }) => {
  await game.open(ALMOST_WON);
  await game.press("Hint");
  await game.reload();
  await game.play("H8");
  await expect(game.status).toContainText("Your rating: 900?");
});

test("a first visit suggests the matched opponent, until it is chosen", async ({ game, page }) => {
  await game.open();
  await game.doubleClick(game.button("Play at your own level"));
  await expect(page.locator("#white-player")).toContainText("900");
  await expect(game.button("Play at your own level")).toBeHidden();
  await expect(page).toHaveURL(/\/$/);
  await game.play("H8");
  await expect(game.moves).toHaveCount(2);
  await expect(page.locator("#outlook")).toHaveText(/^(Black|White) [5-8]\d%$/);
});
