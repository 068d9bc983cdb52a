import { expect, test } from "#tests/browser/support/game-page.js";
import { word } from "#tests/browser/support/words.js";
import { LANGUAGES } from "../../i18n/language.ts";

test("a language is fetched only when it is chosen, and its words fit a small phone", async ({
  game,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) =>
    fetched.push(...(/(?<=languages\/)[\w-]+/.exec(request.url()) ?? [])),
  );
  await game.open({ moves: "D8 D9 E8 E9 F8 F9 G8 G9 H8", mode: "twoPlayers" });
  await game.press("Review game");
  await page.setViewportSize({ width: 320, height: 568 });
  for (const [index, tag] of LANGUAGES.entries()) {
    await page.locator("#language").selectOption(tag, { force: true });
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    await expect(game.button(word(tag, "features/review", "better"))).toBeVisible();
    expect(fetched).toEqual(LANGUAGES.slice(1, index + 1));
    const spills = await page.evaluate(() =>
      [...document.querySelectorAll("html, .actions > .button, [role=tab]")]
        .filter((part) => part.scrollWidth > part.clientWidth)
        .map((part) => part.textContent.slice(0, 30)),
    );
    expect.soft(spills, tag).toEqual([]);
  }
});

test.describe(() => {
  test.use({ locale: "zh-TW" });

  test("a language that cannot be fetched leaves a playable page, and is tried again", async ({
    game,
    page,
  }) => {
    await page.route("**/languages/*", (route) => route.abort());
    await game.open();
    await expect(page.getByRole("alert")).toContainText("繁體中文 could not be loaded");
    await page.unrouteAll();
    await game.press("Try again");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
    await expect(page.getByRole("alert")).toBeEmpty();
  });
});
