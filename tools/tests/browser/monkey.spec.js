// A seeded random run in two tabs. GOMOKU_SEED gives it another seed.
import { LANGUAGES } from "../../../assets/js/i18n/language.ts";
import { fiddle } from "./support/fiddle.js";
import { expect, test } from "./support/game-page.js";
import { word } from "./support/words.js";

const SEED = Number(process.env.GOMOKU_SEED ?? 20);
const [ROUNDS, ACTIONS] = [32, 40];

const wordsOf = (folder, ...keys) =>
  keys.flatMap((key) => LANGUAGES.map((language) => word(language, folder, key)));
/** These open a file chooser, slow the run down, or lose a game on purpose. */
const avoided = [
  ...wordsOf("shell", "thinkTime", "workers"),
  ...wordsOf("features/files", "chooseFiles"),
  ...wordsOf("features/library", "restore", "remove"),
];
const takingBack = [
  ...wordsOf("game", "undo", "redo"),
  ...wordsOf("features/analysis", "deleteMove"),
];

const storedSettings = ({ page }) =>
  page.evaluate(() => JSON.parse(localStorage["gomoku.settings"]).data);

/** Runs in the page. `describeTab` gives its stored work, and the moves and comment on show. */
function watchTab() {
  window.describeTab = () => {
    const [game, analysis, explorer] = ["game", "analysis", "explorer"].map(
      (name) => JSON.parse(sessionStorage.getItem(`gomoku.${name}`))?.data,
    );
    // The AI may add moves at any time, and a series goes on to other games.
    const isWatched = game?.mode === "aiVsAi";
    const isAlone = game && !isWatched && game.opening === "free";
    const mine = game?.moves.filter(({ analysis }) => !analysis).map(({ point }) => point);
    const work = {
      ...(isAlone && { game: [game.id?.split("+")[0], mine] }),
      ...(analysis && { analysis: analysis.tree }),
      ...(explorer && { explorer: explorer.tree }),
    };
    const { activity } = document.querySelector("[data-activity]")?.dataset ?? {};
    const isKept = ["analysis", "openings", ...(isWatched ? [] : ["play"])].includes(activity);
    const moves = [...document.querySelectorAll("#move-list .move")]
      .filter(() => isKept)
      .map(({ textContent }) => textContent.match(/[A-V]\d+/)?.[0] ?? "pass");
    return {
      work,
      activity,
      moves,
      comment: document.getElementById("comment")?.value || undefined,
    };
  };
  // A game may still be opening when a reload is asked for, so this waits for the last moment.
  addEventListener("pagehide", () => {
    if (location.host) sessionStorage.asLeft = JSON.stringify(describeTab());
  });
}

const workOf = ({ page }) => page.evaluate(() => describeTab().work);

/** Text that was pasted is still being read for as long as the library has a worker. */
async function settledWorkOf(tab) {
  const isBusy = () => tab.page.workers().some((worker) => worker.url().includes("library-worker"));
  for (let quiet = 0; quiet < 3; quiet = isBusy() ? 0 : quiet + 1)
    await tab.page.waitForTimeout(50);
  return workOf(tab);
}

const readLibrary = ({ page }) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("gomoku"));
    const records = await done(database.transaction("games").objectStore("games").getAll());
    database.close();
    return records;
  });

const hasStarted = ({ page }) => expect(page.locator("[data-activity]")).toBeVisible();

test("random actions, double clicks, reloads, Back and a second tab lose nothing", async ({
  game,
  context,
}) => {
  test.slow();
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  await context.addInitScript(watchTab);
  await game.open({ settings: { thinkTimeMs: 100, workers: 1 } });
  let [tab, other] = [game, await game.openAnother()];
  let otherWork = await workOf(other);
  let seed = SEED;
  const [games, notes, takenBack] = [new Set(), new Set(), new Set()];

  const upsets = {
    async "a double click"({ x, y }) {
      await tab.page.mouse.dblclick(x, y, { delay: 20 });
    },
    async "a reload"() {
      const settings = await storedSettings(tab);
      await tab.page.reload();
      await hasStarted(tab);
      const [before, now] = await tab.page.evaluate(() => [
        JSON.parse(sessionStorage.asLeft),
        describeTab(),
      ]);
      // Where a tab has no work of its own yet, it may take up the other's, as a new tab would.
      expect({ ...now, moves: now.moves.slice(0, before.moves.length) }).toMatchObject(before);
      expect(await storedSettings(tab)).toEqual(settings);
    },
    async Back() {
      const [work, settings] = [await workOf(tab), await storedSettings(tab)];
      if (await tab.page.evaluate(() => navigation.canGoBack)) await tab.page.goBack();
      await hasStarted(tab);
      expect([(await workOf(tab)).game, await storedSettings(tab)]).toEqual([work.game, settings]);
    },
    async "the other tab"() {
      const [work, settings] = [await settledWorkOf(tab), await storedSettings(tab)];
      expect(await workOf(other)).toEqual(otherWork);
      [tab, other, otherWork] = [other, tab, work];
      await tab.page.bringToFront();
      await expect.poll(() => storedSettings(tab)).toEqual(settings);
      await expect(tab.page.locator("html")).toHaveAttribute(
        "data-theme",
        settings.theme ?? "auto",
      );
    },
    async "a reload of the other tab"() {
      await upsets["the other tab"]();
      await upsets["a reload"]();
    },
  };

  for (let round = 0; round < ROUNDS; round++) {
    const found = await tab.page.evaluate(fiddle, { seed, count: ACTIONS, avoided, takingBack });
    seed = found.seed;
    for (const id of found.games) games.add(id.split("+")[0]);
    for (const note of found.notes) notes.add(note);
    for (const note of found.takenBack) takenBack.add(note);
    // Each round ends with a double click, and at once with one of the other upsets.
    const [doubleClick, ...others] = Object.entries(upsets);
    for (const [name, upset] of [doubleClick, others[round % others.length]]) {
      const steps = [...found.log, `twice ${found.place.words}`].join(" → ");
      await test.step(`round ${round}: ${name}, after ${steps}`, () => upset(found.place));
    }
  }

  // A run with nothing to lose would prove nothing.
  const kept = [...notes].filter((note) => !takenBack.has(note));
  expect(games.size).toBeGreaterThan(0);
  expect(kept.length).toBeGreaterThan(0);
  await other.page.close();
  await tab.page.goto("./#library");
  await tab.page.reload();
  await expect(tab.page.locator(".library-count")).toHaveAttribute("aria-busy", "false");
  const lost = async () => {
    const records = await readLibrary(tab);
    return [
      ...[...games].filter((id) => !records.some((record) => record.id.startsWith(id))),
      ...kept.filter((note) => !records.some(({ text }) => text.includes(note))),
    ];
  };
  await expect.poll(lost).toEqual([]);
  // A record that the page wrote and could not read would have moved on to a numbered key.
  const keys = await tab.page.evaluate(() => Object.keys({ ...localStorage, ...sessionStorage }));
  expect([keys.filter((key) => /\.\d+$/.test(key)), errors]).toEqual([[], []]);
});
