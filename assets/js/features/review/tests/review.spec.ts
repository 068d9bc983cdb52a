import { DESKTOP, expect, PHONE, test } from "#tests/browser/support/game-page.js";
import { asOlderTab, download, send } from "#tests/browser/support/library-page.js";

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
      await expect(page.locator("#black-accuracy")).toHaveText(/\d%/);
      await expect(page.locator("#move-list .grade")).toHaveCount(14);

      const graph = page.getByRole("slider");
      const { width } = await graph.boundingBox();
      await graph.click({ position: { x: width / 2, y: 10 } });
      await expect(game.status).toContainText(/7\. N14.*E2 would have made an open four/);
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

// Black leaves White's split three alone at move 7.
const SPLIT_THREE = "H8 H9 A15 I9 O15 K9 A1 J9 G9 L9";

test("an ignored three is named and drawn, and Try again judges each new move", async ({
  game,
  page,
}) => {
  await game.open({ moves: SPLIT_THREE, level: 2 });
  await game.press("Review game");
  await page.getByRole("button", { name: /7\. A1.*Open three not blocked/ }).click();
  await expect(game.status).toContainText("White’s open three was not blocked.");
  await expect(page.locator("main")).not.toContainText(/wins in \d\d/);
  expect(await game.paintAt("J9", 0.12)).toBe("purple");

  await game.press("Try again");
  await game.play("B2");
  await expect(game.status).toContainText(/not enough.*open three was not blocked/);
  await game.press("Try again");
  for (const step of ["has an open three", "marked square", "block"]) {
    await game.press("Hint");
    await expect(game.status).toContainText(step);
  }
  await game.play((await page.locator("#headline").innerText()).split(":")[0]);
  await expect(game.status).toContainText("Yes, that is better");

  // Only a finished review goes into the file, and the first moves are examined last.
  await game.press("Review");
  await expect(page.locator("#black-accuracy")).toBeVisible();
  await game.more("Share");
  expect((await download(game, "SGF")).text).toMatch(/RE\[W\+.*7\. A1: /s);
});

test("a review of a game with a pass is saved with it, and goes into its SGF", async ({
  game,
  page,
}) => {
  await game.open();
  await send(page, "paste", "Rule: freestyle\nh8 pass i8 pass j8 a1 k8 g8 l8");
  await expect(game.status).toContainText("Black wins");
  const [{ savedAt }] = await asOlderTab(page);
  await game.more("Review game");
  await expect(page.locator("#move-list .grade")).toHaveCount(9);
  await expect.poll(async () => (await asOlderTab(page))[0].review?.findings.length).toBe(10);
  expect((await asOlderTab(page))[0].savedAt).toBe(savedAt);

  // With no engine, only the saved review can answer.
  await game.holdWorkers();
  await game.reload();
  await expect(page.locator("#black-accuracy")).toBeVisible();
  await game.press("Close");
  await game.more("Share");
  const { text } = await download(game, "SGF");
  expect(text).toMatch(/W\[ao\][^;]*open three was not blocked[^;]*BM\[/);
});

test("on the analysis board, only the side that the player names gives puzzles", async ({
  game,
  page,
}) => {
  const own = () =>
    page.evaluate(() => JSON.parse(localStorage["gomoku.puzzles"] ?? "null")?.data.own ?? []);
  await game.open({ moves: THROWN_AWAY });
  await game.more("Analyse");
  await game.more("Review game");
  await expect(page.locator("#black-accuracy")).toBeVisible();
  expect(await own()).toEqual([]);
  await page.getByLabel("You played").selectOption("black");
  const plies = (await own()).map(({ position }) => position.moves.length);
  expect(plies).toContain(6);
  expect(plies.filter((ply) => ply % 2 === 1)).toEqual([]);
});
