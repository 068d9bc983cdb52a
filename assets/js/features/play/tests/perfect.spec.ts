import { expect, test } from "#tests/browser/support/game-page.js";

const winsIn = async (page) => Number(/\d+/.exec(await page.locator("#outlook").innerText()));

test("level 8 as Black follows the proof to a five, and says that its win is proven", async ({
  game,
  page,
}) => {
  // With a minute to think, only moves that need no search can finish the game in time.
  await game.open({ moves: "H8 I9", humanSide: "white", settings: { thinkTimeMs: 60_000 } });
  await expect(game.status).toContainText("Black’s win is proven");
  await expect(page.locator("#stat-move")).toContainText("From the proof");
  for (const point of "A1 O15 A15 O1 A8 O8".split(" ")) {
    await expect(page.locator("#outlook")).toHaveText(/^Black wins in \d+$/);
    const [moves, before] = [await game.moves.count(), await winsIn(page)];
    await game.click(point);
    await expect(game.moves).toHaveCount(moves + 2);
    if ((await game.status.innerText()).startsWith("Black wins")) break;
    expect(await winsIn(page)).toBeLessThan(before);
  }
  await expect(game.status).toContainText("completed the line");
});

test("the proof is fetched only for a game that needs it, and the AI plays on without it", async ({
  game,
  page,
}) => {
  let requests = 0;
  await page.route("**/*.proof", (route) => route.abort() && requests++);
  await game.open({ moves: "H8", settings: { thinkTimeMs: 100 } });
  await expect(game.moves).toHaveCount(2);
  expect(requests).toBe(0);

  await game.newGame(["White"]);
  await expect(game.status).toContainText("Black played");
  await expect(game.status).not.toContainText("proven");
  expect(requests).toBeGreaterThan(0);
});
