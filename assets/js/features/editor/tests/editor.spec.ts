import { expect, test } from "#tests/browser/support/game-page.js";

const choose = (page, group, name) =>
  page.getByRole("group", { name: group }).getByRole("radio", { name }).check();

async function setUp(game, moves = "") {
  await game.open({ mode: "twoPlayers", moves });
  await game.go("Analysis");
  await game.more("Set up");
}

test("a position is set up with White to move, shared, and played from there", async ({
  game,
  page,
}) => {
  await setUp(game);
  await choose(page, "Place", "White");
  await choose(page, "To move", "White");
  await game.click("G8 H8 A1 I8 A1");
  await game.more("Share");
  await expect(page.getByLabel("The moves as text")).toHaveValue(/g8.*h8.*i8/is);
  await page.keyboard.press("Escape");
  await game.press("Done");
  await expect(page.locator("#outlook")).toHaveText("White wins in 2");
  expect(await game.paintAt("A1")).toBe("nothing");

  await game.more("Play from here");
  await choose(page, "Players", "You vs AI");
  await choose(page, "Your colour", "Black");
  await game.press("Start");
  await expect(game.status).toContainText(/White played [FJ]8/);
});

test("a change of size and Clear can be undone, and the draft outlasts a visit and a reload", async ({
  game,
  page,
}) => {
  await setUp(game, "H8 A1");
  await game.click("C3");
  await page.getByLabel("Board size").selectOption("9");
  game.size = 9;
  expect(await game.paintAt("E5")).toBe("black");
  await game.more("Clear");
  for (const _ of [1, 2]) await game.press("Undo");
  game.size = 15;
  expect([await game.paintAt("A1"), await game.paintAt("C3")]).toEqual(["white", "black"]);

  await game.go("Openings");
  await game.reload();
  await game.press("Go on with it");
  expect(await game.paintAt("C3")).toBe("black");
  await game.press("Cancel");
  await game.press("Discard");
  expect(await game.played()).toEqual(["H8", "A1"]);
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("Done with the same stones keeps the tree, under a new rule too", async ({ game, page }) => {
  await setUp(game, "H8 H9 J10");
  await game.press("Done");
  expect(await game.played()).toEqual(["H8", "H9", "J10"]);
  await expect(game.button("Undo")).toBeDisabled();

  await game.more("Set up");
  await page.getByLabel("Rule").selectOption("Renju");
  await game.press("Done");
  await expect(page.getByRole("banner")).toContainText("Renju");
  expect(await game.played()).toEqual(["H8", "H9", "J10"]);
});

test("a discarded draft leaves an empty analysis board empty", async ({ game }) => {
  await setUp(game);
  await game.click("H8");
  await game.press("Cancel");
  await game.press("Discard");
  await expect(game.status).toContainText("Black to move");
  expect(await game.paintAt("H8")).not.toBe("black");
});

test("a draft never changes a study that was opened after it began", async ({ game, page }) => {
  await setUp(game, "H8 H9");
  await page.getByLabel("Rule").selectOption("Renju");
  await page.goto("#rule=freestyle&size=15&moves=a1b2c3");
  await game.press("Go on with it");
  await game.press("Done");
  expect([await game.paintAt("H9"), await game.paintAt("A1")]).toEqual(["white", "nothing"]);
  await game.press("Undo");
  await expect(page.getByRole("banner")).toContainText("Freestyle");
  expect(await game.played()).toEqual(["A1", "B2", "C3"]);
});
