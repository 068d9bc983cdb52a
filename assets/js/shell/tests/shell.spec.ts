import { expect, test } from "#tests/browser/support/game-page.js";

test("a reload stays in each activity, and Back returns through them", async ({ game, page }) => {
  await game.open();
  const names = await page.getByRole("navigation").getByRole("link").allTextContents();
  const current = page.locator("#menu [aria-current]");
  expect(names.length).toBeGreaterThan(3);
  for (const name of names.slice(1)) {
    await game.go(name);
    await page.reload();
    await expect(current).toHaveText(name);
  }
  for (const name of names.slice(0, -1).reverse()) {
    await page.goBack();
    await expect(current).toHaveText(name);
  }
});

test("an address that leads nowhere opens an activity that works", async ({ game, page }) => {
  await game.open();
  for (const address of ["#nothing", "#review", "#set-up", "#try-again"]) {
    await page.goto(address);
    await expect(page.locator("#menu [aria-current]")).toBeVisible();
    await expect(game.status).toContainText(/move/);
  }
});

test("sound is off until it is switched on", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await game.open({ mode: "twoPlayers", moves: "" });
  await game.click("H8");
  await game.openTab("Settings");
  await page.getByLabel("Sound").check();
  await game.click("H9");
  expect(await page.evaluate(() => window.tones)).toBe(1);
});

test("another number of threads moves the search to a new pool", async ({ game, page }) => {
  await game.open({ moves: "B2 N14 H8", settings: { thinkTimeMs: 60_000, workers: 2 } });
  await expect.poll(() => page.workers().length).toBe(2);
  await game.openTab("Settings");
  await page.getByLabel("Engine threads").selectOption("1");
  await expect.poll(() => page.workers().length).toBe(1);
  await game.press("Move now");
  await expect(game.moves).toHaveCount(4);
});
