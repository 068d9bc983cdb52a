import { expect, PHONE, test } from "#tests/browser/support/game-page.js";
import { findLayoutFaults } from "#tests/browser/support/layout.js";
import { word } from "#tests/browser/support/words.js";
import { LESSONS } from "../path/index.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };

/** Opens a lesson's first exercise, and gives its answers. */
async function begin(game, id) {
  const { size, answers } = LESSONS.find((lesson) => lesson.id === id).steps[1];
  await game.page.goto(`./#lessons/${id}`);
  await game.loaded();
  await game.press("Next");
  await expect(game.status).toContainText("1/3");
  game.size = size;
  return answers.toUpperCase().match(/[A-Z]\d+/g);
}

/** Plays what Show me marks, until the exercise is solved. */
async function followTheWay(game) {
  const headline = game.page.locator("#headline");
  do {
    await game.press("Show me");
    await expect(headline).toHaveText(/^Play [A-O]\d+$/);
    await game.play((await headline.innerText()).slice("Play ".length));
    await expect(headline).toHaveText(/Keep going|Right/);
  } while (!(await headline.innerText()).startsWith("Right"));
}

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("a newcomer is offered the path, and a finished lesson shows in every tab", async ({
    game,
    page,
  }) => {
    await game.open();
    const other = await game.openAnother();
    await expect(other.button("Take lessons")).toBeVisible();
    const offer = await game.button("Take lessons").boundingBox();
    expect(offer.y + offer.height).toBeLessThanOrEqual((await game.button("More").boundingBox()).y);
    await page.evaluate(() => scrollTo(0, 200));
    await game.press("Take lessons");
    await expect(game.status).toBeInViewport({ ratio: 1 });
    await expect(page).toHaveURL(/#lessons\/first-stone$/);
    await expect(other.button("Take lessons")).toBeHidden();
    await other.go("Lessons");

    game.size = 9;
    await game.doubleClick(game.button("Next"));
    await expect(game.status).toContainText("1/3");
    await expect(game.button("Next")).toBeDisabled();
    for (const _ of [1, 2]) {
      await followTheWay(game);
      await game.press("Next");
    }
    await followTheWay(game);
    await expect(game.status).toContainText("Lesson complete");
    await expect(other.page.locator(".path")).toContainText(`1 of ${LESSONS.length} lessons done`);
    await expect(other.page.locator("[data-lesson=make-five]")).toContainText("Up next");
    await expect(other.status).toContainText("Your first stone");
    await game.press("Next");
    await expect(page).toHaveURL(/#lessons\/make-five$/);
  });

  test("a wrong move is punished on the board, through a reload, until it is taken back", async ({
    game,
  }) => {
    const [, second] = await begin(game, "block-a-three");
    await game.play("A1");
    await game.reload();
    await expect(game.status).toContainText(
      /still has an open three\. E[37] makes it an open four/,
    );
    expect(await game.paintAt("A1")).toBe("black");
    await game.press("Try again");
    expect(await game.paintAt("A1")).toBe("nothing");
    await game.play(second);
    await expect(game.status).toContainText("The three is blocked");
  });
});

test("a win is played out against a defence", async ({ game }) => {
  const [first] = await begin(game, "vcf");
  await game.play(first);
  await expect(game.status).toContainText(/Keep going.*answered/);
  await game.play("A1");
  await expect(game.status).toContainText("Not quite");
  await followTheWay(game);
  await expect(game.status).toContainText("You win");
});

test("a forbidden point is not marked until it is found", async ({ game }) => {
  const [foul] = await begin(game, "fouls");
  await game.hover(foul);
  await game.hover("A1");
  expect(await game.paintAt(foul, 0.1)).toBe("nothing");
  await game.click("A1");
  await expect(game.status).toContainText("so it is allowed");
  await game.press("Try again");
  await game.click(foul);
  await expect(game.status).toContainText(`${foul} makes two open threes at once`);
});

test("a question is answered with buttons, and an unknown lesson leads to the one under way", async ({
  game,
  page,
}) => {
  await begin(game, "swap2");
  await game.press("Black");
  await expect(game.status).toContainText(/Not quite.*White well ahead/);
  await game.press("White");
  await expect(game.status).toContainText("Right!");
  await page.evaluate(() => (location.hash = "lessons/no-such-lesson"));
  await expect(page).toHaveURL(/#lessons\/swap2$/);
  await expect(game.status).toContainText("Right!");
});

test("a weighing is judged before its network has come, and then shows the engine's line", async ({
  game,
  page,
}) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.bin", (route) => held.then(() => route.continue()));
  await begin(game, "swap2");
  await game.press("White");
  await expect(game.status).toContainText("Right!");
  const unexplained = await game.board.screenshot();
  release();
  await expect.poll(async () => unexplained.equals(await game.board.screenshot())).toBe(false);
});

test("the offer goes for good after a few moves", async ({ game }) => {
  await game.open({ mode: "twoPlayers", moves: "H8 I9 J8 A1 C1" });
  await expect(game.button("Take lessons")).toBeVisible();
  await game.play("E1");
  await game.press("Undo");
  await game.reload();
  await expect(game.button("Take lessons")).toBeHidden();
});

for (const [language, locale] of Object.entries({ en: "en-US", "zh-Hans": "zh-CN" })) {
  test.describe(language, () => {
    const viewport = { width: 320, height: 568 };
    test.use({ ...PHONE, viewport, locale, deviceScaleFactor: 1 });

    test("every idea can be read whole beside the board", async ({ game, page }) => {
      await game.open();
      const faults = [];
      for (const { id } of LESSONS) {
        await page.evaluate((id) => (location.hash = `lessons/${id}`), id);
        const name = word(language, "features/lessons", `${id}.name`);
        await expect(page.locator("#headline")).toHaveText(name);
        const found = await page.evaluate(findLayoutFaults, { ...viewport, isPhone: true });
        faults.push(...found.map((fault) => `${id}: ${fault}`));
      }
      expect(faults).toEqual([]);
    });
  });
}
