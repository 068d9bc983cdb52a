// The assembled site, on a plain file server and under a sub-path.
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./support/deployment.js";
import { GamePage } from "./support/game-page.js";
import { OtherGamePage } from "./support/other-game-page.js";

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
  const isStored = (name) =>
    page.evaluate(async (path) => Boolean(await caches.match(path)), `assets/wasm/${name}`);
  const networks = readdirSync(host.file("assets/wasm/networks"));
  expect(networks).toContain("standard.bin");
  for (const name of networks) expect(await isStored(`networks/${name}`), name).toBe(true);
  expect(await isStored("gomoku_ai_bg.wasm")).toBe(false);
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
  await expect(game.status).toContainText(/to move and (win|defend)/);
  await game.go("Library");
  await expect(page.locator(".saved-game")).toHaveCount(1);
});

test.describe(() => {
  test.use({ locale: "ja" });

  test("the language of a first visit works offline too, and no other is stored", async ({
    page,
    host,
  }) => {
    await visit(page, host);
    const stored = (tag) =>
      page.evaluate(
        async (name) => Boolean(await caches.match(name)),
        `assets/js/dist/languages/${tag}.json`,
      );
    await expect.poll(() => stored("ja")).toBe(true);
    expect(await stored("ko")).toBe(false);
    host.stop();
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  });
});

test("the documented pool searches on the published site", async ({ page, host }) => {
  await visit(page, host);
  const depth = await page.evaluate(async () => {
    const { loadEngine } = await import("./assets/js/engine/load.js");
    const { Pool } = await import("./assets/js/engine/pool.js");
    const pool = new Pool((await loadEngine()).module, { workers: 1 });
    const cells = new Int8Array(225);
    [cells[16], cells[208]] = [1, -1];
    const request = { cells, isBlackTurn: true, rule: "freestyle", timeMs: 3_600_000, maxDepth: 3 };
    return (await pool.search(request)).depth;
  });
  expect(depth).toBe(3);
});

test("a proof is stored only once it is needed", async ({ page, host }) => {
  await visit(page, host);
  const name = "assets/opening-book/proofs/standard.proof";
  expect(await page.evaluate(async (name) => Boolean(await caches.match(name)), name)).toBe(false);
  const length = () =>
    page.evaluate(async (name) => (await (await fetch(name)).arrayBuffer()).byteLength, name);
  const { size } = statSync(host.file(name));
  expect(await length()).toBe(size);
  host.stop();
  expect(await length()).toBe(size);
});

test("another game works offline once it has been opened", async ({ page, host }) => {
  await visit(page, { url: `${host.url}#go` });
  const stored = (name) =>
    page.evaluate(async (name) => Boolean(await caches.match(name)), `assets/${name}`);
  await expect.poll(() => stored("js/dist/games/go/worker.js")).toBe(true);
  expect(await stored("wasm/chess_ai_bg.wasm")).toBe(false);
  host.stop();
  const go = new OtherGamePage(page, "go");
  await go.reload();
  await go.click("E5");
  await expect(go.status).toContainText("White played");
});

test("a deployment in mid-game waits for the player and the other tabs, and each keeps its game", async ({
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
  const played = await game.played();

  const other = new GamePage(await context.newPage());
  await other.page.goto(host.url);
  await other.loaded();
  await expect(other.page).toHaveTitle("Old");
  await other.newGame(["Two players"]);
  await other.click("C3 D4 E5");
  await game.button("Update").click();
  await expect(page.getByRole("alert")).toContainText("Close the game’s other tabs");
  // The other tab leaves the site, and so holds the old version no longer.
  await other.page.goto("about:blank");
  await expect(async () => {
    if ((await page.title()) === "Old")
      await game.button("Update").press("Enter", { timeout: 1000 });
    await expect(page).toHaveTitle("New", { timeout: 3000 });
  }).toPass();
  await expect.poll(() => game.played()).toEqual(played);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);

  await other.page.goBack();
  await expect(other.page).toHaveTitle("New");
  await expect.poll(() => other.played()).toEqual(["C3", "D4", "E5"]);
});

test("a deployment with one file of another version is not taken", async ({ page, host }) => {
  const game = await visit(page, host);
  host.deploy("New");
  writeFileSync(host.file("assets/wasm/gomoku_ai_bare.wasm"), "stale");
  await lookForUpdate(page);
  await page.reload();
  await game.loaded();
  await expect(page).toHaveTitle("Old");
  await expect(page.getByRole("alert")).toBeEmpty();
});
