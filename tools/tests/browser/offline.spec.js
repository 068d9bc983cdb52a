// The assembled site, on a plain file server and under a sub-path.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { GamePage } from "./support/game-page.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const EXPORT =
  "import sys; from pathlib import Path; from tools.build import site; site.export(*map(Path, sys.argv[1:]))";

const test = base.extend({
  serviceWorkers: "allow",
  /** `deploy(title)` publishes a version whose page has that title, and `stop()` takes the host away. */
  host: async ({ browserName: _ }, use) => {
    const scratch = mkdtempSync(join(tmpdir(), "gomoku-"));
    let folder;
    function deploy(title) {
      const source = join(scratch, "source");
      for (const name of ["index.html", "coi-serviceworker.js", "assets"]) {
        cpSync(join(ROOT, name), join(source, name), { recursive: true });
      }
      const words = join(source, "assets/js/i18n/en.js");
      writeFileSync(
        words,
        readFileSync(words, "utf8").replace('title: "Gomoku"', `title: "${title}"`),
      );
      folder = join(scratch, title);
      execFileSync("python3", ["-c", EXPORT, source, folder], { cwd: ROOT });
    }
    const server = createServer(({ url }, response) => {
      const name = url.replace("/sub/", "") || "index.html";
      try {
        const body = readFileSync(join(folder, name));
        response
          .writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" })
          .end(body);
      } catch {
        response.writeHead(404).end();
      }
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const stop = () => server.close().closeAllConnections();
    deploy("Old");
    await use({
      url: `http://127.0.0.1:${server.address().port}/sub/`,
      deploy,
      stop,
      file: (name) => join(folder, name),
    });
    stop();
    rmSync(scratch, { recursive: true });
  },
});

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
