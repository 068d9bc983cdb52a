import { expect, PHONE, test } from "#tests/browser/support/game-page.js";

const TWO_PLAYERS = { mode: "twoPlayers", moves: "" };

test("the mouse shows a ghost stone, and one click plays it", async ({ game }) => {
  await game.open(TWO_PLAYERS);
  await game.hover("C12");
  expect(await game.paintAt("C12")).toBe("faint black");
  await game.click("C12");
  await expect(game.status).toContainText("Black played C12");
  expect([await game.paintAt("C12"), await game.paintAt("C12", 0)]).toEqual(["black", "red"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the first tap aims, and a second on the same point plays", async ({ game }) => {
    await game.open(TWO_PLAYERS);
    await game.tap("H8");
    await game.tap("J10");
    await expect(game.status).toContainText("Play J10?");
    expect([await game.paintAt("J10"), await game.paintAt("H8")]).toEqual([
      "faint black",
      "nothing",
    ]);
    expect([await game.paintAt("B10"), await game.paintAt("J2")]).toEqual([
      "faint white",
      "faint white",
    ]);
    await expect(game.moves).toHaveCount(0);

    await game.tap("J10");
    expect(await game.played()).toEqual(["J10"]);
  });
});

test("a game can be set up and played by keyboard, and is announced", async ({ game, page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const cursor = page.locator("#cursor-announcer[aria-live]");
  await game.open({ settings: { thinkTimeMs: 100 } });

  await page.getByLabel("Language").focus();
  await press("Tab");
  await expect(game.board).toBeFocused();
  await expect(cursor).toHaveText("H8, empty");
  await press("ArrowUp", "ArrowRight", "Enter");
  await expect(game.status).toContainText(/Your move\s*White played [A-O]\d+/);
  await expect(cursor).toHaveText("I9, Black");

  // The status and a newcomer's two offers come before Undo.
  await press("Tab", "Tab", "Tab", "Tab", "Enter");
  await expect(game.moves).toHaveCount(0);
  await expect(game.button("Undo")).toBeFocused();

  await press("Tab", "Tab", "Enter", "Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await press("Enter");
  await expect(game.button("Start")).toBeFocused();
  await press(...Array(9).fill("Shift+Tab"), "ArrowRight", "Enter");
  await expect(game.status).toContainText("Black to move");
  await expect(game.button("New game")).toBeFocused();
});

test("the arrow keys and the move list step through the game", async ({ game, page }) => {
  await game.open(TWO_PLAYERS);
  await game.click("H8 I9 J10");
  await game.openTab("Moves");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(game.status).toContainText("Move 1 of 3");
  expect([await game.paintAt("H8"), await game.paintAt("I9")]).toEqual(["black", "nothing"]);

  await game.button("2. I9").click();
  await expect(game.status).toContainText("Move 2 of 3");
  await game.button("Back to the game").click();
  await expect(game.status).toContainText("White to move");
});
