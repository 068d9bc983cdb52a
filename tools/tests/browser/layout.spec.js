import { expect } from "@playwright/test";
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE, test } from "./support/game-page.js";

const SCREENS = { "1280x800": DESKTOP, "390x844": PHONE, "844x390": PHONE_ON_ITS_SIDE };
const WON = "D8 D9 E8 E9 F8 F9 G8 G9 H8";

function overlaps(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Whether the page, or the element with the id, has more content than it shows. */
function overflows(page, id) {
  return page.evaluate((name) => {
    const box = name ? document.getElementById(name) : document.documentElement;
    return box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
  }, id);
}

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);

    test("the board, the result and the buttons show without scrolling", async ({ game, page }) => {
      // AI vs AI has the most buttons.
      await game.open({ mode: "aiVsAi", moves: WON });
      await expect(game.status).toContainText("Black wins");
      const board = await game.board.boundingBox();
      expect(board.width).toBeGreaterThanOrEqual(screen.isMobile ? 390 : 720);
      await expect(game.board).toBeInViewport({ ratio: 1 });

      const buttons = ["Undo", "Play", "Step", "New game", "Find a forced win"].map((label) =>
        game.button(label),
      );
      for (const control of [game.status, ...buttons]) {
        await expect(control).toBeInViewport({ ratio: 0.99 });
        const box = await control.boundingBox();
        expect(overlaps(box, board)).toBe(false);
        if (screen.isMobile) expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      }
      const spill = (row) => row.scrollWidth - row.clientWidth;
      expect(await page.locator(".actions").evaluate(spill)).toBe(0);
      expect([await overflows(page), await overflows(page, "status")]).toEqual([false, false]);

      await game.button("New game").click();
      for (const name of ["You vs AI", "AI vs AI"]) {
        await page.getByRole("radio", { name }).check();
        expect(await overflows(page, "new-game-dialog")).toBe(false);
      }
    });

    if (!screen.isMobile) return;
    test("the details open in a sheet that neither moves nor covers the board", async ({
      game,
      page,
    }) => {
      await game.open({ moves: WON });
      const board = await game.board.boundingBox();
      const sheet = page.getByRole("region", { name: "Details" });
      await expect(sheet).toBeHidden();
      await game.button("Details").tap();
      await expect(sheet).toBeInViewport({ ratio: 0.99 });
      expect(await game.board.boundingBox()).toEqual(board);
      expect(overlaps(await sheet.boundingBox(), board)).toBe(false);
      await game.button("Close").tap();
      await expect(sheet).toBeHidden();
    });
  });
}

const LOOKS = {
  "a light desktop in English": { ...DESKTOP, colorScheme: "light", locale: "en-US" },
  "a dark phone in Chinese": { ...PHONE, colorScheme: "dark", locale: "zh-CN" },
};
for (const [name, look] of Object.entries(LOOKS)) {
  test.describe(name, () => {
    test.use({ ...look, reducedMotion: "reduce" });

    test("axe finds no violation in any tab or in the dialog", async ({ game, page }) => {
      await game.open({ moves: "H8 I9 G10", settings: { thinkTimeMs: 100 } });
      await expect(game.moves).toHaveCount(4);
      await expect(page).toHaveTitle(look.locale === "zh-CN" ? "五子棋" : "Gomoku");
      await page.keyboard.press("ArrowLeft");
      if (look.isMobile) await page.locator("#open-details").click();
      for (const tab of ["engine", "moves", "settings"]) {
        await page.locator(`#${tab}-tab`).click();
        await game.expectAccessible();
      }
      await page.locator("#new-game").click();
      await game.expectAccessible();
    });
  });
}
