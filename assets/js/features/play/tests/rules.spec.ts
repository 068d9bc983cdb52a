import { expect, PHONE, test } from "#tests/browser/support/game-page.js";

// Black to move. H8 would make two open threes.
const TWO_THREES = "F8 A1 G8 A3 H9 A5 H10 A7";
// Black to move. F8 would make six in a row.
const SIX = "C8 A1 D8 A3 E8 A5 G8 A7 H8 A9";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a forbidden point is marked, explained on a tap, and never played", async ({ game }) => {
    await game.open({ mode: "twoPlayers", rule: "renju", moves: TWO_THREES });
    expect(await game.paintAt("H8", 0)).toBe("red");
    expect(await game.paintAt("G8", 0)).toBe("black");

    await game.tap("H8");
    await game.tap("H8");
    await expect(game.status).toContainText("H8 is forbidden for Black");
    await expect(game.status).toContainText(/Double three.*F8–H8/);
    await expect(game.status).toContainText("H8–H10");
    expect([await game.paintAt("G8", 0), await game.paintAt("H9", 0)]).toEqual(["red", "red"]);
    await expect(game.moves).toHaveCount(8);
  });
});

test("White may play on Black's forbidden point", async ({ game }) => {
  await game.open({ mode: "twoPlayers", rule: "renju", moves: TWO_THREES });
  await game.click("O15 H8");
  await expect(game.status).toContainText("White played H8");
});

const SIX_IN_A_ROW = {
  freestyle: "Black wins",
  standard: "White to move",
  renju: "Overline",
  caro: "White to move",
  "caro-free": "Black wins",
};
for (const [rule, verdict] of Object.entries(SIX_IN_A_ROW)) {
  test(`six in a row under the ${rule} rule: ${verdict}`, async ({ game }) => {
    await game.open({ mode: "twoPlayers", rule, moves: SIX });
    await game.click("F8");
    await expect(game.status).toContainText(verdict);
  });
}

test("in Caro a five that is closed at both ends plays on, and says why", async ({ game }) => {
  await game.open({ mode: "twoPlayers", rule: "caro", moves: "D8 C8 E8 I8 F8 A1 G8 A3" });
  await game.click("H8");
  await expect(game.status).toContainText("White to move");
  await expect(game.status).toContainText("D8–H8 is closed at both ends");
});

test("the AI plays Caro with no book, and misses none", async ({ game, page }) => {
  await game.open({ settings: { thinkTimeMs: 100 } });
  await game.newGame(["Free Caro"]);
  await game.click("H8");
  await expect(game.moves).toHaveCount(2);
  await game.reload();
  await expect(page.getByRole("banner")).toContainText("Free Caro · 15×15");
  await game.openTab("Engine");
  await expect(page.locator("#search-log")).toBeVisible();
  await expect(page.getByRole("tabpanel")).not.toContainText("book");
});

test("the AI answers under the chosen rule on the smallest and the largest board", async ({
  game,
  page,
}) => {
  await game.open({ settings: { thinkTimeMs: 100 } });
  for (const [rule, size, corner] of [
    ["Standard", 5, "E5"],
    ["Renju", 22, "V22"],
  ]) {
    await game.newGame([rule], size);
    await expect(page.getByRole("banner")).toContainText(`${rule} · ${size}×${size}`);
    await game.click(corner);
    await expect(game.moves).toHaveCount(2);
    expect((await game.played())[0]).toBe(corner);
  }
});

test("a full board is a draw", async ({ game }) => {
  const moves = "A1 C1 B1 D1 E1 A2 C2 B2 D2 E2 A3 C3 B3 D3 E3 A4 C4 B4 D4 E4 A5 C5 B5 D5";
  await game.open({ mode: "twoPlayers", size: 5, moves });
  await game.click("E5");
  await expect(game.status).toContainText("Draw");
});
