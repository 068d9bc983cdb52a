// What the page shows of the engine's thinking.
import { expect, test } from "#tests/browser/support/game-page.js";

const OFF_BOOK = "H8 J9 E10";
const legend = (page) => page.locator("#legend");

test("the first game shows what the AI weighed, from the book and after it", async ({
  game,
  page,
}) => {
  await game.open();
  await game.click("H8");
  await expect(legend(page)).toContainText("White weighed for move 2");
  expect(await game.tiles()).not.toEqual([]);
  await game.press("Undo");
  await expect(legend(page)).toBeEmpty();

  await game.click("B2");
  await expect(legend(page)).toContainText("White weighed for move 2");
  await expect(page.locator("#stat-nodes")).toHaveText(/\d/);
  expect((await game.tiles()).length).toBeGreaterThan(3);
});

test("at full strength the heatmap and figures are live, and then stay", async ({ game, page }) => {
  await game.open({ moves: OFF_BOOK, settings: { thinkTimeMs: 60_000 } });
  await expect(legend(page)).toContainText("White’s options for move 4");
  await expect(page.locator("#outlook")).toHaveText(/^(Black|White) \d+%$/);
  await expect(page.locator("#stat-line")).toHaveText(/^[A-O]\d+/);
  expect(await game.tiles()).not.toEqual([]);

  await game.button("Move now").click();
  await expect(legend(page)).toContainText("White weighed for move 4");
  expect(await game.tiles()).not.toEqual([]);

  await game.openTab("Settings");
  await page.getByLabel("Heatmap").uncheck();
  await expect(legend(page)).toBeHidden();
  expect(await game.tiles()).toEqual([]);
});

test("a forced reply does not use the think time, and shows no raw score", async ({
  game,
  page,
}) => {
  await game.open({ moves: "D8 C8 E8 A1 F8 O1 G8", settings: { thinkTimeMs: 60_000 } });
  await expect(game.status).toContainText("White played H8");
  await expect(legend(page)).toContainText("White weighed for move 8");
  await expect(page.locator("#engine-panel")).not.toContainText(/[+−-]\d|–/);
});

test("Pause and Step leave the heatmap and figures of the position on show", async ({
  game,
  page,
}) => {
  await game.open({ mode: "aiVsAi", moves: OFF_BOOK, level: 4 });
  await game.openTab("Engine");
  for (const [side, number] of [
    ["White", 4],
    ["Black", 5],
  ]) {
    await game.press("Step");
    await expect(legend(page)).toContainText(`${side} weighed for move ${number}`);
    await expect(page.locator("#stat-move")).toHaveText(`${side}’s move ${number}`);
  }
  await game.press("Play");
  await expect(game.moves).not.toHaveCount(5);
  await game.press("Pause");
  await expect(legend(page)).toContainText(`weighed for move ${await game.moves.count()}`);
  expect(await game.tiles()).not.toEqual([]);
});

test("the outlook against a weak level comes from a proper search", async ({ game, page }) => {
  const analysis = { winChance: 0.89, score: 360, depth: 4, nodes: 600, nps: 1, timeMs: 9 };
  await game.open({ moves: "H8 G11 I8 I11 G8 J8 H7 H10", level: 4 });
  await page.evaluate((figures) => {
    const stored = JSON.parse(sessionStorage["gomoku.game"]);
    const last = stored.data.moves.at(-1);
    last.analysis = { ...figures, line: [last.point], candidates: [] };
    sessionStorage["gomoku.game"] = JSON.stringify(stored);
  }, analysis);
  await game.reload();
  await expect(page.locator("#outlook")).toHaveText(/^Black [7-9]\d%$/);
  await expect(page.locator(".outlook small")).toHaveText("at level 4");
  await expect(page.locator("#search-log")).toContainText("Black wins in");
  await expect(page.locator("main")).not.toContainText("White 89%");

  await game.more("Analyse");
  await expect(page.locator("#outlook")).toHaveText(/^Black wins in \d+$/);
  await expect(page.locator(".outlook small")).toHaveText("engine’s view");
});

test("Focus hides the bar, the heatmap and the figures, and two players start with it", async ({
  game,
  page,
}) => {
  const focus = page.getByLabel("Focus");
  await game.open({ moves: OFF_BOOK, level: 4 });
  await expect(legend(page)).toContainText("weighed");
  await focus.check();
  await game.reload();
  for (const spoiler of ["#win-bar", "#legend", "#engine-tab", ".chance", ".tactic"]) {
    await expect(page.locator(spoiler)).toBeHidden();
  }
  expect(await game.tiles()).toEqual([]);

  await focus.uncheck();
  await game.newGame(["Two players"]);
  await expect(focus).toBeChecked();
  await game.click("H8");
  await focus.uncheck();
  await expect(page.locator("#outlook")).toHaveText(/^Black \d+%$/);
  await game.newGame(["You vs AI"]);
  await expect(focus).not.toBeChecked();
});

test("a row of the Engine tab keeps the focus when the AI moves", async ({ game, page }) => {
  await game.open({ mode: "aiVsAi", moves: OFF_BOOK, level: 2 });
  await game.openTab("Engine");
  await game.press("Play");
  const row = page.locator("#search-log").getByRole("button", { name: /^4\./ });
  await row.focus();
  await expect(game.moves).toHaveCount((await game.moves.count()) + 2);
  await expect(row).toBeFocused();
});

test("two AIs play a series from an even opening, with a score and a graph", async ({
  game,
  page,
}) => {
  await game.open({ settings: { speed: 25, thinkTimeMs: 500 } });
  await expect(page.locator("#white-player")).toContainText("Club");
  await game.newGame(["AI vs AI", "Renju"], 11, {
    "Black’s level": "1 · Novice",
    "White’s level": "8 · Full power",
    "White’s style": "Territorial",
    Series: "2 games",
  });
  await expect(page.locator("#black-player")).toContainText("Novice");
  await expect(game.moves.nth(2)).toBeAttached();
  const opening = (await game.played()).slice(0, 3);
  await expect(page.locator("#series")).toContainText(/0 – 2.*Game 2 of 2/, { timeout: 90_000 });
  await expect(page.locator("#black-player")).toContainText("AI 2");
  expect((await game.played()).slice(0, 3)).toEqual(opening);
  const corners = async () =>
    (await page.locator("polygon").getAttribute("points")).split(" ").length;
  await expect.poll(corners).toBe((await game.moves.count()) + 2);
  await game.reload();
  await expect(page.locator("#series")).toContainText("0 – 2");
});

test("two AIs can open with Swap2", async ({ game }) => {
  await game.open({ settings: { speed: 25 } });
  await game.newGame(["AI vs AI"], 15, { Opening: "Swap2" });
  await expect(game.moves.nth(7)).toBeAttached();
});

for (const rule of ["freestyle", "standard", "renju"]) {
  test(`the ${rule} book answers at once, and says so`, async ({ game, page }) => {
    await game.open({ rule, moves: "H8", settings: { thinkTimeMs: 60_000 } });
    await expect(game.moves).toHaveCount(2);
    await expect(page.locator("#stat-move")).toContainText("From the opening book");
  });
}

const FAULTS = {
  "a missing manifest": ["**/manifest.json", (route) => route.fulfill({ status: 404 })],
  "a damaged book": ["**/runs/*", (route) => route.fulfill({ body: '{"format":"gomoku-book",' })],
  "a stalled book": ["**/runs/*", () => {}],
};
for (const [name, [url, handler]] of Object.entries(FAULTS)) {
  test(`${name} gives a quiet notice and a searched move, and is tried again`, async ({
    game,
    page,
  }) => {
    await page.clock.install();
    await page.route(url, handler);
    await game.open({ moves: "H8", settings: { thinkTimeMs: 100 } });
    await expect(game.moves).toHaveCount(2);
    await expect(page.locator("#stat-nodes")).toHaveText(/\d/);
    await page.clock.fastForward(15_000);
    await expect(page.getByText("No opening book")).toBeVisible();
    await expect(page.getByRole("alert")).toBeEmpty();

    await page.unroute(url);
    const fetched = page.waitForResponse("**/runs/*");
    await game.press("Undo");
    await (await fetched).finished();
    await game.click("H8");
    await expect(page.locator("#stat-move")).toContainText("From the opening book");
  });
}

test("every row of the Engine tab has its outlook again after a reload", async ({ game, page }) => {
  await game.open({ moves: OFF_BOOK, level: 4 });
  await expect(game.moves).toHaveCount(4);
  await game.click("A1");
  await expect(game.moves).toHaveCount(6);
  await game.reload();
  await expect(page.locator("#search-log td:first-of-type")).toHaveText([
    /Black|White/,
    /Black|White/,
  ]);
});
