// The assembled site, on a plain file server and under a sub-path.
import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./support/deployment.js";
import { GamePage } from "./support/game-page.js";

test.use({ serviceWorkers: "allow" });

async function visit(page, { url }) {
  await page.goto(url, { waitUntil: "commit" });
  const isCached = () =>
    page.evaluate(
      async () => crossOriginIsolated && Boolean(await caches.match("coi-serviceworker.js?whole")),
    );
  await expect.poll(() => isCached().catch(() => false)).toBe(true);
  const game = new GamePage(page);
  await game.loaded();
  return game;
}

/** Resolves once a new worker has been installed or refused. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing)
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  });

test("after one visit, everything works with the host gone", async ({ page, host }) => {
  const game = await visit(page, host);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  host.stop();
  await page.reload();
  await game.loaded();
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  await game.newGame(["Renju"]);
  await game.click("A1");
  await expect(game.status).toContainText("White played");
  await game.go("Openings");
  await expect(page.locator("#book-moves button")).toContainText("H8");
  await game.go("Puzzles");
  await expect(game.status).toContainText("to move and win");
});

test("a deployment in mid-game waits for the player, and for the other tabs", async ({
  page,
  host,
  context,
}) => {
  const game = await visit(page, host);
  await game.click("H8");
  await expect(game.moves).toHaveCount(2);
  host.deploy("New");
  await lookForUpdate(page);
  await expect(page.getByRole("alert")).toContainText("A new version is ready");
  await game.click("A1");
  await expect(game.moves).toHaveCount(4);

  const other = await context.newPage();
  await other.goto(host.url);
  await expect(other).toHaveTitle("Old");
  await game.button("Update").click();
  await expect(page.getByRole("alert")).toContainText("Close the game’s other tabs");
  await other.close();
  await expect(async () => {
    if ((await page.title()) === "Old") await game.button("Update").click({ timeout: 1000 });
    await expect(page).toHaveTitle("New", { timeout: 3000 });
  }).toPass();
  await expect(game.moves).toHaveCount(4);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a deployment with one file of another version is not taken", async ({ page, host }) => {
  const game = await visit(page, host);
  host.deploy("New");
  writeFileSync(host.file("assets/wasm/gomoku_ai_bg.wasm"), "stale");
  await lookForUpdate(page);
  await page.reload();
  await game.loaded();
  await expect(page).toHaveTitle("Old");
  await expect(page.getByRole("alert")).toBeEmpty();
});
