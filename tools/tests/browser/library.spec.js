import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { DESKTOP, GamePage, PHONE, test } from "./support/game-page.js";

const HTML = '<img src=x onerror="window.injected=1">';
const SGF = `(;RU[renju]PB[${HTML}]PW[Mei];B[hh]C[${HTML}](;W[ig];B[];W[aa])(;W[hg]))(;RU[0]GN[Second];B[aa])`;

const rows = (page) => page.locator("#library-list li");

function chooseFile(page, content) {
  return page
    .locator("#file-chooser")
    .setInputFiles({ name: "game", mimeType: "text/plain", buffer: Buffer.from(content) });
}

async function download(game, label) {
  const started = game.page.waitForEvent("download");
  await game.button(label).click();
  return readFileSync(await (await started).path());
}

/** Fires a paste or a drop of `text` at the page. */
function send(page, type, text) {
  return page.evaluate(
    ([kind, content]) => {
      const data = new DataTransfer();
      if (kind === "drop") data.items.add(new File([content], "game"));
      else data.setData("text/plain", content);
      const options = { bubbles: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(
        kind === "drop" ? new DragEvent(kind, options) : new ClipboardEvent(kind, options),
      );
    },
    [type, text],
  );
}

for (const [name, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test.describe(name, () => {
    test.use(screen);

    test("a file opens with its variations, and its HTML stays text", async ({ game, page }) => {
      await game.open();
      await chooseFile(page, SGF);
      await expect(page.getByRole("alert")).toContainText("It holds 2 games");
      expect(await game.played()).toEqual(["H8", "I9", "PASS", "A15"]);
      await expect(page.locator(".comment")).toHaveText(HTML);
      await expect(page.locator("#black-role")).toHaveText(HTML);

      await game.go("Share");
      await game.expectAccessible();
      expect(String(await download(game, "SGF"))).toContain(
        `;B[hh]C[${HTML}]\n(;W[ig];B[];W[aa])\n(;W[hg]))`,
      );
      expect(String(await download(game, "SVG"))).toContain("&lt;img src=x");
      expect(String(await download(game, "GIF"))).toMatch(/^GIF89a/);
      await game.button("PSQ").click();
      await expect(page.getByText("PSQ cannot hold")).toBeVisible();
      await page.keyboard.press("Escape");

      await game.go("Library");
      await expect(rows(page)).toHaveCount(2);
      await game.expectAccessible();
      expect(await page.evaluate(() => [window.injected, document.images.length])).toEqual([
        undefined,
        1,
      ]);
    });

    test("games are kept as they are played, and can be found, renamed, deleted and restored", async ({
      game,
      page,
    }) => {
      await game.open({ mode: "twoPlayers", moves: "" });
      await game.play("H8 H9");
      await game.newGame(["Renju"]);
      await game.play("G7");
      await game.go("Library");
      await expect(rows(page)).toHaveCount(2);

      await page.getByLabel("Search your games").fill("freestyle");
      await rows(page).getByRole("button", { name: "Rename" }).click();
      await page.getByLabel("The game’s name").fill("With Mei");
      await page.keyboard.press("Enter");
      await expect(rows(page)).toContainText("With Mei");
      const backup = await download(game, "Back up");
      await game.button("Delete").click();
      await expect(rows(page)).toHaveCount(0);
      await game.button("Undo delete").click();
      await game.button("Delete").click();
      await expect(rows(page)).toHaveCount(0);

      await chooseFile(page, backup);
      await expect(page.locator("#library-note")).toHaveText("Games added from the backup: 1.");
      await page.getByRole("button", { name: /With Mei/ }).click();
      await expect(game.status).toContainText("White played H9");
    });
  });
}

test("an illegal record names its move, leaves the game alone, and offers the legal part", async ({
  game,
  page,
}) => {
  await game.open({ mode: "twoPlayers", moves: "A1" });
  await send(page, "paste", "1. h8 i9 2. h8");
  await expect(page.getByRole("dialog")).toContainText("Move 3, h8, is already taken.");
  await game.button("Cancel").click();
  expect(await game.played()).toEqual(["A1"]);

  await send(page, "drop", "(;B[hh];W[ig];B[hh])");
  await game.button("Open the legal part").click();
  expect(await game.played()).toEqual(["H8", "I9"]);
  await game.go("Game");
  expect(await game.played()).toEqual(["A1"]);
});

test("a bad game of a collection is named, and the others open", async ({ game, page }) => {
  await game.open();
  await chooseFile(page, "(;B[aa])\n(;B[hh];W[hh])\n(;B[oo])");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Game 2: Line 2: Move 2, h8, is already taken.");
  await expect(dialog).toHaveAccessibleName("Some games cannot be opened as they are");
  await expect(dialog).toContainText("in the library: 2.");
  await game.button("Cancel").click();
  expect(await game.played()).toEqual(["A15"]);
  await game.go("Library");
  await expect(rows(page)).toHaveCount(2);
});

test("labels and unknown properties last through an edit and a reload, and a format says what it drops", async ({
  game,
  page,
}) => {
  await game.open();
  await chooseFile(page, "(;RU[Soosyrv-8]BR[3d];B[hh]LB[ig:a]XY[z];W[ig]TE[1])");
  await expect(page.getByRole("banner")).toContainText("Renju");
  await game.click("A1");
  await page.reload();
  await game.go("Library");
  await rows(page)
    .getByRole("button", { name: /3 moves/ })
    .click();
  await game.go("Share");
  expect(String(await download(game, "SGF"))).toContain(
    "RU[Soosyrv-8]BR[3d];B[hh]LB[ig:a]XY[z];W[ig]TE[1];B[ao])",
  );
  await expect(page.locator("#share-note")).toBeEmpty();
  await download(game, "PSQ");
  await expect(page.locator("#share-note")).toContainText("PSQ leaves out labels, marks");
});

test("two passes running are a draw in Renju, and a stored study may play on after them", async ({
  game,
  page,
}) => {
  await game.open();
  await send(page, "paste", "Rule: renju\nh8 pass pass");
  await expect(game.status).toContainText("Both sides passed.");
  await game.go("Library");
  const backup = JSON.parse(await download(game, "Back up"));
  const [record] = backup.games;
  const stored = JSON.parse(record.text);
  stored.data.tree.push({ parent: 3, point: 0 });
  stored.data.moves.push({ point: 0 });
  Object.assign(record, { name: "Played on", text: JSON.stringify(stored) });
  await chooseFile(page, JSON.stringify(backup));
  await page.getByRole("button", { name: /Played on/ }).click();
  await expect(game.status).toContainText("White played A15");
});

test("a link carries the rule, the size and the moves, and leaves the address when the player goes on", async ({
  game,
  page,
}) => {
  await game.open({ mode: "twoPlayers", rule: "renju", size: 13, moves: "G7 H8" });
  await game.go("Share");
  await expect(page.getByLabel("The moves as text")).toHaveValue(/1\. g7 <quiet move>/);
  const link = await page.getByLabel("A link to this position").inputValue();
  await page.goto("assets/logo.svg");
  await page.goto(link);
  await expect(page.locator("#open-analysis")).toHaveAttribute("aria-current", "true");
  await expect(page.getByRole("banner")).toContainText("Renju · 13×13");
  expect(await game.played()).toEqual(["G7", "H8"]);
  await game.click("A1");
  expect(new URL(page.url()).hash).toBe("");
});

test("two tabs that go on with one game keep both", async ({ game, page, context }) => {
  await game.open({ mode: "twoPlayers", moves: "" });
  await game.click("H8");
  const other = new GamePage(await context.newPage());
  await other.open();
  await other.click("A1 A2");
  await game.click("O1");
  await other.click("A3");
  await game.click("O2");
  await game.go("Library");
  await expect(rows(page)).toHaveText([/3 moves/, /4 moves/]);
});

test("a record from a newer version is kept, listed and backed up, and never overwritten", async ({
  game,
  page,
}) => {
  await game.open({ mode: "twoPlayers", moves: "" });
  await game.click("H8");
  await game.go("Library");
  const [{ id }] = JSON.parse(await download(game, "Back up")).games;
  await page.keyboard.press("Escape");
  const newer = { id, version: 2, future: true };
  await page.evaluate(
    (record) =>
      new Promise((resolve) => {
        indexedDB.open("gomoku").onsuccess = ({ target }) => {
          target.result
            .transaction("games", "readwrite")
            .objectStore("games")
            .put(record).onsuccess = () => resolve();
        };
      }),
    newer,
  );
  await game.click("H9");
  await game.go("Library");
  await expect(rows(page)).toHaveText([/2 moves/, /cannot be read/]);
  expect(JSON.parse(await download(game, "Back up")).games).toContainEqual(newer);
});

test("a full library is announced once, play goes on, and the game is saved when there is room", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (!window.hasRoom) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, args);
    };
  });
  await game.open({ mode: "twoPlayers", moves: "" });
  await game.click("H8");
  await expect(page.getByRole("alert")).toContainText("The library is full or blocked");
  await game.button("Got it").click();
  await game.click("H9");
  await game.newGame([]);
  await expect(page.getByRole("alert")).toBeEmpty();
  await page.evaluate(() => Object.assign(window, { hasRoom: true }).name);
  await game.click("A1");
  await game.go("Library");
  await expect(rows(page)).toHaveCount(2);
});
