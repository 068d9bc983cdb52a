import { expect, PHONE, test } from "#tests/browser/support/game-page.js";
import {
  download,
  expectMoves,
  openFile,
  openLibrary,
  openRow,
} from "#tests/browser/support/library-page.js";

const note = (page) => page.getByRole("dialog").getByRole("status");
const link = (page) => page.getByLabel("A link to this position");

test("a link carries the rule, the size and the moves on show, and Copy says whether it copied", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open({ mode: "twoPlayers", rule: "renju", size: 13, moves: "G7 H8 A1" });
  await page.keyboard.press("ArrowLeft");
  await game.more("Share");
  await expect(page.getByLabel("The moves as text")).toHaveValue(/1\. g7 <quiet move>.*3\. a1/s);
  await game.press("Copy link");
  await expect(note(page)).toHaveText("The link is copied.");
  const copied = await page.evaluate(() => navigator.clipboard.readText());

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await game.press("Copy text");
  await expect(note(page)).toContainText("did not allow copying");
  expect(await page.evaluate(() => String(getSelection()))).toContain("1. g7");

  await page.goto(copied);
  await expectMoves(game, "G7 H8");
  await expect(page.getByRole("banner")).toContainText("Renju · 13×13");
});

test("Share during Set up gives the stones on show", async ({ game, page }) => {
  await game.open({ mode: "twoPlayers", moves: "H8" });
  await game.go("Analysis");
  await game.more("Set up");
  await game.click("A1");
  await game.more("Share");
  await expect(link(page)).toHaveValue(/black=(h8a1|a1h8)/);
});

test("labels and unknown properties last through an edit and a reload, and a format says what it drops", async ({
  game,
  page,
}) => {
  await game.open();
  await openFile(game, "labels.sgf", "(;RU[Soosyrv-8]BR[3d];B[hh]LB[ig:a]XY[z];W[ig]TE[1])");
  await game.click("A1");
  await game.reload();
  await game.more("Share");
  const { name, text } = await download(game, "SGF");
  expect(name).toBe("labels.sgf");
  expect(text).toContain("RU[Soosyrv-8]BR[3d];B[hh]LB[ig:a]XY[z];W[ig]TE[1];B[ao])");
  await expect(note(page)).toBeEmpty();
  await download(game, "PSQ");
  await expect(note(page)).toContainText("PSQ leaves out labels, marks");
});

test("a link can carry comments, and a picture takes its options", async ({ game, page }) => {
  await game.open();
  await openFile(game, "a.sgf", "(;RU[renju];B[hh]C[Take & 五];W[ig]LB[gg:x](;B[aa])(;B[bb]))");
  await page.keyboard.press("ArrowLeft");
  await game.more("Share");
  await expect(link(page)).toHaveValue(/#rule=renju&size=15&moves=h8i9$/);
  await page.getByLabel("Put the comments in the link").check();
  const commented = await link(page).inputValue();

  await page.getByText("Picture options").press("Enter");
  await page.getByRole("dialog").getByLabel("Crop to the stones").press("Space");
  await page.getByRole("dialog").getByLabel("Numbers").selectOption("2");
  await page.getByLabel("Caption").fill("黑先");
  const preview = page.getByRole("dialog").locator("canvas");
  await expect(preview).toHaveJSProperty("height", 261);
  const { text } = await download(game, "SVG");
  expect([">1<", ">2<", ">x<", ">黑先<"].map((part) => text.includes(part))).toEqual([
    true,
    false,
    true,
    true,
  ]);
  expect((await download(game, "PNG")).text).toContain("PNG");
  expect((await download(game, "LIB")).text).toContain("RenLib");
  await expect(note(page)).toBeEmpty();

  await page.goto(commented);
  await expectMoves(game, "H8 I9");
  await expect(page.locator(".comment")).toHaveText("Take & 五");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("downloads are named after the game, and a format that cannot hold it says so", async ({
    game,
    page,
  }) => {
    await game.open();
    await openFile(game, "a.sgf", "(;RU[renju]PB[<b>Mei]PW[Ivan];B[hh];W[];B[aa])");
    await game.more("Share");
    await game.expectAccessible();
    for (const name of ["Copy link", "GIF", "Close"])
      await expect(game.button(name)).toBeInViewport({ ratio: 1 });
    const svg = await download(game, "SVG");
    expect(svg.name).toBe("b Mei - Ivan.svg");
    expect(svg.text).toContain("&lt;b");
    await game.press("PSQ");
    await expect(note(page)).toContainText("PSQ cannot hold");
    await game.press("Close");

    await openLibrary(game);
    await game.press("Edit <b>Mei – Ivan");
    await page.getByLabel("The game’s name").fill("My best");
    await game.press("Save");
    await openRow(page, "My best");
    await game.more("Share");
    expect(await download(game, "GIF")).toEqual({
      name: "My best.gif",
      text: expect.stringMatching(/^GIF89a/),
    });
  });
});
