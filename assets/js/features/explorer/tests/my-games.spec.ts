import { expect, test } from "#tests/browser/support/game-page.js";
import { expectMoves, openFile } from "#tests/browser/support/library-page.js";

const RIF = `<database><rules><rule id="1" name="RIF"/></rules>
<players><player id="1" name="Mei" surname="Lin"/><player id="2" name="Ann" surname="Sõr"/><player id="3" name="Bo" surname="Ek"/></players>
<games><game id="1" rule="1" black="1" white="2" bresult="1"><move>h8 h9 j10</move></game>
<game id="2" rule="1" black="3" white="1" bresult="0"><move>h8 g8 f10 a1</move></game>
<game id="3" rule="1" black="2" white="3" bresult="0.5"><move>h8 i9</move></game></games></database>`;

test("the explorer counts imported games, filters them by player, and opens one at the position", async ({
  game,
  page,
}) => {
  await game.open({ mode: "twoPlayers", rule: "renju", moves: "A1" });
  await game.go("Openings");
  await game.openTab("My games");
  await expect(game.status).toContainText("Open a file of games");
  await openFile(game, "games.rif", RIF);
  await game.go("Openings");
  await game.openTab("My games");
  const [moves, games] = [page.locator(".played-move"), page.locator(".reaching-game")];
  await expect(moves).toHaveText([/^H8 3 games/]);
  await moves.first().press("Enter");
  await expect(moves).toHaveText(["H9 2 games 50%50%", "G9 1 game 100%"]);
  await game.expectAccessible();
  await moves.first().press("Enter");
  await expect(games).toHaveCount(2);
  await page.getByLabel("Player").fill("mei");
  await page.getByLabel("Playing").selectOption("white");
  await expect(games).toHaveText([/^Bo Ek – Mei Lin.*0–1/]);
  await games.first().press("Enter");
  await expectMoves(game, "H8 G8 F10 A1");
  await expect(game.status).toContainText("White played G8");
});
