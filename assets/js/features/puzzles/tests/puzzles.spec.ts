import { expect, PHONE, test } from "#tests/browser/support/game-page.js";

/** Plays what the hints say until the puzzle is solved. */
async function solveWithHints(game) {
  const headline = game.page.locator("#headline");
  do {
    await game.press("Hint");
    await expect(headline).toContainText("can force a win");
    for (const _ of [1, 2]) await game.press("Hint");
    await game.play((await headline.innerText()).split(":")[0]);
    await expect(headline).toHaveText(/Keep going|Solved/);
  } while ((await headline.innerText()) !== "Solved");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a puzzle refutes a wrong move, accepts a right one, and is remembered", async ({
    game,
    page,
  }) => {
    await game.open();
    await game.go("Puzzles");
    await page.getByLabel("Rule").selectOption("Renju");
    const grade = page.getByRole("button", { name: /Short VCF/ });
    await grade.click();
    await expect(game.status).toContainText("to move and win");

    const played = await game.played();
    await game.play(["A1", "O15", "A15", "O1"].find((point) => !played.includes(point)));
    await expect(game.status).toContainText("That does not win");
    await game.press("Try again");
    await solveWithHints(game);
    await game.reload();
    await expect(grade).toContainText(/1\/\d/);
  });
});

test("a solution that was shown is not clean after a reload, and two tabs' progress adds up", async ({
  game,
  page,
}) => {
  await game.open();
  await game.go("Puzzles");
  const other = await game.openAnother();
  await other.go("Puzzles");
  await other.page.getByRole("button", { name: /Win in three/ }).click();
  await solveWithHints(other);

  await game.more("Show the solution");
  await expect(game.status).toContainText("has a forced win");
  const [first, reply, last] = (await page.locator("#detail").innerText()).split(" ");
  await game.reload();
  // Choosing the grade again sets the same puzzle up afresh.
  await page.getByRole("button", { name: /^All/ }).click();
  await game.play(first);
  await expect(game.status).toContainText("Keep going");
  await game.play((await game.played()).includes(last) ? reply : last);
  await expect(game.status).toContainText("With a hint or another try");
  await expect(page.getByRole("button", { name: /^All/ })).toContainText(/2\/\d/);
});
