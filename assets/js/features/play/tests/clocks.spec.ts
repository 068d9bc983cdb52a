import { expect, test } from "#tests/browser/support/game-page.js";

const MINUTE = { initialMs: 60_000, incrementMs: 0 };

/** Lets the test move time on. */
async function openStill(game, setup) {
  await game.page.clock.install();
  await game.open({ id: "timed", clock: MINUTE, ...setup });
}

test("a clock runs out, and Undo gives the turn back", async ({ game, page }) => {
  await openStill(game, { mode: "twoPlayers", moves: "H8" });
  await page.clock.fastForward(61_000);
  await expect(game.status).toContainText("White ran out of time");
  await expect(page.locator("#black-clock")).toHaveText("1:00");
  await game.press("Undo");
  await expect(page.locator("#white-clock")).toHaveText(/1:00|0:5\d/);
});

test("a clock keeps its time through a reload, a visit elsewhere and a new tab", async ({
  game,
  page,
}) => {
  const aboutFifteen = /^0:(1[0-5]|0[5-9])$/;
  await openStill(game, { mode: "twoPlayers", moves: "H8" });
  await page.clock.fastForward(45_000);
  await game.reload();
  await expect(page.locator("#white-clock")).toHaveText(aboutFifteen);
  await game.go("Analysis");
  await page.clock.fastForward(600_000);
  await game.go("Game");
  await expect(page.locator("#white-clock")).toHaveText(aboutFifteen);
  await game.go("Library");
  const other = await game.openAnother();
  await expect(other.page.locator("#white-clock")).toHaveText(/^0:(1[0-5]|0[1-9])$/);
});

test("the AI does not lose on time while the browser is suspended", async ({ game, page }) => {
  const release = await game.holdWorkers();
  await openStill(game, { moves: "B2 N14 H8", settings: { thinkTimeMs: 100 } });
  await expect(game.status).toContainText("White is thinking");
  await page.clock.fastForward(3_600_000);
  release();
  await expect(game.status).toContainText("Your move");
  await expect(page.locator("#white-clock")).toHaveText(/1:00|0:5\d/);
});

test("Swap2's stones cost and earn no time, and then the cards say who has which colour", async ({
  game,
  page,
}) => {
  await game.open();
  await game.newGame(["Two players"], 15, { Opening: "Swap2", Clock: "3 min + 2 s" });
  await game.click("H8 H9 J10");
  await expect(page.locator(".clock")).toHaveText(["3:00", "3:00"]);
  await game.button("Take Black").click();
  await expect(page.locator("#black-player")).toContainText(/Player 2.*3:00/);
  await expect(page.locator("#white-player")).toContainText("Player 1");
  await expect(game.status).toContainText("Player 2 took Black");
});

test("looking back while my clock runs still shows that it is my move", async ({ game, page }) => {
  await game.open({ moves: "H8 H9", clock: MINUTE });
  await page.keyboard.press("ArrowLeft");
  await expect(game.status).toContainText(/Move 1 of 2.*Your move/);
  await expect(page.locator(".player.active")).toContainText("You");
});

test("time spent before Undo is not charged to a later turn", async ({ game, page }) => {
  await openStill(game, { mode: "twoPlayers", moves: "H8" });
  await page.clock.fastForward(40_000);
  await game.press("Undo");
  await game.click("G7");
  await expect(page.locator("#white-clock")).toHaveText(/1:00|0:[45]\d/);
});

test("a second tab's copy of a timed game does not lose on time while it is untouched", async ({
  game,
  page,
}) => {
  await openStill(game, { mode: "twoPlayers", moves: "H8" });
  await game.go("Library");
  const other = await game.openAnother();
  await page.clock.fastForward(61_000);
  await expect(other.status).toContainText("White to move");
  await other.openTab("Settings");
  await page.clock.fastForward(61_000);
  await expect(other.status).toContainText("White ran out of time");
});
