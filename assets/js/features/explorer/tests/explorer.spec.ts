import { DESKTOP, expect, PHONE, test } from "#tests/browser/support/game-page.js";
import { openLibrary, openRow, rows } from "#tests/browser/support/library-page.js";

for (const [name, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test.describe(name, () => {
    test.use(screen);

    test("the explorer names openings, shows the book's moves, and plays from here", async ({
      game,
      page,
    }) => {
      await game.open();
      await game.go("Openings");
      const pictures = page.getByRole("list", { name: "The 26 openings" }).getByRole("button");
      await expect(pictures).toHaveCount(26);
      await pictures.filter({ hasText: "(I7)" }).click();
      await expect(game.status).toContainText("Hogetsu (I7)");
      await page.keyboard.press("Home");
      await game.play("H8 G8 G7");
      await expect(game.status).toContainText("Kagetsu (D4)");

      await page.getByLabel("Rule").selectOption("Renju");
      await page.getByLabel("Opening", { exact: true }).selectOption("Suisei (I13)");
      expect(await game.played()).toEqual(["H8", "I9", "F6"]);
      // The list gives the same side's chance as the tiles do, whoever is ahead.
      const rows = page.locator("#book-moves button");
      await expect(rows.first()).toContainText(/White \d+%/);
      await expect(rows.filter({ hasText: /Black \d+%/ })).toHaveCount(0);
      const point = await rows.first().locator("b").innerText();
      expect(await game.paintAt(point, 0.33)).toBe("green");
      expect(new Set(await game.tiles()).size).toBeGreaterThan(1);
      await rows.first().click();

      await game.more("Play from here");
      await game.press("Start");
      await expect(game.status).toContainText("Your move");
      await expect(page.getByRole("banner")).toContainText("Renju");
      expect(await game.played()).toEqual(["H8", "I9", "F6", point]);
    });
  });
}

test("comments and branches last through a reload, and go along to the analysis board", async ({
  game,
  page,
}) => {
  await game.open();
  await game.go("Openings");
  await game.click("H8 H9");
  await game.press("Back");
  await game.click("I9");
  await game.openTab("Moves");
  await page.getByLabel("Comment").fill("indirect");
  for (const onward of [() => game.reload(), () => game.press("Analyse")]) {
    await onward();
    await expect(page.locator(".comment")).toHaveText("indirect");
    await expect(page.locator(".variation")).toHaveText("2. H9");
  }
  await expect(page).toHaveURL(/#analysis$/);
});

test("a book that failed to load can be tried again", async ({ game, page }) => {
  await page.route("**/runs/*", (route) => route.abort());
  await game.open({ rule: "renju", moves: "" });
  await game.go("Openings");
  await expect(game.status).toContainText("could not be loaded");
  await page.unroute("**/runs/*");
  await game.press("Try again");
  await expect(page.locator("#book-moves button").first()).toContainText("H8");
});

test("the explorer never saves its older copy over work done on the analysis board", async ({
  game,
  page,
}) => {
  const comment = async (text) => {
    await game.openTab("Moves");
    await page.getByLabel("Comment").fill(text);
  };
  await game.open();
  await game.go("Openings");
  await game.click("H8");
  await comment("first");
  await openLibrary(game);
  await openRow(page, "1 move");
  await game.click("I9 J10");
  await comment("precious");
  await game.go("Openings");
  await game.click("H9");
  await openLibrary(game);
  await expect(rows(page)).toHaveCount(2);
  await openRow(page, "3 moves");
  await expect(page.locator(".comment")).toHaveText(["first", "precious"]);
});

test("Redo outlasts a visit elsewhere, even from the empty board", async ({ game }) => {
  await game.open();
  await game.go("Openings");
  await game.click("H8");
  await game.press("Undo");
  await game.go("Game");
  await game.go("Openings");
  await game.more("Redo");
  expect(await game.played()).toEqual(["H8"]);
});

test("proven results are told from estimates, and lost moves show how stubborn they are", async ({
  game,
  page,
}) => {
  const rows = page.locator("#book-moves button");
  await game.open();
  await game.go("Openings");
  await expect(rows.first().locator(".proven")).toHaveText(/^Black wins in \d+$/);
  await rows.first().press("Enter");
  await expect(game.status).toContainText("more stubborn");
  await expect(rows.locator(".proven")).toHaveCount(35);
  await expect(rows.first().getByRole("img", { name: "Stubbornness 100 of 100" })).toBeVisible();
  expect(await game.tiles()).not.toContain("green");

  await page.getByLabel("Rule").selectOption("Renju");
  await expect(rows.first()).toContainText(/White \d+%|far ahead/);
  await expect(rows.first().locator(".proven")).toHaveCount(0);
});

test("under an opening rule, a position is worth its worst offer", async ({ game, page }) => {
  const blackChance = async () => {
    const [, side, percent] = /(\w+) (\d+)%/.exec(await page.locator("#outlook").innerText());
    return side === "Black" ? Number(percent) : 100 - percent;
  };
  await game.open();
  await game.go("Openings");
  await page.getByLabel("Rule").selectOption("renju");
  await game.play("H8 H9 J10");
  for (const _ of ["three stones", "four stones"]) {
    await page.getByLabel("Offers").selectOption("1");
    await expect(page.locator("#outlook")).toContainText("%");
    const free = await blackChance();
    await page.getByLabel("Offers").selectOption("8");
    await expect(game.status).toContainText("worst of Black’s best 8");
    expect(await blackChance()).toBeLessThan(free - 10);
    await page.locator("#book-moves button").first().press("Enter");
  }
  await expect(page.getByLabel("Offers")).toBeHidden();
});
