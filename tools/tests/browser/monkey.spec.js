import { expect } from "@playwright/test";
import { test } from "./support/game-page.js";

const ACTIONS = 2000;

/** Runs in the page. Returns the ids of the games that it saw being played or analysed. */
async function fiddle(count) {
  let seed = 20;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const pick = (list) => list[below(list.length)];
  // These leave the page, slow the run down, or lose a game on purpose.
  const avoided =
    "#choose-file, #restore, #back-up, [id$=-downloads] *, [id^=copy], #think-time, #workers, #library-list .quiet:last-child";
  const keys = ["ArrowLeft", "ArrowRight", "Home", "End", "Escape"];
  const texts = [
    "h8 i9 (h9) j10",
    "h8h8",
    "(;AB[aa]AW[bb];B[];W[cc]C[<b>])",
    "<i>x",
    "#size=9&moves=e5",
  ];
  const board = document.getElementById("board");
  const ids = new Set();

  for (let action = 0; action < count; action++) {
    const dialog = document.querySelector("dialog[open]");
    const roll = below(100);
    if (roll < 45 && !dialog) {
      const { left, top, width } = board.getBoundingClientRect();
      const [clientX, clientY] = [left, top].map((edge) => edge + (width * (30 + below(40))) / 100);
      board.dispatchEvent(new MouseEvent("click", { clientX, clientY }));
    } else if (roll < 50 && !dialog) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: pick(keys), bubbles: true }));
    } else {
      const all = (dialog ?? document).querySelectorAll(
        "button, select, input, textarea, [role=slider]",
      );
      const control = pick(
        [...all].filter((each) => each.checkVisibility() && !each.matches(`${avoided}, :disabled`)),
      );
      if (control instanceof HTMLSelectElement) {
        control.selectedIndex = pick([...control.options].filter((option) => !option.hidden)).index;
        control.dispatchEvent(new Event("change", { bubbles: true }));
      } else if (control.matches("textarea:not([readonly]), [type=search]")) {
        control.value = pick(texts).slice(0, control.type === "search" ? below(2) : undefined);
        control.dispatchEvent(new Event("input", { bubbles: true }));
      } else {
        control.click();
      }
    }
    await new Promise((resolve) => setTimeout(resolve, action % 50 === 0 ? 450 : 4));
    const failure = document
      .querySelector("#notices")
      ?.textContent.match(/engine failed.*|引擎出错.*|undefined|NaN/);
    if (failure || /undefined|NaN/.test(document.body.textContent))
      throw new Error(`after ${action}: ${failure ?? document.body.textContent}`);
    for (const key of ["gomoku.game", "gomoku.analysis"]) {
      const game = JSON.parse(localStorage.getItem(key))?.data;
      if (game?.id && game.moves.length > 0) ids.add(game.id);
    }
  }
  return [...ids];
}

test(`${ACTIONS} random actions end with no error and no lost game`, async ({ game, page }) => {
  test.slow();
  await game.open({ settings: { thinkTimeMs: 100 } });
  const ids = await page.evaluate(fiddle, ACTIONS);
  expect(ids.length).toBeGreaterThan(5);

  await page.reload();
  await game.loaded();
  await expect(page.getByRole("alert")).toBeEmpty();
  const opened = await page.evaluate(async (wanted) => {
    const { Library } = await import("./assets/js/storage/library.js");
    const library = new Library(() => indexedDB);
    return Promise.all(wanted.map(async (id) => (await library.load(id))?.id));
  }, ids);
  expect(opened).toEqual(ids);
});
