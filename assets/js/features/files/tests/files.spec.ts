import { expect, test } from "#tests/browser/support/game-page.js";
import {
  chooseFiles,
  deleteRow,
  download,
  expectMoves,
  fillStorage,
  notices,
  openFile,
  openLibrary,
  openRow,
  rows,
  send,
} from "#tests/browser/support/library-page.js";
import { dataPath, NEEDS_DATA } from "#tests/public-data.js";

const HTML = '<img src=x onerror="window.injected=1">';
/** "好" in GBK, which is too short for its encoding to be guessed. */
const GOOD = "\xba\xc3";
const GBK_GAMES = Buffer.from(
  `(;RU[renju]GN[One];B[hh]C[${GOOD}])(;RU[renju]PB[${GOOD}];B[aa])`,
  "latin1",
);

const comment = (page) => page.getByLabel("Comment on this position");

test("a file opens with its variations, and its HTML stays text", async ({ game, page }) => {
  await game.open();
  const sgf = `(;RU[renju]PB[${HTML}];B[hh](;W[ig];B[];W[aa]C[${HTML}])(;W[hg]))(;RU[0];B[aa])`;
  await openFile(game, `${HTML}.sgf`, sgf);
  await expect(notices(page)).toContainText("2 games are in the library now.");
  await expectMoves(game, "H8 I9 PASS A15");
  await expect(comment(page)).toHaveValue(HTML);
  await game.more("Game details");
  await expect(page.getByRole("dialog").getByRole("definition")).toHaveText([
    HTML,
    `${HTML}.sgf`,
    "15×15",
  ]);
  await game.expectAccessible();
  await game.press("Close");
  await openLibrary(game);
  await expect(rows(page)).toContainText([HTML, `${HTML}.sgf #2`]);
  expect(await page.evaluate(() => [window.injected, document.images.length])).toEqual([
    undefined,
    1,
  ]);
});

test("an illegal record names its move, leaves the game alone, and offers the legal part", async ({
  game,
  page,
}) => {
  await game.open({ mode: "twoPlayers", moves: "A1" });
  await send(page, "paste", "1. h8 i9 2. h8");
  await expect(page.getByRole("dialog")).toContainText("Move 3, h8, is already taken.");
  await game.expectAccessible();
  await game.press("Cancel");
  await expectMoves(game, "A1");

  await send(page, "drop", "(;B[hh];W[ig];B[hh])");
  await game.press("Open the legal part");
  await expectMoves(game, "H8 I9");
  await page.goBack();
  await expectMoves(game, "A1");
});

test("text can be pasted into a field of the library, as on a phone", async ({ game, page }) => {
  await game.open();
  await openLibrary(game);
  await game.press("Open a game");
  await page.getByLabel("Or paste moves").fill("Rule: renju\nh8 pass pass");
  await game.expectAccessible();
  await game.press("Open");
  await expect(game.status).toContainText("Both sides passed.");
});

test("of several files or games, the good ones open and each bad one is named", async ({
  game,
  page,
}) => {
  await game.open();
  await chooseFiles(page, {
    "first.sgf": "(;B[aa])",
    "second.sgf": "(;B[hh];W[zz])",
    "third.sgf": "(;B[bb])\n(;B[hh];W[hh])\n(;B[cc])\n(;B[dd])",
    "empty.txt": "",
  });
  const dialog = page.getByRole("dialog", { name: "Some games cannot be opened as they are" });
  await expect(dialog.getByRole("paragraph")).toHaveText([
    /^second\.sgf: .*Move 2/,
    "third.sgf: Game 2: Line 2: Move 2, h8, is already taken.",
    /^empty\.txt: .*no game/,
    "The other 4 games are in the library.",
  ]);
  await game.press("Close");
  await expectMoves(game, "A15");
  await openLibrary(game);
  await expect(rows(page)).toHaveText([
    /^third\.sgf /,
    /^third\.sgf #3/,
    /^third\.sgf #4/,
    /^first/,
  ]);
});

test("with storage full, a collection opens and is said not to be saved", async ({
  game,
  page,
  baseURL,
}) => {
  await fillStorage(page, baseURL);
  await game.open();
  await openFile(game, "two.sgf", "(;RU[renju];B[aa])(;RU[renju];B[bb])");
  await expect(notices(page).getByRole("paragraph")).toHaveText(
    "The 2 games were not saved, because the library is full or blocked.",
  );
  await expectMoves(game, "A15");
});

test("an assumed rule is announced, and another keeps the whole tree", async ({ game, page }) => {
  await game.open();
  await openFile(game, "plain.sgf", "(;B[hh]C[Centre](;W[ig])(;W[hg];B[aa]))");
  await expect(notices(page)).toContainText("It states no rule, and is read as Freestyle.");
  await game.press("Change");
  await page.getByRole("dialog").getByLabel("Rule").selectOption("renju");
  await game.press("Close");
  await game.press("Undo");
  await expect(page.getByRole("banner")).toContainText("Freestyle");
  await page.keyboard.press("Control+y");
  await game.reload();
  await game.more("Share");
  const { text } = await download(game, "SGF");
  expect(text.replaceAll("\n", "")).toMatch(
    /RU\[renju\].*;B\[hh\]C\[Centre\]\(;W\[ig\]\)\(;W\[hg\];B\[aa\]\)\)/i,
  );
});

test("a rule that makes a move of any variation illegal is refused, and names the move", async ({
  game,
  page,
}) => {
  await game.open();
  await send(
    page,
    "paste",
    "1. h8 2. a1 (2. a15 3. i8 4. c15 5. j9 6. e15 7. j10 8. g15 9. j8 10. b2)",
  );
  await game.press("Change");
  const rule = page.getByRole("dialog").getByLabel("Rule");
  await rule.selectOption("renju");
  await expect(page.getByRole("dialog")).toContainText(
    "Move 10, b2, comes after the end of the game.",
  );
  await expect(rule).toHaveValue("freestyle");
});

test("a guessed encoding is announced with a sample, and can be changed later with the player's edits intact", async ({
  game,
  page,
}) => {
  await game.open();
  await openFile(game, "short.sgf", GBK_GAMES);
  const garbled = await comment(page).inputValue();
  expect(garbled).not.toBe("好");
  await expect(notices(page)).toContainText(`is assumed. Its text then reads “${garbled}”.`);
  await expect(game.button("Change")).toBeVisible();
  await game.click("A1");
  await game.openTab("Moves");
  await comment(page).fill("Mine");

  // The file's bytes go through a backup, and are dropped with the last of its games.
  await openLibrary(game);
  const backUp = async () => JSON.parse((await download(game, "Back up")).text);
  await deleteRow(game, "#2");
  expect((await backUp()).files).toHaveLength(1);
  await game.press("Undo delete");
  await expect(rows(page)).toHaveCount(2);
  const backup = await backUp();
  expect(backup.files.map(({ bytes }) => bytes)).toEqual([GBK_GAMES.toString("base64")]);
  await chooseFiles(page, { "other.sgf": "(;B[aa])(;B[bb])" });
  await expect(rows(page)).toHaveCount(4);
  for (const text of ["One", "short.sgf"]) await deleteRow(game, text);
  expect((await backUp()).files.map(({ bytes }) => atob(bytes))).toEqual(["(;B[aa])(;B[bb])"]);
  await chooseFiles(page, { "backup.json": JSON.stringify(backup) });

  await openRow(page, "One");
  await game.more("Game details");
  await page.getByLabel("Encoding").selectOption("GBK");
  await expect(page.getByRole("dialog")).toContainText("Its text reads “好”.");
  await game.press("Change the file’s other game too");
  await expect(page.getByRole("dialog")).toContainText("1 game is changed.");
  await game.press("Close");
  await expect(comment(page)).toHaveValue("Mine");
  await page.keyboard.press("ArrowLeft");
  await expect(comment(page)).toHaveValue("好");
  await openLibrary(game);
  await expect(rows(page).filter({ hasText: "short.sgf" })).toHaveText([/^One/, /^好/]);
});

test("a file that is opened again adds only what has changed since", async ({ game, page }) => {
  const files = { "two.sgf": "(;RU[renju];B[aa])(;RU[renju];B[bb])" };
  await game.open();
  await chooseFiles(page, files);
  await expectMoves(game, "A15");
  await game.click("H8");
  await chooseFiles(page, files);
  await expectMoves(game, "A15");
  await openLibrary(game);
  await expect(rows(page)).toHaveText([/1 move /, /2 moves/, /#2/]);
});

test("a RenLib library whose encoding is guessed wrongly can be read as GBK", async ({
  game,
  page,
}) => {
  test.skip(Boolean(NEEDS_DATA.skip), String(NEEDS_DATA.skip));
  await game.open();
  await page.locator("#file-chooser").setInputFiles(dataPath("records/lib/Allrenjuopenings.lib"));
  await expect(notices(page)).toContainText(/is assumed\. Its text then reads “.+”/);
  await game.press("Change");
  await page.getByLabel("Encoding").selectOption("GBK");
  await expect(page.getByRole("dialog")).toContainText(/Its text reads “.*\p{Script=Han}/u);
  await game.press("Close");
  await game.more("Share");
  const { text } = await download(game, "SGF");
  expect(text.match(/[直斜]指开局/g)).toEqual(["直指开局", "斜指开局"]);
  expect(text.match(/\p{Script=Cyrillic}|[À-ÿ]{2}/u)).toBeNull();
});
