import { expect, test } from "#tests/browser/support/game-page.js";
import { download } from "#tests/browser/support/library-page.js";

const firsts = async (page) =>
  (await page.locator(".study-line > span:last-child").allInnerTexts()).map(
    (line) => line.split(" ")[0],
  );

async function analyse(game, moves, setup = {}) {
  await game.open({ mode: "twoPlayers", moves, ...setup });
  await game.go("Analysis");
}

test("the engine scores every point, the offers, some moves alone, or all but some", async ({
  game,
  page,
}) => {
  await analyse(game, "H8 H9 H7 H6", { rule: "renju" });
  await page.getByLabel("Lines").selectOption({ label: "All" });
  await expect(page.locator(".study-line")).toHaveCount(221);
  await page.getByLabel("Search").selectOption("offers");
  await expect(page.locator(".study-line")).toHaveCount(62);

  await page.getByLabel("Lines").selectOption("3");
  await page.getByLabel("Search").selectOption("only");
  await game.click("A1 B2 C3 B2 H8");
  await expect.poll(async () => (await firsts(page)).sort()).toEqual(["A1", "C3"]);
  await page.getByLabel("Search").selectOption("except");
  await game.press("Done");
  await expect(page.locator(".study-line")).toHaveCount(3);
  expect(await game.paintAt("C3", 0)).toBe("red");
  await expect(game.moves).toHaveCount(4);
});

test("a proof passes up the line, and is found in a mirror image on a later visit", async ({
  game,
  page,
}) => {
  await analyse(game, "F8 A1 G8 A3 H8 O1");
  await expect(page.locator("#outlook")).toHaveText("Black wins in 2");
  await expect
    .poll(() => page.evaluate(() => localStorage["gomoku.results"]))
    .toContain('"winIn":-4');
  await game.holdWorkers();
  await game.reload();
  await game.more("Mirror");
  await expect(page.locator("#outlook")).toHaveText("Black wins in 2");
  expect(["G8", "K8"]).toContain((await firsts(page))[0]);
  await game.press("Back");
  await expect(page.locator(".study-line")).toHaveText(["Black wins in 2 A1"]);
  await expect(page.locator("#outlook")).toBeEmpty();
});

test("it shows the threat and every defence, balances a position and proves one", async ({
  game,
  page,
}) => {
  await analyse(game, "F8 G9 G8 H9 I8", { settings: { lines: 1 } });
  await page.getByLabel("Analyse").uncheck();
  await game.press("Threat");
  await expect(game.status).toContainText(/Black threatens to win\s*H8/);
  expect(await game.paintAt("H8", 0.22)).toBe("black");
  await game.press("Defences");
  await expect(game.status).toContainText(/defence.*H8/s);

  await game.play("A1");
  await game.press("Prove this");
  await expect(game.status).toContainText(/Proven: Black wins in \d/);
  expect((await download(game, "Save")).name).toBe("freestyle.proof");
  await game.more("New board");
  await game.play("H8");
  await game.press("Even move");
  await expect(game.status).toContainText(/Most even: [A-O]\d/);
});
