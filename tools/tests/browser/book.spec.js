import { expect } from "@playwright/test";
import { DESKTOP, PHONE, test } from "./support/game-page.js";

for (const rule of ["freestyle", "standard", "renju"]) {
  test(`the ${rule} book answers at once, and is marked in the stats`, async ({ game, page }) => {
    await game.open({ rule, moves: "H8 G7 G9", settings: { thinkTimeMs: 60_000 } });
    await expect(game.moves).toHaveCount(4);
    await expect(page.locator("#stat-nodes")).toHaveText("Book");
    await expect(page.getByRole("banner")).toContainText("Hogetsu (I7)");
  });
}

const FAULTS = {
  "a missing manifest": ["**/manifest.json", (route) => route.fulfill({ status: 404 })],
  "a damaged book": ["**/runs/*", (route) => route.fulfill({ body: '{"format":"gomoku-book",' })],
  "a stalled book": ["**/runs/*", () => {}],
};
for (const [name, [url, handler]] of Object.entries(FAULTS)) {
  test(`${name} gives a quiet notice and a searched move`, async ({ game, page }) => {
    await page.clock.install();
    await page.route(url, handler);
    await game.open({ moves: "H8", settings: { thinkTimeMs: 100 } });
    await expect(game.moves).toHaveCount(2);
    await expect(page.locator("#stat-nodes")).toHaveText(/\d/);
    await page.clock.fastForward(15_000);
    await expect(page.getByText("No opening book")).toBeVisible();
    await expect(page.getByRole("alert")).toBeEmpty();
  });
}

for (const [name, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test.describe(name, () => {
    test.use(screen);

    test("the explorer names openings, shows the book's moves, and plays from here", async ({
      game,
      page,
    }) => {
      await game.open();
      await game.go("Openings");
      await game.play("H8 G8 G7");
      await expect(game.status).toContainText("Kagetsu (D4)");

      await game.openTab("Openings");
      await page.getByLabel("Rule").locator("visible=true").selectOption("Renju");
      await page.getByLabel("Standard opening").selectOption("Suisei (I13)");
      expect(await game.played()).toEqual(["H8", "I9", "F6"]);
      const best = page.locator("#book-moves button").first();
      await expect(best).toContainText(/(Black|White) \d+%/);
      const point = await best.locator("b").innerText();
      expect(await game.paintAt(point, 0.33)).toBe("green");
      await game.expectAccessible();
      await best.click();

      await game.closeSheet();
      await game.button("Play from here").click();
      await game.button("Start").click();
      await expect(game.status).toContainText("Your move");
      await expect(page.getByRole("banner")).toContainText("Renju");
      expect(await game.played()).toEqual(["H8", "I9", "F6", point]);
    });
  });
}
