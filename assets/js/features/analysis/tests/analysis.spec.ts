import { DESKTOP, expect, PHONE, test } from "#tests/browser/support/game-page.js";

const GAME = { mode: "twoPlayers", moves: "B2 N14 H8" };

for (const [name, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test.describe(name, () => {
    test.use(screen);

    test("the analysis board has lines, variations and comments, and keeps them", async ({
      game,
      page,
    }) => {
      await game.open(GAME);
      await game.go("Analysis");
      await page.getByLabel("Lines").selectOption("5");
      const lines = page.locator(".study-line");
      await expect(lines.nth(4)).toContainText(/White \d+% [A-O]\d/);
      await page.getByLabel("Analyse").uncheck();
      await expect(page.getByText("White’s options")).toBeVisible();
      const [first] = (await lines.nth(1).locator("span").last().innerText()).split(" ");
      await lines.nth(1).press("Enter");
      expect(await game.paintAt(first, 0.22)).toBe("white");
      await expect(game.moves).toHaveCount(3);

      await game.press("Back");
      await game.play("C3");
      await game.openTab("Moves");
      await page.getByLabel("Comment").fill("<b>sharp</b>");
      await game.reload();
      await expect(game.status).toContainText("Black played C3");
      await game.more("Mirror");
      expect(await game.played()).toEqual(["N2", "B14", "M3"]);
      await expect(page.locator(".comment")).toHaveText("<b>sharp</b>");
      await game.openTab("Moves");
      await game.press("3. H8");
      expect(await game.played()).toEqual(["N2", "B14", "H8"]);
    });
  });
}

test("Undo takes back one comment at a time, and Redo restores it", async ({ game, page }) => {
  await game.open(GAME);
  await game.go("Analysis");
  await game.openTab("Moves");
  for (const text of ["third", "second", "first"]) {
    await page.getByLabel("Comment").pressSequentially(text);
    await game.press("Back");
  }
  await game.press("Undo");
  await expect(page.locator(".comment")).toHaveText(["second", "third"]);
  await game.press("Redo");
  await expect(page.locator(".comment")).toHaveText(["first", "second", "third"]);

  await game.more("New board");
  await expect(game.moves).toHaveCount(0);
  await game.press("Undo");
  await expect(page.locator(".comment")).toHaveCount(3);
});

test("in a lost position no tile is green", async ({ game, page }) => {
  await game.open({ mode: "twoPlayers", moves: "F8 A1 G8 O1 H8 A15 I8" });
  await game.go("Analysis");
  await expect(page.locator(".study-line").first()).toContainText("Black wins in 1");
  expect(new Set(await game.tiles())).toEqual(new Set(["red"]));
});
