import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Geometry } from "../../../../assets/js/board/geometry.ts";
import { FIRST_GAME } from "../../../../assets/js/game/game.ts";

export { expect };

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 390 } };

/** The page as a player meets it. Points go by their names, such as "H8". */
export class GamePage {
  size = FIRST_GAME.size;

  constructor(page) {
    this.page = page;
    this.board = page.locator("#board");
    this.status = page.getByRole("status");
    this.moves = page.locator("#move-list .move");
  }

  /** Opens the page, as if `moves`, `settings` and the rest had been saved on an earlier visit. */
  async open({ moves, settings, level = 8, style = "balanced", ...setup } = {}) {
    const player = { level, style };
    const records = {};
    if (settings) records["gomoku.settings"] = JSON.stringify({ version: 1, data: settings });
    if (moves !== undefined) {
      this.size = setup.size ?? this.size;
      const played = moves
        .split(" ")
        .filter(Boolean)
        .map((name) => ({ point: this.pointOf(name) }));
      const players = { black: player, white: player };
      const data = { ...FIRST_GAME, players, ...setup, moves: played };
      records["gomoku.game"] = JSON.stringify({ version: 2, data });
    }
    await this.page.addInitScript((saved) => {
      for (const [key, text] of Object.entries(saved)) {
        if (!localStorage.getItem(key)) localStorage.setItem(key, text);
      }
    }, records);
    await this.page.goto("./");
    await this.loaded();
  }

  async loaded() {
    await expect(this.status).toHaveText(/\S/);
    await expect(this.status).not.toHaveText(/Loading|正在加载/);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async openTab(name) {
    await this.page.getByRole("tab", { name }).click();
  }

  /** Goes to an activity, through the menu on a phone. */
  async go(name) {
    if (await this.button("Menu").isVisible()) await this.button("Menu").click();
    await this.page.getByRole("navigation").getByRole("link", { name, exact: true }).click();
  }

  /** Chooses an action from the More menu, by key, so that two in a row are no double click. */
  async more(name) {
    await this.press("More");
    const item = this.page.locator("#more").getByRole("button", { name, exact: true });
    await expect(item).toBeVisible();
    await expect(item).toBeEnabled();
    await item.press("Enter");
  }

  /** Presses a button as a new action, which the page must not take for the rest of a double click. */
  async press(name) {
    await this.button(name).focus();
    await this.page.keyboard.press("Enter");
  }

  /** Two clicks, or two taps, on the place where `target` lies before the first. */
  async doubleClick(target) {
    const box = await target.boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    if (!hasTouch) await this.page.mouse.dblclick(x, y, { delay: 40 });
    else for (const _ of [1, 2]) await this.page.touchscreen.tap(x, y);
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  /** Opens the page in another tab of the same browser. */
  async openAnother() {
    const other = new GamePage(await this.page.context().newPage());
    await other.open();
    return other;
  }

  /** Starts a game through the dialog. `choices` are its radio buttons, and `lists` its lists. */
  async newGame(choices, size = this.size, lists = {}) {
    await this.press("New game");
    const dialog = this.page.getByRole("dialog");
    for (const name of choices) await dialog.getByRole("radio", { name }).check();
    for (const [name, label] of Object.entries(lists)) {
      await dialog.getByRole("combobox", { name, exact: true }).selectOption({ label });
    }
    await dialog.getByLabel("Board size").selectOption(String(size));
    await this.button("Start").click();
    this.size = size;
  }

  async click(names) {
    for (const name of names.split(" "))
      await this.board.click({ position: await this.placeOf(name) });
  }

  /** Places stones as the device does: with a click, or with two taps. */
  async play(names) {
    const hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    for (const name of names.split(" ")) {
      if (!hasTouch) await this.click(name);
      else for (const _ of [1, 2]) await this.tap(name);
    }
  }

  async tap(name) {
    await this.board.tap({ position: await this.placeOf(name) });
  }

  async hover(name) {
    await this.board.hover({ position: await this.placeOf(name) });
  }

  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`)).toEqual(
      [],
    );
  }

  /** The names of the points played, in order. */
  async played() {
    return (await this.moves.allTextContents()).map((text) => text.split(" ")[1]);
  }

  /** What the canvas holds a little off a point, clear of the grid and of any label or dot. */
  async paintAt(name, offsetCells = 0.24) {
    const geometry = await this.#geometry();
    const { x, y } = geometry.centreOf(this.pointOf(name));
    const offset = geometry.cell * offsetCells;
    const pixel = await this.board.evaluate(
      async (canvas, [left, top]) => {
        await new Promise(requestAnimationFrame);
        return [...canvas.getContext("2d").getImageData(left, top, 1, 1).data];
      },
      [x + offset, y + offset],
    );
    return nameColour(pixel);
  }

  /** The colour of each tile of the heatmap. */
  async tiles() {
    const geometry = await this.#geometry();
    const stones = (await this.played()).map((name) => this.pointOf(name));
    const free = [...Array(this.size ** 2).keys()].filter((point) => !stones.includes(point));
    // A small tile is seen near its centre, and one with a label nearer its corner.
    const offsets = [0.09, 0.26].map((cells) => cells * geometry.cell);
    const samples = await this.board.evaluate(
      async (canvas, [centres, offsets]) => {
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        const pixel = (x, y) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
        return centres.map(({ x, y }) => offsets.map((offset) => pixel(x + offset, y + offset)));
      },
      [free.map((point) => geometry.centreOf(point)), offsets],
    );
    const isTint = (colour) => ["green", "yellow", "red"].includes(colour);
    return samples.flatMap((pixels) => pixels.map(nameColour).findLast(isTint) ?? []);
  }

  /** Keeps the workers from starting, so that a search lasts until the returned function is called. */
  async holdWorkers() {
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await this.page.context().route("**/worker.js", (route) => held.then(() => route.continue()));
    return release;
  }

  pointOf(name) {
    return (this.size - Number(name.slice(1))) * this.size + name.charCodeAt(0) - 65;
  }

  async #geometry() {
    const [width, ratio] = await this.board.evaluate((canvas) => [
      canvas.clientWidth,
      devicePixelRatio,
    ]);
    return new Geometry(this.size, Math.round(width * ratio), ratio);
  }

  async placeOf(name) {
    const geometry = await this.#geometry();
    const { x, y } = geometry.centreOf(this.pointOf(name));
    return { x: x / geometry.pixelRatio, y: y / geometry.pixelRatio };
  }
}

function nameColour([red, green, blue, alpha]) {
  if (alpha === 0) return "nothing";
  if (blue > Math.max(red, green) + 40) return red > green ? "purple" : "blue";
  if (red > green + 80) return "red";
  if (green > red + 50) return "green";
  if (red > blue + 80) return "yellow";
  const shade = red < 128 ? "black" : "white";
  return alpha < 255 ? `faint ${shade}` : shade;
}

/** Any test that uses `game` also fails on an uncaught error, on a request outside the site, and
 * on anything of the page's own that its Content-Security-Policy stops. */
export const test = base.extend({
  game: async ({ page, context, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "console",
      (message) =>
        /violates.*Content.Security/i.test(message.text()) &&
        !message.text().includes("inline script") &&
        faults.push(message.text()),
    );
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(baseURL) && !url.startsWith("blob:")) faults.push(`requested ${url}`);
    });
    await use(new GamePage(page));
    expect(faults).toEqual([]);
  },
});
