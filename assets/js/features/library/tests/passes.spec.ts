import { expect, test } from "#tests/browser/support/game-page.js";
import { asOlderTab, openLibrary, openRow, send } from "#tests/browser/support/library-page.js";

test("two passes running are a draw in Renju, and a stored study may play on after them", async ({
  game,
  page,
}) => {
  await game.open();
  await send(page, "paste", "Rule: renju\nh8 pass pass");
  await expect(game.status).toContainText("Both sides passed.");
  const [{ listing: _, ...record }] = await asOlderTab(page);
  const stored = JSON.parse(record.text);
  stored.data.tree.push({ parent: 3, point: 0 });
  stored.data.moves.push({ point: 0 });
  await asOlderTab(page, [{ ...record, name: "Played on", text: JSON.stringify(stored) }]);
  await openLibrary(game);
  await openRow(page, "Played on");
  await expect(game.status).toContainText("White played A15");
});
