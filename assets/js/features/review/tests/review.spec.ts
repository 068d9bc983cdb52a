import { DESKTOP, expect, PHONE, test } from "#tests/browser/support/game-page.js";

// Black misses the open four at move 7, and then leaves White's open three alone.
const THROWN_AWAY = "B2 H8 C2 I9 D2 N2 N14 E2 M14 J10 A15 K11 G7 L12";

for (const [name, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test.describe(name, () => {
    test.use(screen);

    test("a review shows the losing move, and a missed win becomes a puzzle", async ({
      game,
      page,
    }) => {
      await game.open({ moves: THROWN_AWAY });
      await game.button("Review game").click();
      await expect(game.status).toContainText("the losing move");
      await expect(game.button("Refutation")).toHaveAttribute("aria-pressed", "true");
      await expect(page.locator("#black-accuracy")).toHaveText(/\d%/);
      await expect(page.locator("#move-list .grade")).toHaveCount(14);

      const graph = page.getByRole("slider");
      const { width } = await graph.boundingBox();
      await graph.click({ position: { x: width / 2, y: 10 } });
      await expect(game.status).toContainText(/7\. N14.*Better was E2: Black wins in 2/);
      await game.press("Try again");
      await game.play("E2");
      await expect(game.status).toContainText("Keep going");
      await game.play((await game.played()).at(-1) === "A2" ? "F2" : "A2");
      await expect(game.status).toContainText("Solved");
      await game.press("Review");
      await expect(graph).toHaveAttribute("aria-valuenow", "7");
      await game.press("Close");
      await expect(game.status).toContainText("White wins");

      await game.reload();
      await game.go("Puzzles");
      await expect(page.getByRole("button", { name: /From your games/ })).toContainText(/1\/\d/);
    });
  });
}

test("a review can be cancelled, goes on from where it was, and starts again after a reload", async ({
  game,
  page,
}) => {
  const release = await game.holdWorkers();
  await game.open({ moves: "B2 N14 B14 N2", ending: { winner: "white", by: "resignation" } });
  await game.press("Review game");
  await game.press("Cancel");
  release();
  await expect(page.locator("#black-accuracy")).toBeHidden();
  await game.press("Go on");
  await expect(page.locator("#move-list .grade")).toHaveCount(4);
  await game.reload();
  await expect(page.locator("#black-accuracy")).toBeVisible();
});
