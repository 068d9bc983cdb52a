import { expect, PHONE, test } from "#tests/browser/support/game-page.js";

async function openLearn(game) {
  await game.go("Lessons");
  await game.press("Learn to win as Black");
}

/** Plays the moves that the page shows until the game is won. */
async function followTheWay(game) {
  const headline = game.page.locator("#headline");
  do {
    await game.press("Show me");
    await expect(headline).toHaveText(/^[A-O]\d+ wins$/);
    await game.play((await headline.innerText()).split(" ")[0]);
    await expect(headline).toHaveText(/Still winning|You won/);
  } while ((await headline.innerText()) !== "You won");
}

test("the way beats the most stubborn defence, and the next attempt meets another reply", async ({
  game,
  page,
}) => {
  await game.open();
  await openLearn(game);
  await expect(game.status).toContainText("Learn to win as Black");
  await expect(page.locator("#replies-won")).toContainText("0 of 35");
  const replies = page.locator(".replies button");
  await followTheWay(game);
  await expect(replies.first()).toHaveAttribute("aria-pressed", "true");

  await game.reload();
  await expect(page.locator("#replies-won")).toContainText("1 of 35");
  await expect(replies.first().getByRole("img")).toHaveAccessibleName("Won with help");
  await game.press("Restart");
  await game.play("H8");
  await expect(replies.nth(1)).toHaveAttribute("aria-pressed", "true");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a move that leaves the known wins is named at once, and can be taken back", async ({
    game,
    page,
  }) => {
    await game.open();
    await openLearn(game);
    await page.locator(".replies button").first().click();
    await expect(game.status).toContainText(/Still winning.*Black wins in \d+/);
    await game.play("A1");
    await expect(game.status).toContainText("A1 leaves the known wins");
    await game.expectAccessible();
    await game.play("B2");
    expect(await game.paintAt("B2")).toBe("nothing");

    await game.press("Take back");
    await expect(game.status).toContainText("Still winning");
    await game.play("O15");
    await expect(game.status).toContainText("O15 leaves");
    await game.press("Show me");
    await expect(game.status).toContainText(/^[A-O]\d+ wins/);
    expect(await game.paintAt("O15")).toBe("nothing");
  });
});

test("a proof that failed to load claims nothing, and can be tried again", async ({
  game,
  page,
}) => {
  await page.route("**/*.proof", (route) => route.fulfill({ body: "damaged" }));
  await game.open();
  await openLearn(game);
  await expect(game.status).toContainText("could not be loaded");
  await page.unroute("**/*.proof");
  await game.press("Try again");
  await expect(game.status).toContainText("Learn to win as Black");
});
