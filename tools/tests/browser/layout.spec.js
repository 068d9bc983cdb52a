import { DESKTOP, expect, PHONE, test } from "./support/game-page.js";
import { findLayoutFaults } from "./support/layout.js";

/** Each size is a width and a height, then the least side of the board and height of a review's graph. */
const DEVICES = {
  desktop: { use: DESKTOP, sizes: [[1280, 800, 720, 160]] },
  phone: {
    use: PHONE,
    sizes: [
      [390, 844, 390, 120],
      [375, 553, 350, 110],
      [360, 600, 360, 110],
      [320, 568, 320, 110],
      [667, 375, 340, 110],
      [844, 390, 390, 110],
    ],
  },
};
const WON = "D8 D9 E8 E9 F8 F9 G8 G9 H8";
const CLOCK = { initialMs: 600_000, incrementMs: 5000 };

test("the header and a newcomer's offers fit a narrow window", async ({ game, page }) => {
  await game.open();
  await expect(page.locator("#offers button")).toHaveCount(2);
  for (const width of [320, 720, 1039, 1040]) {
    await page.setViewportSize({ width, height: 560 });
    const spills = await page.evaluate(() =>
      [...document.querySelectorAll("html, .masthead, #offers")]
        .filter((part) => part.scrollWidth > part.clientWidth)
        .map((part) => part.tagName),
    );
    expect.soft(spills, `${width} px`).toEqual([]);
  }
});

for (const [device, { use, sizes }] of Object.entries(DEVICES)) {
  /** Runs `check` in a window of each size, and fails with all the faults that it lists. */
  async function atEachSize(page, check) {
    const faults = [];
    for (const [width, height, board, graph] of sizes) {
      await page.setViewportSize({ width, height });
      const found = await check({ width, height, board, graph, isPhone: device === "phone" });
      faults.push(...found.map((fault) => `${width}x${height}: ${fault}`));
    }
    expect.soft(faults).toEqual([]);
  }
  const expectSound = (page) => atEachSize(page, (size) => page.evaluate(findLayoutFaults, size));

  test.describe(device, () => {
    test.use({ ...use, reducedMotion: "reduce" });

    test("the board, the result and both clocks show under every tab", async ({ game, page }) => {
      await game.open({ mode: "aiVsAi", moves: WON, clock: CLOCK });
      await expect(game.status).toContainText("Black wins");
      await expect(page.locator(".clock")).toHaveCount(2);
      for (const tab of await page.getByRole("tab").all()) {
        await tab.press("Enter");
        await page.evaluate(() => scrollTo(0, 0));
        await expectSound(page);
      }
      await atEachSize(page, async ({ board }) => {
        const { width } = await game.board.boundingBox();
        return width < board ? [`the board is only ${width} px wide`] : [];
      });
    });

    test("Swap2's choices are in sight, with the clocks", async ({ game, page }) => {
      const swap2 = { addsTwo: false, chosen: null };
      const moves = "H8 I9 K7";
      await game.open({ mode: "twoPlayers", opening: "youOpen", swap2, moves, clock: CLOCK });
      const bar = page.locator(".actions > .button");
      await expect(bar).toHaveText(["Take Black", "Take White", "Add two", "More"]);
      await expectSound(page);
    });

    test("the way back from an earlier move leaves the status whole", async ({ game, page }) => {
      await game.open({ mode: "twoPlayers", moves: "H8 I9 K7", clock: CLOCK });
      await page.keyboard.press("ArrowLeft");
      await expect(game.button("Back to the game")).toBeVisible();
      await expectSound(page);
    });

    test("the clocks have room beside the outlook", async ({ game, page }) => {
      await game.open({ moves: "H8 A1 I8 A3 J8 A5", clock: CLOCK });
      await expect(page.locator("#outlook")).toContainText("Black wins in");
      await expectSound(page);
    });

    test("a review has a large graph, and few buttons about it", async ({ game, page }) => {
      await game.open({ moves: WON });
      await game.go("Analysis");
      await game.more("Review game");
      await expect(page.locator("#black-accuracy")).toBeVisible();
      await expectSound(page);
      await expect(page.locator(".panel .button:visible")).toHaveCount(5);
      await atEachSize(page, async ({ graph }) => {
        const { width, height } = await page.getByRole("slider").boundingBox();
        return width < 260 || height < graph ? [`the graph is only ${width}x${height}`] : [];
      });
    });

    test("every other activity fits", async ({ game, page }) => {
      await game.open({ mode: "twoPlayers", moves: "H8" });
      await game.play("I9");
      for (const [name, sign] of [
        ["Library", ".saved-game"],
        ["Progress", "#ratings"],
        ["Openings", ".book-move"],
        ["Lessons", ".path"],
        ["Puzzles", ".puzzle-row"],
        ["Analysis", "#move-list"],
      ]) {
        await game.go(name);
        await expect(page.locator(sign).first()).toBeAttached();
        await expectSound(page);
      }
      await game.more("Set up");
      await expect(game.status).toContainText("Set up a position");
      await expectSound(page);
      await page.evaluate(() => (location.hash = "learn"));
      await expect(page.locator(".replies button").first()).toBeAttached();
      await expectSound(page);
    });

    test("the More menu and the New game dialog fit", async ({ game, page }) => {
      const isWhole = (element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        return isInside && element.scrollWidth <= element.clientWidth;
      };
      const expectWhole = (part) =>
        atEachSize(page, async () =>
          (await part.evaluate(isWhole)) ? [] : [`${part} is cut off`],
        );
      await game.open({ moves: WON });
      await game.go("Analysis");
      const menu = page.locator("#more");
      await atEachSize(page, async () => {
        await game.press("More");
        const [list, button] = [await menu.boundingBox(), await game.button("More").boundingBox()];
        const gaps = [
          list.x + list.width - button.x - button.width,
          Math.max(list.y - button.y - button.height, button.y - list.y - list.height),
        ];
        const isSound = gaps.every((gap) => Math.abs(gap) <= 8) && (await menu.evaluate(isWhole));
        await page.keyboard.press("Escape");
        return isSound ? [] : ["the menu is cut off, or away from its button"];
      });

      await game.go("Game");
      await game.press("New game");
      for (const name of ["You vs AI", "AI vs AI"]) {
        await page.getByRole("radio", { name }).check();
        await expectWhole(page.getByRole("dialog"));
        await expectWhole(game.button("Start"));
      }
    });
  });
}
