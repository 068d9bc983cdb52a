import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "#tests/browser/support/game-page.js";

const PART = readFileSync(new URL("../../../../puzzles/0.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const names = (text) => text.toUpperCase().match(/[A-O]\d+/g);
const THREE = PART.find(
  ({ grade, answers }) => grade === "stopWinInTwo" && names(answers).length > 1,
);
const VCF = PART.find(({ grade }) => grade === "shortVcf");
/** White wins at G9, because G8 is then forbidden. */
const TRAP = { id: "f596dc24" };

async function follow(game, { id }) {
  await game.page.goto(`./#puzzles/${id}`);
  await expect(game.status).toContainText("to move and");
}

function farPoint({ moves }) {
  return ["A1", "O15", "A15", "O1"].find((point) => !names(moves).includes(point));
}

/** Plays what the hints say until the puzzle is solved. */
async function solveWithHints(game) {
  const headline = game.page.locator("#headline");
  do {
    await game.press("Hint");
    await expect(game.status).toContainText("Ask again");
    await game.press("Hint");
    await expect(headline).toHaveText(/^Play/);
    await game.play((await headline.innerText()).split(" ")[1]);
    await expect(headline).toHaveText(/Keep going|Solved/);
  } while ((await headline.innerText()) !== "Solved");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a wrong defence is refuted and costs rating, and the puzzle comes back the next day", async ({
    game,
    page,
  }) => {
    const figures = page.locator(".puzzle-figures");
    await page.clock.setFixedTime(new Date(2026, 2, 1, 12));
    await follow(game, THREE);
    await game.play(farPoint(THREE));
    await expect(game.status).toContainText(/does not hold.*wins with/);
    await expect(figures).not.toContainText("900?");
    const rating = await figures.locator("dd").first().innerText();
    await game.press("Try again");
    await game.play(names(THREE.answers)[0]);
    await expect(game.status).toContainText(/Solved.*another try.*tomorrow/);

    await page.clock.setFixedTime(new Date(2026, 2, 2, 12));
    await game.press("Next");
    await expect(page).toHaveURL(/#puzzles$/);
    await game.reload();
    await page.getByRole("button", { name: /Failed puzzles/ }).click();
    await expect(game.status).toContainText("to move and defend");
    await game.play(names(THREE.answers)[1]);
    await expect(game.status).toContainText(/Solved.*no help.*in 3 days/);
    await expect(figures.locator("dd")).toHaveText([rating, "1", "2 days"]);
  });
});

test("a win through a forbidden point is explained, and a solution that was shown is never clean", async ({
  game,
}) => {
  await follow(game, TRAP);
  const other = await game.openAnother();
  await follow(other, TRAP);
  await game.press("Solution");
  await expect(game.status).toContainText(/G8: it is now a forbidden.*G9 A15 G8/);
  await game.reload();
  for (const tab of [game, other]) {
    await tab.play("G9");
    await expect(tab.status).toContainText(/Keep going.*G8: it is now a forbidden/);
    await tab.play("G8");
    await expect(tab.status).toContainText(/Solved.*With a hint or another try/);
  }
});

test("Share keeps the answer to itself, and the hints solve a puzzle", async ({ game, page }) => {
  await follow(game, VCF);
  await game.play(farPoint(VCF));
  await expect(game.status).toContainText("That does not win");
  await game.press("Try again");
  await game.play(names(VCF.line)[0]);
  await expect(game.status).toContainText("Keep going");
  await game.more("Share");
  const [link, text] = await page.getByRole("dialog").getByRole("textbox").all();
  await expect(link).toHaveValue(new RegExp(`#puzzles/${VCF.id}$`));
  expect(names(await text.inputValue()).slice(-2)).toEqual(names(VCF.moves).slice(-2));
  await game.press("Close");
  await solveWithHints(game);
});

test("a failed fetch can be tried again, a wrong link says so, and two tabs have one daily puzzle", async ({
  game,
  page,
}) => {
  await page.route("**/puzzles/*.jsonl", (route) => route.fulfill({ body: "damaged" }), {
    times: 1,
  });
  await page.goto("./#puzzles/00000000");
  await expect(game.status).toContainText("could not be loaded");
  await game.press("Try again");
  await expect(game.status).toContainText("no such puzzle");

  const tabs = [game, await game.openAnother()];
  await tabs[1].go("Puzzles");
  for (const tab of tabs) {
    await tab.page.clock.setFixedTime(new Date(2026, 2, 1, 12));
    await tab.page.getByRole("button", { name: "Daily puzzle" }).click();
    await expect(
      tab.page.getByRole("button", { name: "Daily puzzle", pressed: true }),
    ).toBeVisible();
    await tab.openTab("Moves");
  }
  expect(await game.played()).toEqual(await tabs[1].played());
});

test("a puzzle from the player's own games can be removed", async ({ game, page }) => {
  const position = { rule: "freestyle", size: 15, moves: [110, 0, 111, 14, 112, 210] };
  const data = {
    solved: {},
    own: [{ id: "mine", grade: "own", position }],
    rule: "renju",
    grade: "own",
  };
  await page.addInitScript(
    (text) => {
      localStorage["gomoku.puzzles"] ??= text;
    },
    JSON.stringify({ version: 1, data }),
  );
  await page.goto("./#puzzles");
  await expect(game.status).toContainText("missed in a reviewed game");
  await game.press("Solution");
  await expect(game.status).toContainText("(open four)");
  await game.more("Remove this puzzle");
  await game.press("Remove");
  await expect(page.getByRole("banner")).toContainText("Renju");
  await game.reload();
  await expect(page.getByLabel("Theme").first()).toHaveValue("all");
  await expect(page.getByRole("button", { name: /From your games/ })).toHaveCount(0);
});
