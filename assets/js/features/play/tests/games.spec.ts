import { expect, test } from "#tests/browser/support/game-page.js";
import { watchWorkers } from "#tests/browser/support/idle.js";

const HOSTS = {
  "with isolation": { isolated: true, options: {} },
  "without isolation, under a sub-path": {
    isolated: false,
    options: { baseURL: process.env.GOMOKU_STATIC_URL },
  },
};
const RESULT = /(Black|White) wins|Draw/;
// So quiet that no search of it ends by itself within a test. Two workers share it on any machine.
const LONG_SEARCH = { moves: "B2 N14 H8", settings: { thinkTimeMs: 60_000, workers: 2 } };

async function searchIsUnderWay({ page, status }) {
  await expect(status).toContainText("White is thinking");
  await expect(page.locator("#legend")).toContainText("White’s options");
}

for (const [host, { isolated, options }] of Object.entries(HOSTS)) {
  test.describe(host, () => {
    test.use(options);
    test.afterEach(async ({ page }) => {
      expect(await page.evaluate(() => crossOriginIsolated)).toBe(isolated);
    });

    test("the AI beats a human who only plays in corners", async ({ game, page }) => {
      await game.open({ settings: { thinkTimeMs: 100 } });
      const scattered = "A1 O15 A15 O1 A4 O12 A12 O4 D1 L15 D15 L1 A8 O8 H1 H15".split(" ");
      for (const point of scattered) {
        const played = await game.played();
        if (played.includes(point)) continue;
        await game.click(point);
        await expect(game.moves).toHaveCount(played.length + 2);
        if (RESULT.test(await game.status.innerText())) break;
      }
      await expect(game.status).toContainText("White wins");
      await expect(page.locator("#search-log tbody tr")).toHaveCount(
        (await game.played()).length / 2,
      );
      // The level plays at random, so its last four may have been one that could be blocked.
      const rows = page.locator("#search-log tbody tr");
      await expect(rows.nth(1)).toContainText(/White (wins in \d+|\d+%)/);
    });

    test("two players play to a five, which Undo takes back", async ({ game }) => {
      await game.open();
      await game.newGame(["Two players"]);
      await game.click("D8 D9 E8 E9 F8 F9 G8 G9 H8");
      await expect(game.status).toContainText("Black wins");
      await expect(game.status).toContainText("D8–H8");
      expect(await game.paintAt("E8", 0)).toBe("red");

      await game.click("H9");
      await game.button("Undo").click();
      await expect(game.status).toContainText("Black to move");
      await expect(game.moves).toHaveCount(8);
    });

    test("AI vs AI pauses, steps, and plays to the end at speed", async ({ game, page }) => {
      await game.open({ ...LONG_SEARCH, mode: "aiVsAi", size: 9, moves: "A1 I9 A9" });
      await game.button("Play").click();
      await searchIsUnderWay(game);
      await game.press("Pause");
      await expect(game.status).toContainText("Paused");

      await game.openTab("Settings");
      await page.getByLabel("Think time").selectOption("0.5 s");
      await game.button("Step").click();
      await expect(game.moves).toHaveCount(4);
      await expect(game.status).toContainText("Paused");

      await game.openTab("Match");
      await page.getByLabel("Speed").selectOption("25");
      await game.button("Play").click();
      await expect(game.status).toContainText(RESULT, { timeout: 90_000 });
      await expect(game.button("Play")).toBeDisabled();
    });

    test("Undo ends the search", async ({ game, page }) => {
      const workersIdle = await watchWorkers(page);
      await game.open(LONG_SEARCH);
      await searchIsUnderWay(game);
      await game.button("Undo").click();
      await workersIdle();
      await expect(game.status).toContainText("Your move");
      await expect(page.locator("#legend")).toBeEmpty();
      expect(await game.played()).toEqual(["B2", "N14"]);
    });

    test("New game ends the search, and the next game's AI plays", async ({ game, page }) => {
      const workersIdle = await watchWorkers(page);
      await game.open(LONG_SEARCH);
      await searchIsUnderWay(game);
      await game.newGame([]);
      await workersIdle();
      await expect(game.status).toContainText("Your move");
      await expect(game.moves).toHaveCount(0);

      await game.openTab("Settings");
      await page.getByLabel("Think time").selectOption("0.1 s");
      await game.newGame(["White"]);
      await expect(game.status).toContainText("Black played");
      await expect(game.status).toContainText("Your move");
    });

    test("Move now makes the AI move at once", async ({ game, page }) => {
      const workersIdle = await watchWorkers(page);
      await game.open(LONG_SEARCH);
      await searchIsUnderWay(game);
      await game.button("Move now").click();
      await expect(game.moves).toHaveCount(4);
      await workersIdle();
      await expect(game.button("Move now")).toBeHidden();
    });
  });
}
