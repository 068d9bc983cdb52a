/** @import { Page } from "@playwright/test" */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import startHosts from "../tests/browser/support/hosts.js";
import { median, positiveInteger, runCommand } from "./command.js";
import { madeUpGame, measure, openFile, withLibrary } from "./library-page.js";

const USAGE = `usage: node tools/bench/studies.js tree [--depth N] | explorer [--games N]
tree opens a made-up RenLib library in Chromium, with two labelled moves in each position down to
depth N (19, which makes 1,048,574 moves). It times steps, edits and a reload, with the engine off.
explorer imports N made-up games (100,000), and times the explorer's answers.`;

/** RenLib's codes for the points off every fifth row and column, so that no line is five long. */
const POINTS = [...Array(225).keys()]
  .map((point) => [Math.floor(point / 15), point % 15])
  .filter(([row, col]) => row % 5 !== 2 && col % 5 !== 2)
  .sort(([a, b], [c, d]) => Math.hypot(a - 7, b - 7) - Math.hypot(c - 7, d - 7))
  .map(([row, col]) => 16 * row + col + 1);

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      depth: { type: "string", default: "19" },
      games: { type: "string", default: "100000" },
    },
  });
  const [subject] = positionals;
  if (subject !== "tree" && subject !== "explorer") throw new Error("choose tree or explorer");
  const folder = mkdtempSync(join(tmpdir(), "gomoku-studies-"));
  const stopHosts = await startHosts();
  try {
    await withLibrary(join(folder, "profile"), (page) =>
      subject === "tree"
        ? timeTree(page, join(folder, "tree.lib"), positiveInteger("--depth", values.depth))
        : timeExplorer(page, join(folder, "games.sgf"), positiveInteger("--games", values.games)),
    );
  } finally {
    stopHosts();
    rmSync(folder, { recursive: true });
  }
});

/** @type {(page: Page, path: string, depth: number) => Promise<void>} */
async function timeTree(page, path, depth) {
  writeFileSync(path, madeUpLibrary(depth));
  console.log(`${2 ** (depth + 1) - 2} moves`);
  const stopEngine = () => page.locator(".engine-controls input").uncheck();
  await measure(page, "open", async () => {
    await page.locator("#file-chooser").setInputFiles(path);
    await page.waitForSelector("#move-list", { state: "attached" });
  });
  await stopEngine();
  await page.locator("#tree-tab").click();
  const walk = ["ArrowLeft", "ArrowRight"].flatMap((key) => Array(depth).fill(`key ${key}`));
  await timeActions(page, "a step", walk);
  await timeActions(
    page,
    "a jump to another branch",
    Array(20).fill("press #tree button:last-child"),
  );
  await timeActions(page, "Home", ["key Home"]);
  const corners = ["0.06 0.06", "0.94 0.06", "0.06 0.94", "0.94 0.94"];
  await timeActions(
    page,
    "a new move",
    corners.map((place) => `board ${place}`),
  );
  await timeActions(
    page,
    "a key in a comment",
    [..."12345678"].map((key) => `type #comment ${key}`),
  );
  await measure(page, "reload at once", async () => {
    await page.reload();
    await page.waitForSelector("#move-list", { state: "attached" });
  });
  await stopEngine();
  const comment = await page.locator("#comment").inputValue();
  if (comment !== "8") throw new Error(`the comment is "${comment}" after the reload`);
  await page.locator("#board").blur();
  await timeActions(page, "End, then a step", ["key End", "key ArrowLeft"]);
  await timeActions(page, "Make main line", ["menu Make main line"]);
  await timeActions(page, "Rotate", ["menu Rotate"]);
}

/** @type {(page: Page, path: string, count: number) => Promise<void>} */
async function timeExplorer(page, path, count) {
  writeFileSync(path, Array.from({ length: count }, (_, index) => madeUpGame(index)).join("\n"));
  await openFile(page, path, "in the library now");
  await page.goto("./#openings");
  await page.getByLabel("Rule").selectOption("freestyle");
  await measure(page, "reading the games", async () => {
    await page.locator("#my-games-tab").click();
    await page.waitForFunction(
      (text) => document.querySelector("[role=status]")?.textContent?.includes(text),
      `${count.toLocaleString("en")} games:`,
      { polling: 100 },
    );
  });
  await timeActions(page, "a move", Array(12).fill("press .played-move"));
  await timeActions(page, "a step back", Array(12).fill("key ArrowLeft"));
  const names = ["p", "player", "player 4", "player 41", "player 417", ""];
  await timeActions(
    page,
    "the filter, on the empty board",
    names.map((name) => `type [type=search] ${name}`),
  );
}

/**
 * Each position has the two free points that are nearest the centre, so many lines transpose.
 * @param {number} depth
 */
function madeUpLibrary(depth) {
  const bytes = [...Buffer.from("\xffRenLib\xff\x03\x00", "latin1"), ...Array(10).fill(0xff)];
  /** @type {(free: number[], left: number) => void} */
  const grow = (free, left) => {
    for (const [rank, point] of free.slice(0, 2).entries()) {
      const flags = 0x01 | (rank === 0 ? 0x80 : 0) | (left === 1 ? 0x40 : 0);
      bytes.push(point, flags, 0, 1, "ac".charCodeAt(rank), 0);
      if (left > 1) grow(free.toSpliced(rank, 1), left - 1);
    }
  };
  grow(POINTS.slice(0, depth + 1), depth);
  return Uint8Array.from(bytes);
}

/** @type {(page: Page, name: string, actions: string[]) => Promise<void>} */
function timeActions(page, name, actions) {
  return measure(page, name, async () => {
    const times = [];
    for (const action of actions) times.push(await page.evaluate(act, action));
    return `median ${Math.round(median(times))} ms, worst ${Math.round(Math.max(...times))} ms of ${times.length}`;
  });
}

/**
 * Runs in the page, and gives the time until the frame that shows the action has been made.
 * @param {string} action
 */
async function act(action) {
  const [kind, target, ...words] = action.split(" ");
  const [rest, start] = [action.slice(kind.length + 1), performance.now()];
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (document.querySelector(selector));
  if (kind === "key") document.dispatchEvent(new KeyboardEvent("keydown", { key: target }));
  else if (kind === "press") find(rest).click();
  else if (kind === "type") {
    Object.assign(find(target), { value: words.join(" ") }).dispatchEvent(new InputEvent("input"));
  } else if (kind === "menu") {
    const buttons = [...find("#more").querySelectorAll("button")];
    buttons.find((button) => button.textContent === rest)?.click();
  } else {
    const { left, top, width } = find("#board").getBoundingClientRect();
    const place = {
      clientX: left + width * Number(target),
      clientY: top + width * Number(words[0]),
    };
    find("#board").dispatchEvent(new MouseEvent("click", place));
  }
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}
