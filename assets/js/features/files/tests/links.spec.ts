import { expect, test } from "#tests/browser/support/game-page.js";
import { expectMoves, openLibrary, rows } from "#tests/browser/support/library-page.js";

const follow = (page, hash) => page.evaluate((link) => (location.hash = link), hash);

test("a link opens on the analysis board, leaves the address, and is saved only once it is changed", async ({
  game,
  page,
}) => {
  await page.goto("assets/logo.svg");
  await page.goto("./#rule=renju&size=15&moves=g7h8");
  await expectMoves(game, "G7 H8");
  await expect(page).toHaveURL(/\/#analysis$/);
  await expect(page.getByRole("banner")).toContainText("Renju · 15×15");
  await openLibrary(game);
  await expect(rows(page)).toHaveCount(0);
  await page.goBack();
  await game.click("A1");
  await game.reload();
  await expectMoves(game, "G7 H8 A1");
  await page.goBack();
  await expect(page).toHaveURL(/logo\.svg$/);
});

test("a link that is followed from an open page is one step for Back", async ({ game, page }) => {
  await game.open({ mode: "twoPlayers", moves: "A1" });
  await openLibrary(game);
  await follow(page, "#rule=renju&moves=h8i9");
  await expectMoves(game, "H8 I9");
  await expect(page).toHaveURL(/#analysis$/);
  await page.goBack();
  await expect(page.getByLabel("Search your games")).toBeVisible();

  await follow(page, "#moves=h8i9j10i9");
  await expect(page.getByRole("dialog")).toContainText("Move 4, i9, is already taken.");
  await expect(page).toHaveURL(/#library$/);
  await game.press("Open the legal part");
  await expectMoves(game, "H8 I9 J10");
});

test("after a link with an illegal move is cancelled, a reload shows the game and not the error", async ({
  game,
  page,
}) => {
  await game.open({ mode: "twoPlayers", moves: "A1" });
  await page.goto("assets/logo.svg");
  await page.goto("./#rule=renju&moves=h8h8");
  await expect(page.getByRole("dialog")).toContainText("Move 2, h8, is already taken.");
  expect(new URL(page.url()).hash).toBe("");
  await game.press("Cancel");
  await game.click("B2");
  await game.reload();
  await expectMoves(game, "A1 B2");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
