import { DESKTOP, expect, PHONE, test } from "#tests/browser/support/game-page.js";
import {
  asOlderTab,
  chooseFiles,
  deleteRow,
  download,
  expectMoves,
  fillStorage,
  listed,
  notices,
  openFile,
  openLibrary,
  openRow,
  rows,
} from "#tests/browser/support/library-page.js";

const TWO_PLAYERS = { mode: "twoPlayers", moves: "" };
const THREE_GAMES =
  "(;RU[renju]GN[First];B[aa])(;RU[renju]GN[Second];B[bb])(;RU[renju]GN[Third];B[cc])";

for (const [name, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test.describe(name, () => {
    test.use(screen);

    test("games are kept as they are played, and can be found, renamed, deleted and restored", async ({
      game,
      page,
    }) => {
      await game.open(TWO_PLAYERS);
      await game.play("H8 H9");
      await game.newGame(["Renju"]);
      await game.play("G7");
      await openLibrary(game);
      await expect(rows(page)).toHaveText([/1 move · Renju/, /2 moves · Freestyle/]);
      await game.expectAccessible();

      await page.getByLabel("Search your games").fill("freestyle");
      await expect(game.status).toHaveText("1 of 2 games");
      await game.press("Edit Two players");
      await page.getByLabel("The game’s name").fill("With Mei");
      await page.keyboard.press("Enter");
      await expect(rows(page)).toContainText("With Mei");
      const backup = await download(game, "Back up");
      await deleteRow(game, "With Mei");

      await chooseFiles(page, { [backup.name]: backup.text });
      await expect(notices(page)).toContainText(
        "1 game was added from the backup. 1 was here already.",
      );
      await openRow(page, "With Mei");
      await expect(game.status).toContainText("White played H9");
    });

    test("a double click on Delete deletes one game, and Undo brings games back one at a time", async ({
      game,
      page,
    }) => {
      await game.open();
      await openLibrary(game);
      await chooseFiles(page, { "three.sgf": THREE_GAMES });
      await game.press("Edit First");
      await game.expectAccessible();
      await game.doubleClick(game.button("Delete"));
      await expect(rows(page)).toHaveText([/Second/, /Third/]);
      await deleteRow(game, "Third");
      await game.press("Undo delete");
      await expect(rows(page)).toHaveText([/Second/, /Third/]);
      await game.press("Undo delete");
      await expect(rows(page)).toHaveText([/First/, /Second/, /Third/]);
      await page.reload();
      await expect(rows(page)).toHaveText([/First/, /Second/, /Third/]);
    });
  });
}

test("a collection is deleted at once, after a question, and other games stay", async ({
  game,
  page,
}) => {
  await game.open({ mode: "twoPlayers", moves: "" });
  await game.click("H8");
  await openLibrary(game);
  await chooseFiles(page, { "many.sgf": "(;RU[renju]GN[Old];B[hh])".repeat(600) });
  await expect(game.status).toHaveText("601 games");
  await rows(page).first().getByRole("button", { name: /^Edit/ }).click();
  await game.press("Delete all 600 games of its file");
  await expect(page.getByRole("dialog")).toContainText("cannot be undone");
  await game.press("Delete");
  await expect(game.status).toHaveText("1 game");
  await page.reload();
  await expect(rows(page)).toHaveText([/Two players/]);
});

test("a large collection is listed whole and in order, in a page that does not scroll", async ({
  game,
  page,
}) => {
  const games = Array.from(
    { length: 2500 },
    (_, index) => `(;RU[renju]GN[Game ${index + 1}.];B[hh])`,
  );
  await game.open();
  await openLibrary(game);
  await chooseFiles(page, { "many.sgf": games.join("") });
  await expect(game.status).toHaveText("2,500 games");
  for (const [width, height] of [
    [1280, 800],
    [667, 375],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(game.button("Restore")).toBeInViewport({ ratio: 1 });
    await expect(rows(page).first()).toBeInViewport({ ratio: 1 });
    const size = await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    expect(size).toEqual([width, height]);
  }
  for (const share of [0, 0.04, 0.84, 1]) {
    await page.locator(".virtual-list").evaluate(async (list, part) => {
      list.scrollTop = part * list.scrollHeight;
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    }, share);
    const shown = await rows(page).evaluateAll((all) =>
      all.map((row) => [row.querySelector("b").textContent, row.ariaPosInSet]),
    );
    expect(shown.length).toBeLessThan(30);
    expect(shown).toEqual(shown.map(([, place]) => [`Game ${place}.`, place]));
  }
  await openRow(page, "Game 2500.");
  await page.goBack();
  await expect(rows(page).filter({ hasText: "Game 2500." })).toBeInViewport();
});

test("an imported game shows its result, event, date, players and file, and each is searched", async ({
  game,
  page,
}) => {
  await game.open();
  await openLibrary(game);
  await chooseFiles(page, {
    "tallinn.sgf": "(;RU[renju]PB[Mei]PW[Ivan]EV[Spring Cup]DT[1999-04-05]RE[W+R];B[hh];W[ig])",
    "notes.sgf": "(;RU[renju];B[aa])",
  });
  await expect(rows(page)).toHaveText([
    /^notes\.sgf/,
    /^Mei – Ivan Spring Cup · 1999-04-05 · tallinn\.sgf White wins/,
  ]);
  for (const words of ["ivan", "spring cup", "1999-04", "tallinn", "white wins"]) {
    await page.getByLabel("Search your games").fill(words);
    await listed(page);
    await expect(rows(page)).toHaveText([/Mei/]);
  }
  await openRow(page, "Mei");
  await expect(game.status).toContainText("White wins");
  await expect(game.status).toContainText("Black resigned.");
});

test("looking at an old game leaves its record alone, and no restore doubles it", async ({
  game,
  page,
}) => {
  await game.open({ ...TWO_PLAYERS, clock: { initialMs: 300_000, incrementMs: 0 } });
  await game.click("H8 H9");
  await openFile(game, "study.sgf", "(;RU[renju];B[hh](;W[ig])(;W[hg]))");
  await openLibrary(game);
  const before = await asOlderTab(page);
  const backup = await download(game, "Back up");
  for (const name of ["study.sgf", "Two players"]) {
    await openRow(page, name);
    for (const key of ["Home", "End"]) await page.keyboard.press(key);
    await openLibrary(game);
  }
  expect(await asOlderTab(page)).toEqual(before);

  await openRow(page, "Two players");
  await game.click("A1");
  await chooseFiles(page, { "backup.json": backup.text });
  await expect(notices(page)).toContainText(
    "No game was added from the backup. 2 were here already.",
  );
  await expect(rows(page)).toHaveText([/3 moves/, /study/]);
});

test("a restore takes a game that has gone further, and keeps one copy of one that went another way", async ({
  game,
  page,
}) => {
  await game.open(TWO_PLAYERS);
  await game.click("H8 H9");
  await openLibrary(game);
  const backup = JSON.parse((await download(game, "Back up")).text);
  const [record] = backup.games;
  const restoreWith = (...points) => {
    const stored = JSON.parse(record.text);
    stored.data.moves = points.map((point) => ({ point }));
    const summary = { ...record.summary, moves: points.length };
    const games = [{ ...record, summary, text: JSON.stringify(stored) }];
    return chooseFiles(page, { "backup.json": JSON.stringify({ ...backup, games }) });
  };
  await restoreWith(112, 97, 0);
  await expect(notices(page)).toContainText("1 was brought up to date.");
  await restoreWith(112, 97, 0, 0);
  await expect(notices(page)).toContainText("1 game was added");
  await restoreWith(112, 97, 0, 0);
  await expect(notices(page)).toContainText("1 was here already.");
  await restoreWith(1);
  await expect(notices(page)).toContainText("1 game was added");
  await restoreWith(1);
  await expect(notices(page)).toContainText("1 was here already.");
  await expect(rows(page)).toHaveCount(3);
  await rows(page).filter({ hasText: "4 moves" }).locator(".saved-game").click();
  await expect(notices(page)).toContainText("This game is damaged");

  await chooseFiles(page, { "newer.json": JSON.stringify({ ...backup, version: 2 }) });
  await expect(page.getByRole("dialog")).toContainText(
    "newer.json: This backup is damaged or from a newer",
  );
});

test("a deleted game leaves the board, and does not return at the next move", async ({
  game,
  page,
}) => {
  await game.open(TWO_PLAYERS);
  await game.click("H8 H9");
  await openFile(game, "study.sgf", "(;RU[renju];B[hh];W[ig])");
  await openLibrary(game);
  await deleteRow(game, "study.sgf");
  await deleteRow(game, "Two players");
  await game.go("Analysis");
  await expectMoves(game, "");
  await page.goto("./");
  await game.loaded();
  await game.click("A1");
  await openLibrary(game);
  await expect(rows(page)).toHaveText([/1 move /]);
});

test("a comment in a large study survives a reload straight after it, and another tab's edit", async ({
  game,
  page,
}) => {
  const points = [..."abcdefghijklmno"].flatMap((col) =>
    [..."abcdefghijklmn"].map((row) => col + row),
  );
  const replies = (first) =>
    points.filter((point) => point !== first).map((point) => `(;W[${point}])`);
  const tree = points.slice(0, 120).map((first) => `(;B[${first}]${replies(first).join("")})`);
  await game.open();
  await openFile(game, "large.sgf", `(;RU[renju]${tree.join("")})`);
  const comment = page.getByLabel("Comment on this position");
  for (const text of ["Kept", "Kept twice"]) {
    const reloaded = page.waitForEvent("load");
    await comment.evaluate((field, typed) => {
      const type = (value) =>
        Object.assign(field, { value }).dispatchEvent(new InputEvent("input"));
      type(typed.slice(0, -1));
      // The last key comes while the one before it is being written.
      setTimeout(() => {
        type(typed);
        location.reload();
      });
    }, text);
    await reloaded;
    await expect(comment).toHaveValue(text);
  }
  await openLibrary(game);
  await expect(rows(page)).toHaveCount(1);

  // Two tabs that both edit it keep a version each.
  const other = await game.openAnother();
  await openLibrary(other);
  await openRow(other.page, "large.sgf");
  await other.openTab("Moves");
  await other.page.getByLabel("Comment on this position").fill("Theirs");
  await openLibrary(other);
  await game.go("Analysis");
  await game.openTab("Moves");
  await comment.fill("Ours");
  await openLibrary(game);
  await expect(rows(page)).toHaveCount(2);
});

test("a move that the closing page had no time to store is stored by the next, in the same record", async ({
  game,
  page,
}) => {
  await game.open(TWO_PLAYERS);
  await game.click("H8");
  await expect.poll(async () => (await asOlderTab(page)).length).toBe(1);
  // A transaction that never ends holds up every write of this page.
  await page.evaluate(async () => {
    const request = indexedDB.open("gomoku");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction("games", "readwrite").objectStore("games");
    const spin = () => (store.count().onsuccess = spin);
    spin();
  });
  await game.click("H9 H10");
  await game.reload();
  await game.click("A1");
  await openLibrary(game);
  await expect(rows(page)).toHaveText([/4 moves/]);
});

test("two tabs that go on with one game keep both", async ({ game, page }) => {
  await game.open(TWO_PLAYERS);
  await game.click("H8");
  const other = await game.openAnother();
  await other.click("A1 A2");
  await game.click("O1");
  await other.click("A3");
  await game.click("O2");
  await openLibrary(game);
  await expect(rows(page)).toHaveText([/3 moves/, /4 moves/]);
});

test("what a tab of an earlier version saves, renames and deletes shows in the list", async ({
  game,
  page,
}) => {
  await game.open();
  await openLibrary(game);
  await chooseFiles(page, { "three.sgf": THREE_GAMES });
  await expect(rows(page)).toHaveCount(3);
  const [first, second, { listing: _, ...third }] = await asOlderTab(page);
  const saved = { ...third, id: "new", name: "Saved there", savedAt: Date.now() };
  await asOlderTab(page, [{ ...first, name: "Renamed there" }, saved], [second.id]);
  await page.reload();
  await expect(rows(page)).toHaveText([/Saved there/, /Renamed there/, /Third/]);
  await openRow(page, "Saved there");
  await expectMoves(game, "C13");
});

test("a record from a newer version is kept, listed and backed up, and never overwritten", async ({
  game,
  page,
}) => {
  await game.open(TWO_PLAYERS);
  await game.click("H8");
  await expect.poll(async () => (await asOlderTab(page)).length).toBe(1);
  const [{ id }] = await asOlderTab(page);
  const newer = { id, version: 2, future: true };
  await asOlderTab(page, [newer]);
  await game.click("H9");
  await openLibrary(game);
  await expect(rows(page)).toHaveText([/2 moves/, /cannot be read/]);
  const backup = await download(game, "Back up");
  expect(JSON.parse(backup.text).games).toContainEqual(newer);
  await deleteRow(game, "cannot be read");
  await chooseFiles(page, { "a.json": backup.text, "b.json": backup.text });
  await expect(notices(page)).toContainText("2 were here already.");
  expect(await asOlderTab(page)).toEqual([newer, expect.objectContaining({ version: 1 })]);
});

test("a full library is announced once, play goes on, and the game is saved when there is room", async ({
  game,
  page,
  baseURL,
}) => {
  const makeRoom = await fillStorage(page, baseURL);
  await game.open(TWO_PLAYERS);
  await game.click("H8");
  await expect(notices(page)).toContainText("The library is full or blocked");
  await game.press("Got it");
  await game.click("H9");
  await game.newGame([]);
  await expect(notices(page)).toBeEmpty();
  await makeRoom();
  await game.click("A1");
  await openLibrary(game);
  await expect(rows(page)).toHaveCount(2);
});

/** Stands in for a browser that grants persistent storage when it is asked. */
function grantPersistence() {
  window.requests = 0;
  navigator.storage.persist = async () => ++window.requests > 0;
  navigator.storage.persisted = async () => window.requests > 0;
}

test("persistent storage is asked for once there is a game, and the last backup is dated", async ({
  game,
  page,
}) => {
  await page.addInitScript(grantPersistence);
  await game.open(TWO_PLAYERS);
  await openLibrary(game);
  expect(await page.evaluate(() => window.requests)).toBe(0);
  await page.goBack();
  await game.click("H8 H9");
  await openLibrary(game);
  expect(await page.evaluate(() => window.requests)).toBe(1);
  await expect(page.getByText("Persistent storage is granted.")).toBeVisible();
  await expect(page.getByText("No backup yet.")).toBeVisible();

  await page.clock.setFixedTime(new Date(2031, 4, 6, 12));
  expect((await download(game, "Back up")).name).toBe("gomoku-library-2031-05-06.json");
  await page.reload();
  await expect(page.getByText("Last backup: May 6, 2031")).toBeVisible();
});

test.describe("in a browser that prompts", () => {
  test.use({ userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0" });

  test("persistent storage is asked for only by the player", async ({ game, page }) => {
    await page.addInitScript(grantPersistence);
    await game.open(TWO_PLAYERS);
    await game.click("H8");
    await openLibrary(game);
    await expect(page.getByText("Persistent storage is not granted")).toBeVisible();
    await game.press("Ask for it");
    await expect(page.getByText("Persistent storage is granted.")).toBeVisible();
  });
});
