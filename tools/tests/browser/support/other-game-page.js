import { test as base, expect, GamePage } from "./game-page.js";
import { send } from "./library-page.js";

export { expect };

const LETTERS = { go: "ABCDEFGHJKLMNOPQRST", chess: "abcdefgh" };

/** The page of Go or chess. Points go by their game's own names, such as "J9" or "e4". */
export class OtherGamePage extends GamePage {
  /** Whether Black's pieces are at the foot of the chess board. */
  isTurned = false;

  /** @param {"go" | "chess"} rule */
  constructor(page, rule) {
    super(page);
    this.rule = rule;
    this.size = rule === "go" ? 9 : 8;
  }

  /** Opens the game, as if `settings` had been saved on an earlier visit. */
  async open(settings = {}) {
    const text = JSON.stringify({ version: 1, data: settings });
    await this.page.addInitScript((text) => (localStorage["gomoku.settings"] ??= text), text);
    await this.page.goto(`./#${this.rule}`);
    await this.loaded();
  }

  async loaded() {
    await expect(this.page.locator(".page")).toHaveAttribute("data-activity", this.rule);
    await expect(this.page.locator("canvas#board")).toBeVisible();
  }

  /** Fills in the open New game dialog. `choices` are its radio buttons, and `lists` its lists' values. */
  async start(choices, lists = {}) {
    const dialog = this.page.getByRole("dialog");
    for (const name of choices) await dialog.getByRole("radio", { name }).check();
    for (const [name, value] of Object.entries(lists)) {
      await dialog.getByRole("combobox", { name, exact: true }).selectOption(String(value));
    }
    await this.press("Start");
  }

  async newGame(choices, lists) {
    await this.press("New game");
    await this.start(choices, lists);
  }

  /** Pastes a record, and waits until the board holds another game. */
  async paste(text) {
    const before = (await this.stored())?.id;
    await send(this.page, "paste", text);
    await expect.poll(async () => (await this.stored())?.id).not.toBe(before);
  }

  /** The game as this tab has stored it. */
  stored() {
    const read = (key) => JSON.parse(sessionStorage.getItem(key))?.data;
    return this.page.evaluate(read, `gomoku.${this.rule}`);
  }

  pointOf(name) {
    const row = this.size - Number(name.slice(1));
    const point = row * this.size + LETTERS[this.rule].indexOf(name[0]);
    return this.isTurned ? 63 - point : point;
  }
}

/** They use `game`, which fails a test on any error of the page. */
export const test = base.extend({
  go: ({ game }, use) => use(new OtherGamePage(game.page, "go")),
  chess: ({ game }, use) => use(new OtherGamePage(game.page, "chess")),
});
