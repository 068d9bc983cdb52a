import { expect, test } from "#tests/browser/support/game-page.js";
import { download } from "#tests/browser/support/library-page.js";

const RULES = ["Swap2", "Swap", "Pro", "Long Pro", "Taraguchi-10", "Soosyrv-8", "Yamaguchi", "RIF"];
/** Near the centre first. The page ignores those that the step does not allow. */
const POINTS = "H8 H9 I9 G7 J10 F8 I6 J7 G11 L8 D9 K12 E4 C6 M3 B12 N13 A2 O5 F14 K1 D2".split(" ");

const saved = (page) =>
  page.evaluate(() => {
    const { moves, decisions } = JSON.parse(sessionStorage["gomoku.game"]).data;
    return { stones: moves.length, decisions };
  });

/** Does whatever the page asks for, until it says that the game is an ordinary one. */
async function follow(game, rule) {
  const { page } = game;
  for (;;) {
    await expect(game.status).not.toContainText("thinking");
    const step = await page.locator("#headline").innerText();
    if (!step.startsWith(`${rule}:`)) return;
    const before = JSON.stringify(await saved(page));
    const hasChanged = async () => JSON.stringify(await saved(page)) !== before;
    if (step.includes("choose a colour")) await game.press("Take White");
    else if (step.includes("name")) await game.press("Name 2");
    else {
      const { decisions } = await saved(page);
      const offers = decisions.flatMap(({ offer }) =>
        offer === undefined
          ? []
          : String.fromCharCode(65 + (offer % 15)) + (15 - Math.floor(offer / 15)),
      );
      for (const point of step.includes("keep") ? offers : POINTS) {
        await game.click(point);
        if (await hasChanged()) break;
      }
    }
    expect(await hasChanged(), step).toBe(true);
  }
}

for (const rule of RULES) {
  test(`${rule} is played to an ordinary game, with the AI in either role`, async ({
    game,
    page,
  }) => {
    await game.open({ moves: "", rule: "renju", level: 1, settings: { focus: true } });
    for (const opener of ["You", "The AI"]) {
      await game.press("New game");
      await page.getByLabel("Opening", { exact: true }).selectOption({ label: rule });
      await page.getByRole("radio", { name: opener, exact: true }).check();
      await game.press("Start");
      await follow(game, rule);
      await expect(game.status).toContainText("Your move");
      const { stones } = await saved(page);
      expect(stones).toBeGreaterThanOrEqual(rule.includes("Swap") || rule.includes("Pro") ? 3 : 5);
      await expect(page.locator(stones % 2 ? "#white-player" : "#black-player")).toContainText(
        "You",
      );
    }
  });
}

test("two players' swaps and offers are kept, linked, exported and left out of a review", async ({
  game,
  page,
}) => {
  await game.open();
  await game.newGame(["Two players", "Renju"], 15, { Opening: "Soosyrv-8" });
  await game.click("A1 H8 A1 H9 H7");
  await game.doubleClick(game.button("Take Black"));
  await expect(game.status).toContainText(/Player 1: place.*Player 2 took Black/);
  await game.reload();
  await game.click("H6");
  await game.press("One more");
  await game.press("Name 3");
  await game.press("Take Black");
  // The three after G8 are its mirror images.
  await game.click("G8 G7 I8 I7 A1");
  await game.press("Undo");
  await expect(game.status).toContainText("offer 2 fifth moves");
  expect([await game.paintAt("G8", 0.22), await game.paintAt("I7", 0)]).toEqual(["black", "red"]);
  await game.click("G9 J8 A1");
  await expect(game.status).toContainText("Player 1: keep one");
  await game.click("G9 I9");
  await expect(page.locator("#black-player")).toContainText("Player 2");

  await game.more("Share");
  const { text } = await download(game, "SGF");
  expect(text).toMatch(/RU\[Soosyrv-8\].*OPN\[Soosyrv-8: black 3 black g8 g9 j8\]/);
  const link = await page.getByRole("dialog").getByRole("textbox").first().inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await game.more("Mirror");
  await game.more("Review game");
  await expect(page.locator("#move-list .grade.opening")).toHaveCount(5);
  await game.moves.nth(3).dispatchEvent("click");
  await expect(game.status).toContainText("Black offered I8, I9, and F8");
});

test("Taraguchi's fifth move can be ten offers instead", async ({ game }) => {
  const decisions = ["white", "black", "white"].map((take) => ({ take }));
  const setup = { rule: "renju", opening: "youOpen", openingRule: "taraguchi10", decisions };
  await game.open({ mode: "twoPlayers", moves: "H8 H9 I9 G7", ...setup });
  await game.press("Offer ten");
  await game.click("A1 A2 A3 A4 A5 A6 A7 A8 A9 A10 A11 A5");
  await expect(game.status).toContainText("White to move");
  expect((await game.played()).at(-1)).toBe("A5");
});
