import AxeBuilder from "@axe-core/playwright";
import { DESKTOP, expect, PHONE, test } from "./support/game-page.js";
import { word } from "./support/words.js";

const LOOKS = {
  "a light desktop in English": ["en", { ...DESKTOP, colorScheme: "light", locale: "en-US" }],
  "a dark phone in Chinese": ["zh-Hans", { ...PHONE, colorScheme: "dark", locale: "zh-CN" }],
};
/** White ignores an open three, so a review has an error to show. */
const WON = "H8 I9 I8 A1 J8 A3 K8 A5 L8";

for (const [name, [language, look]] of Object.entries(LOOKS)) {
  const say = (feature, key) => word(language, `features/${feature}`, key);

  test.describe(name, () => {
    test.use({ ...look, reducedMotion: "reduce" });

    /** Ways to go about the page by keyboard, and to have axe look at what is there. */
    function tour({ page }) {
      const check = async (what, part = "html") => {
        // With no frames to visit, the legacy mode is the same check without a second page.
        const axe = new AxeBuilder({ page }).setLegacyMode().include(part);
        const { violations } = await axe.options({ resultTypes: ["violations"] }).analyze();
        const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
        expect.soft(found, what).toEqual([]);
      };
      const press = (name) => page.getByRole("button", { name, exact: true }).press("Enter");
      const openMore = () => press(word(language, "shell", "more"));
      return {
        check,
        press,
        async go(id, sign) {
          await page.evaluate((id) => (location.hash = id), id);
          await expect(page.locator(sign).first()).toBeVisible();
        },
        async more(name) {
          await openMore();
          await page.locator("#more").getByRole("button", { name, exact: true }).press("Enter");
        },
        /** The whole page, then its More menu and its other tabs. Settings is the same in all. */
        async checkActivity(what) {
          await check(what);
          await openMore();
          await check(`${what}: More`, "#more");
          await page.keyboard.press("Escape");
          const others = page.locator("[role=tab]:not(:first-child, #settings-tab)");
          for (const tab of await others.all()) {
            await tab.press("Enter");
            await check(`${what}: ${await tab.textContent()}`, "#details");
          }
        },
        async checkDialog(what) {
          await expect(page.getByRole("dialog")).toBeVisible();
          await check(what, "dialog");
          await page.keyboard.press("Escape");
        },
      };
    }

    test("axe finds nothing in a game, its menus and its dialogs", async ({ game, page }) => {
      const { check, checkActivity, checkDialog, press, more, go } = tour(game);
      const clock = { initialMs: 600_000, incrementMs: 5000 };
      await game.open({ moves: "H8 I9 G10", clock, settings: { thinkTimeMs: 100 } });
      await expect(game.moves).toHaveCount(4);
      await expect(page).toHaveTitle(language === "en" ? "Gomoku" : "五子棋");
      await page.keyboard.press("ArrowLeft");
      await checkActivity("a game");
      await page.locator("#settings-tab").press("Enter");
      await check("Settings", "#details");
      if (look.isMobile) {
        await press(word(language, "shell", "menu"));
        await check("the menu", "#menu");
        await page.keyboard.press("Escape");
      }
      await more(say("share", "share"));
      await checkDialog("Share");

      await press(say("play", "newGame"));
      await check("New game", "dialog");
      await page.getByRole("radio", { name: word(language, "game", "aiVsAi") }).check();
      await page.getByLabel(say("play", "series")).selectOption({ index: 1 });
      await check("New game for two AIs", "dialog");
      await press(say("play", "start"));
      await press(say("play", "pause"));
      await check("a match");

      await go("library", ".saved-game");
      await check("the library");
      await page.locator(".saved-game + button").first().press("Enter");
      await checkDialog("editing a saved game");
      await press(say("library", "openGame"));
      await checkDialog("Open a game");
      await go("moves=h8h8", "dialog");
      await checkDialog("a bad link");
    });

    test("axe finds nothing in the other activities", async ({ game, page }) => {
      const { check, checkActivity, checkDialog, press, more, go } = tour(game);
      await game.open({ moves: WON });
      await press(say("review", "reviewGame"));
      await expect(page.locator("#black-accuracy")).toBeVisible();
      await page.locator("#key-moves .move").first().press("Enter");
      await checkActivity("a review");
      await press(word(language, "ui", "retry"));
      await expect(game.button(say("coach", "hint"))).toBeVisible();
      await check("trying a move again");
      await go("progress", "#ratings");
      await check("Progress");

      await go("puzzles", ".puzzle-row");
      await checkActivity("a puzzle");
      await go("openings", ".book-move");
      await checkActivity("the explorer");
      await go("lessons", ".path");
      await checkActivity("a lesson");
      await go("learn", ".replies button");
      await checkActivity("Learn");
      await go("moves=h8i9j7", ".study-line");
      await checkActivity("the analysis board");
      await more(say("files", "details"));
      await checkDialog("a game's details");

      await more(say("editor", "setUp"));
      await game.board.press("Enter");
      await checkActivity("the editor");
      await go("analysis", "#notices .notice");
      await check("a notice", "#notices");
      await press(say("editor", "resume"));
      await press(word(language, "ui", "cancel"));
      await checkDialog("a question");
    });
  });
}
