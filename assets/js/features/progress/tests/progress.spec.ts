import { expect, GamePage, test } from "#tests/browser/support/game-page.js";
import {
  chooseFiles,
  download,
  notices,
  openFile,
  openLibrary,
} from "#tests/browser/support/library-page.js";

// White leaves an open three alone in each.
const sgf = (black, white) =>
  `(;GM[4]SZ[15]RU[freestyle]PB[${black}]PW[${white}]RE[B+];B[hh];W[hg];B[ih];W[gf];B[jh];W[aa];B[kh];W[lh];B[gh])`;

test("imported games count for the player's name, and all progress comes back from a backup", async ({
  game,
  page,
  browser,
  baseURL,
}) => {
  await game.open({ moves: "D8 A1 E8 A3 F8 A5 G8 A7", level: 2 });
  await game.play("H8");
  await openFile(game, "club.sgf", sgf("Ann", "Smith, &lt;b>Jo") + sgf("Ann", "Bob"));
  await game.go("Progress");
  await expect(page.locator("#results")).toContainText("As Black");
  await expect(page.locator("#results")).not.toContainText("As White");

  await page.getByLabel("Imported games count").fill("  smith,  &LT;B>JO ");
  await game.press("Add");
  await expect(page.getByRole("row", { name: /As White/ })).toHaveText(/0\s*0\s*1\s*0%/);
  await expect(page.locator("#results")).toContainText("Ugetsu");
  await expect(page.locator("#reviewing")).toHaveText("From your latest 2 games.");
  await expect(page.locator("#causes")).toContainText("Open three not blocked");
  await game.expectAccessible();
  const before = await page.locator(".progress-page").innerText();

  await openLibrary(game);
  const backup = await download(game, "Back up");
  const context = await browser.newContext({ baseURL, serviceWorkers: "block" });
  const fresh = new GamePage(await context.newPage());
  // With no engine, the reviews can come only from the backup.
  await fresh.holdWorkers();
  await fresh.open();
  for (const said of ["3 games were added", "3 were here already"]) {
    await chooseFiles(fresh.page, { [backup.name]: backup.text });
    await expect(notices(fresh.page)).toContainText(said);
  }
  await fresh.go("Progress");
  await expect(fresh.page.locator(".progress-page")).toHaveText(before, { useInnerText: true });
  await context.close();

  await game.go("Progress");
  const cause = page.locator("#causes li", { hasText: "Open three not blocked" });
  await cause.getByRole("button", { name: "Lesson" }).press("Enter");
  await expect(page).toHaveURL(/#lessons\/block-a-three$/);
  await page.goBack();
  await cause.getByRole("button", { name: "Puzzles" }).press("Enter");
  await expect(page).toHaveURL(/#puzzles/);
});

test("progress that cannot be read is named, and the games are restored", async ({
  game,
  page,
}) => {
  await game.open();
  const progress = {
    "gomoku.names": JSON.stringify({ version: 1, data: ["Jo"] }),
    "gomoku.rating": JSON.stringify({ version: 99, data: [] }),
  };
  const backup = { format: "gomoku-library", version: 1, games: [], progress };
  await chooseFiles(page, { "backup.json": JSON.stringify(backup) });
  await expect(page.getByRole("dialog")).toContainText("some of the progress");
  await page.keyboard.press("Escape");
  await game.go("Progress");
  await expect(page.locator("#own-names")).toContainText("Jo");
});
