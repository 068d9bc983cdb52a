// What players stored with each release still opens whole. The public data has a folder for each
// release. tools/cli/tests/binaries/released.rs opens its other files, and checks that none is missed.
/** @import { Page } from "@playwright/test" */
/** @import { GamePage } from "./support/game-page.js" */
/** @import { Game } from "../../../assets/js/game/game.ts" */
/** @import { Readable as Stored } from "../../../assets/js/storage/library/record.ts" */
import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { dataPath, NEEDS_DATA } from "../public-data.js";
import { test } from "./support/game-page.js";

test.skip(Boolean(NEEDS_DATA.skip), NEEDS_DATA.skip || undefined);

/** Without the data, one stand-in lets the tests be listed as skipped. */
const RELEASES = NEEDS_DATA.skip ? ["each release"] : readdirSync(dataPath("released"));
const WINS = { black: "Black wins", white: "White wins" };

/** @type {(point: number, size: number) => string} */
const pointName = (point, size) =>
  String.fromCharCode(65 + (point % size)) + (size - Math.floor(point / size));

/** @type {(path: string) => any} */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/**
 * Fills the site's storage as the release left it, before any of the game's code has run.
 * @param {Page} page
 * @param {{ localStorage: Record<string, string>, games: Stored[] }} stored
 */
async function fillStorage(page, stored) {
  await page.goto("assets/js/offline.js");
  await page.evaluate(async ({ localStorage: items, games }) => {
    for (const [key, text] of Object.entries(items)) localStorage.setItem(key, text);
    const request = indexedDB.open("gomoku");
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("games", { keyPath: "id" });
      for (const record of games) store.add(record);
    };
    await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
    request.result.close();
  }, stored);
}

/**
 * Checks that the page shows the moves of `saved`, with their searches, comments and variations.
 * @param {GamePage} game
 * @param {Game} saved
 */
async function expectShown(game, { rule, size, moves, tree }) {
  const { page } = game;
  await expect.poll(() => game.played()).toEqual(moves.map(({ point }) => pointName(point, size)));
  await expect(page.getByRole("banner")).toContainText(`${rule} · ${size}×${size}`, {
    ignoreCase: true,
  });
  const searched = moves.filter(({ analysis }) => analysis);
  await expect(page.locator("#search-log tbody tr")).toHaveCount(searched.length);
  if (!tree) return;

  let node = 0;
  const [comments, variations] = [[], []];
  for (const { point } of moves) {
    const children = tree.filter((child, index) => index > 0 && child.parent === node);
    const played = children.find((child) => child.point === point);
    const others = children.filter((child) => child !== played);
    if (played.comment) comments.push(played.comment);
    variations.push(...others.map((other) => pointName(other.point, size)));
    node = tree.indexOf(played);
  }
  await expect(page.locator("#move-list .comment")).toHaveText(comments);
  await expect(page.locator("#move-list .variation")).toContainText(variations);
}

/**
 * Checks that the library lists exactly `records`, and opens each of them.
 * @param {GamePage} game
 * @param {Stored[]} records
 */
async function expectLibrary(game, records) {
  const { page } = game;
  const rows = page.locator(".saved-game");
  expect(records.length).toBeGreaterThan(0);
  for (const { id, name, summary, text } of records) {
    await game.go("Library");
    await expect(rows).toHaveCount(records.length);
    await rows.filter({ hasText: name }).click();
    const { data } = JSON.parse(text);
    await expectShown(game, data);
    if (summary.result) await expect(game.status).toContainText(WINS[summary.result]);
    // The page saves the game that it has opened, which shows the fields that it does not draw.
    const key = data.tree ? "gomoku.analysis" : "gomoku.game";
    const savedAgain = () => page.evaluate((key) => JSON.parse(sessionStorage[key]).data, key);
    await expect.poll(savedAgain).toMatchObject({ ...data, id });
  }
  await expect(page.getByRole("alert")).toBeEmpty();
}

for (const release of RELEASES) {
  const path = (name) => dataPath(`released/${release}/${name}`);

  test(`the game, study, settings and puzzles of ${release} are restored`, async ({
    game,
    page,
  }) => {
    const stored = readJson(path("browser.json"));
    await fillStorage(page, stored);
    const {
      "gomoku.game": current,
      "gomoku.analysis": study,
      "gomoku.settings": settings,
      "gomoku.puzzles": puzzles,
      ...untested
    } = Object.fromEntries(
      Object.entries(stored.localStorage).map(([key, text]) => [key, JSON.parse(text).data]),
    );
    expect([Object.keys(stored), untested]).toEqual([["localStorage", "games"], {}]);

    await game.open();
    await expectShown(game, current);
    await expect(page.locator("html")).toHaveCSS("color-scheme", settings.theme);
    await game.openTab("Settings");
    await expect(page.getByLabel("Think time")).toHaveValue(String(settings.thinkTimeMs));
    // Changing one setting makes the page write all those that it holds.
    await page.getByLabel("Sound").setChecked(!settings.sound);
    const rewritten = await page.evaluate(() => JSON.parse(localStorage["gomoku.settings"]).data);
    expect(rewritten).toMatchObject({ ...settings, sound: !settings.sound });

    await game.go("Analysis");
    await expectShown(game, study);
    await game.openTab("Moves");
    await page.keyboard.press("Home");
    await expect(page.locator("#comment")).toHaveValue(study.tree[0].comment);

    await game.go("Puzzles");
    const solved = Object.keys(puzzles.solved).length;
    await expect(page.locator(".puzzle-figures")).toContainText(`Solved${solved}Streak`);
    await expect(page.getByRole("alert")).toBeEmpty();
  });

  test(`every game in the library of ${release} opens`, async ({ game, page }) => {
    const stored = readJson(path("browser.json"));
    await fillStorage(page, stored);
    await game.open();
    await expectLibrary(game, stored.games);
  });

  test(`every game in the backup of ${release} opens`, async ({ game, page }) => {
    const backup = path("gomoku-library.json");
    const { games } = readJson(backup);
    await game.open();
    await page.locator("#file-chooser").setInputFiles(backup);
    const notice = page.getByRole("alert");
    await expect(notice).toContainText(`${games.length} games were added from the backup.`);
    await game.press("Got it");
    await expectLibrary(game, games);
  });

  test(`the AI plays from the book that the manifest of ${release} names`, async ({
    game,
    page,
  }) => {
    await page.route("**/opening-book/**", (route) =>
      route.fulfill({ path: path(`book/${route.request().url().split("/opening-book/")[1]}`) }),
    );
    const { entries } = readJson(path(`book/${readJson(path("book/manifest.json")).active}`));
    const [, , , depth] = entries.find(([key]) => key === "h8");
    await game.open({ moves: "H8", settings: { thinkTimeMs: 60_000 } });
    await expect(game.moves).toHaveCount(2);
    await expect(page.locator("#stat-move")).toContainText("From the opening book");
    const { moves } = await page.evaluate(() => JSON.parse(sessionStorage["gomoku.game"]).data);
    expect(moves[1].analysis.depth).toBe(depth);
  });
}
