import { expect, test } from "#tests/browser/support/game-page.js";

// Black's I8 makes a four and an open three.
const FOUR_THREE = { mode: "twoPlayers", moves: "F8 E8 G8 A1 H8 O1 I9 A15 I10 O15" };

test("a hint comes in steps and never plays, and then the move is named and its threats drawn", async ({
  game,
  page,
}) => {
  await game.open(FOUR_THREE);
  await game.press("Hint");
  await expect(game.status).toContainText("Black can force a win");
  expect(await game.paintAt("I8")).toBe("nothing");
  await game.press("Hint");
  expect(await game.paintAt("I8")).toBe("blue");
  await game.press("Hint");
  await expect(game.status).toContainText(/I8: four-three.*Proven: Black wins in 3/);
  await expect(game.button("Hint")).toBeDisabled();
  await expect(game.moves).toHaveCount(10);

  await game.play("I8");
  await page.getByLabel("Focus").uncheck();
  await expect(game.moves.last()).toContainText("four-three");
  await game.openTab("Settings");
  await page.getByLabel("Show threats").check();
  expect([await game.paintAt("J8", 0.06), await game.paintAt("I11", 0.12)]).toEqual([
    "red",
    "purple",
  ]);
});

test("a forced win is shown as stones, and not played", async ({ game, page }) => {
  await game.open(FOUR_THREE);
  await game.more("Find a forced win");
  await expect(game.status).toContainText("Black has a forced win");
  const [first, second] = (await page.locator("#detail").innerText()).split(" ");
  expect([await game.paintAt(first, 0.22), await game.paintAt(second, 0.22)]).toEqual([
    "black",
    "white",
  ]);
  await expect(game.moves).toHaveCount(10);

  await game.press("Hide the line");
  await expect(game.status).toContainText("Black to move");
  expect(await game.paintAt(first)).toBe("nothing");
});

test("a position without a forced win says so", async ({ game }) => {
  await game.open({ mode: "twoPlayers", moves: "A1 O15" });
  await game.more("Find a forced win");
  await expect(game.status).toContainText("No forced win for Black");
});

test("the search for a forced win can be cancelled, and run again", async ({ game }) => {
  const release = await game.holdWorkers();
  await game.open(FOUR_THREE);
  await game.more("Find a forced win");
  await expect(game.status).toContainText("Looking for a forced win");
  await game.press("Cancel");
  await expect(game.status).toContainText("Black to move");

  release();
  await game.more("Find a forced win");
  await expect(game.status).toContainText("Black has a forced win");
});
