import { expect } from "@playwright/test";
import { test } from "./support/game-page.js";

const AROUND_H8 = [..."EFGHIJK"].flatMap((col) => [5, 6, 7, 8, 9, 10, 11].map((row) => col + row));
// Black's I8 makes a four and an open three.
const FOUR_THREE = { mode: "twoPlayers", moves: "F8 E8 G8 A1 H8 O1 I9 A15 I10 O15" };

async function hasHeatmap(game) {
  const paints = await Promise.all(AROUND_H8.map((point) => game.paintAt(point)));
  return paints.includes("green");
}

test("the heatmap and the stats are live, and belong to their position", async ({ game, page }) => {
  await game.open({ moves: "H8 J9 E10", settings: { thinkTimeMs: 60_000 } });
  await expect(page.getByText("White’s options")).toBeVisible();
  await expect(page.locator("#outlook")).toHaveText(/^(Black|White) \d+%$/);
  await expect(page.locator("#stat-line")).toHaveText(/^[A-O]\d+/);
  await expect(page.locator("#stat-score")).toHaveText(/\d for White$/);
  expect(await hasHeatmap(game)).toBe(true);

  await game.button("Stop").click();
  await expect(game.status).toContainText("Your move");
  expect(await hasHeatmap(game)).toBe(false);

  await page.locator("#search-log").getByRole("button").click();
  await expect(game.status).toContainText("Move 3 of 4");
  expect(await hasHeatmap(game)).toBe(true);

  await game.openTab("Settings");
  await page.getByLabel("Heatmap").uncheck();
  await expect(page.getByText("White’s options")).toBeHidden();
  expect(await hasHeatmap(game)).toBe(false);
});

test("a forced reply does not use the think time", async ({ game }) => {
  await game.open({ moves: "D8 C8 E8 A1 F8 O1 G8", settings: { thinkTimeMs: 60_000 } });
  await expect(game.status).toContainText("White played H8");
});

test("a forced win is shown as stones, and not played", async ({ game }) => {
  await game.open(FOUR_THREE);
  await game.button("Find a forced win").click();
  await expect(game.status).toContainText("Black has a forced win");
  const [first, second] = (await game.page.locator("#detail").innerText()).split(" ");
  expect([await game.paintAt(first, 0.22), await game.paintAt(second, 0.22)]).toEqual([
    "black",
    "white",
  ]);
  await expect(game.moves).toHaveCount(10);

  await game.button("Hide the line").click();
  await expect(game.status).toContainText("Black to move");
  expect(await game.paintAt(first)).toBe("nothing");
});

test("a position without a forced win says so", async ({ game }) => {
  await game.open({ mode: "twoPlayers", moves: "A1 O15" });
  await game.button("Find a forced win").click();
  await expect(game.status).toContainText("No forced win for Black");
});

test("the search for a forced win can be cancelled, and run again", async ({ game, context }) => {
  // With the workers held back, the search lasts as long as the test needs.
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await context.route("**/engine/worker.js", (route) => held.then(() => route.continue()));
  await game.open(FOUR_THREE);
  await game.button("Find a forced win").click();
  await expect(game.status).toContainText("Looking for a forced win");
  await game.button("Cancel the search").click();
  await expect(game.status).toContainText("Black to move");

  release();
  await game.button("Find a forced win").click();
  await expect(game.status).toContainText("Black has a forced win");
});
