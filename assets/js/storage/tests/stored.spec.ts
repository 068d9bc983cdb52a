import { expect, test } from "#tests/browser/support/game-page.js";

test("a reload restores the game, its searches and the settings", async ({ game, page }) => {
  await game.open();
  await game.openTab("Settings");
  await expect(page.getByLabel("Think time")).toHaveValue("5000");
  await page.getByLabel("Think time").selectOption("0.1 s");
  await page.getByLabel("Theme").selectOption("Dark");
  await game.newGame(["Renju"], 13);
  await game.click("G7");
  await expect(game.moves).toHaveCount(2);
  await game.page.locator("#language").selectOption("zh-Hans");
  const played = await game.played();

  await page.reload();
  await expect(game.status).toContainText("轮到你了");
  await expect(page.getByRole("banner")).toContainText("连珠 · 13×13");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(page.locator("#search-log tbody tr")).toHaveCount(1);
  expect(await game.played()).toEqual(played);
});

test("a newer version's game is kept, and play goes on beside it", async ({ game, page }) => {
  const newer = '{"version":99,"data":"unknown"}';
  await game.open();
  await page.evaluate((text) => localStorage.setItem("gomoku.game", text), newer);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("kept untouched");
  await game.newGame(["Two players"]);
  await game.loaded();
  await game.click("H8");

  await page.reload();
  await expect(game.status).toContainText("Black played H8");
  expect(await page.evaluate(() => localStorage.getItem("gomoku.game"))).toBe(newer);
});

test("blocked storage is announced, and play goes on", async ({ game, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  });
  await game.open();
  await expect(page.getByRole("alert")).toContainText("not saving");
  await game.button("Got it").click();
  await game.newGame(["Two players"]);
  await game.click("H8");
  await expect(game.status).toContainText("Black played H8");
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("each tab keeps its own game through a reload, and a new tab takes the latest", async ({
  game,
}) => {
  await game.open();
  await game.newGame(["Two players"], 15, { Clock: "5 min + 3 s" });
  await game.click("H8");
  const other = await game.openAnother();
  await other.newGame([], 15, { Clock: "None" });
  await other.click("C3 D4");
  // The first tab's clock goes on after the second tab's last move.
  const clock = game.page.locator("#white-clock");
  await expect(clock).not.toHaveText(await clock.innerText());

  await other.reload();
  await game.reload();
  expect([await game.played(), await other.played()]).toEqual([["H8"], ["C3", "D4"]]);
  expect(await (await game.openAnother()).played()).toEqual(["C3", "D4"]);
});

test("settings that two tabs change both hold", async ({ game, page }) => {
  await game.open();
  const other = await game.openAnother();
  await game.openTab("Settings");
  await page.getByLabel("Theme").selectOption("Dark");
  await other.page.locator("#language").selectOption("zh-Hans");
  for (const tab of [game, other]) {
    await tab.reload();
    await expect(tab.page.locator("html")).toHaveCSS("color-scheme", "dark");
    await expect(tab.status).toContainText("轮到你了");
  }
});
