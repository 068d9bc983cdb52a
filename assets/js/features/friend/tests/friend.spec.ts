import { expect, GamePage, test } from "#tests/browser/support/game-page.js";
import { notices, rows, send } from "#tests/browser/support/library-page.js";
import { checksum } from "../../../storage/checksum.ts";

const headline = ({ page }) => page.locator("#headline");

function linkOf(moves) {
  const body = `1-0123456789ab-freestyle-15-${moves}-play`;
  return `./#friend/${body}-${checksum(body)}`;
}

async function takeLink(game) {
  const link = await game.page.getByLabel("The link").inputValue();
  await game.press("Close");
  return link;
}

async function move(game, point) {
  await expect(headline(game)).toHaveText("Your move");
  await game.play(point);
  await game.press("Send");
  return takeLink(game);
}

test("two browsers play by link, with the engine silent until one resigns", async ({
  game,
  page,
  browser,
  baseURL,
}) => {
  await game.open();
  await game.more("Play a friend by link");
  await page.getByRole("radio", { name: "Renju" }).check();
  await game.press("Start");
  await expect(headline(game)).toHaveText("Your move");
  await game.play("A1");
  await game.reload();
  await expect(headline(game)).toHaveText("Send A1 to your friend");
  await game.press("Undo");
  const first = await move(game, "H8");
  await expect(game.button("Undo")).toBeDisabled();

  const friend = new GamePage(await (await browser.newContext({ baseURL })).newPage());
  await friend.page.goto(`${first}.`);
  await expect(friend.page.locator("#setup-summary")).toContainText("Renju");
  await page.goto(`${await move(friend, "I9")}?utm_source=chat`);
  const third = await move(game, "J10");
  await expect(page.locator("#more button")).toHaveText(["Resign", "New game by link"]);
  await expect(page.locator("#win-bar:not(.idle), .tactic")).toHaveCount(0);
  await game.expectAccessible();
  await game.go("Analysis");
  await game.openTab("Moves");
  await expect(page.getByText("No moves yet.")).toBeVisible();

  await send(friend.page, "paste", third);
  await expect(friend.moves).toHaveCount(3);
  await friend.more("Resign");
  await friend.page.getByRole("dialog").getByRole("button", { name: "Resign" }).press("Enter");
  await page.goto(await takeLink(friend));
  await friend.page.context().close();
  await expect(game.status).toHaveText(/You win.*White resigned/);
  await game.press("Review game");
  await expect(page).toHaveURL(/#review$/);
  await game.press("Close");
  await expect(headline(game)).toHaveText("You win");
});

test("own, old, cut and contradicting links, and a second tab, lose no move", async ({
  game,
  page,
  context,
}) => {
  await page.goto(linkOf("h8i9j10"));
  await game.press("I play White");
  await expect(headline(game)).toHaveText("Your move");
  const other = new GamePage(await context.newPage());
  await other.page.goto(linkOf("h8i9j10"));
  await expect(headline(other)).toHaveText("Your move");
  const own = await move(game, "K11");
  await expect(headline(other)).toHaveText("Your friend’s move");
  await other.page.close();

  await page.goto(own.slice(0, -3));
  await expect(headline(game)).toHaveText("This link is incomplete or damaged");
  await page.goto(own);
  await expect(headline(game)).toHaveText("Your friend’s move");
  await game.click("A1");
  await page.goto(linkOf("h8i9j10"));
  await expect(notices(page)).toContainText("older");
  expect(await game.played()).toEqual(["H8", "I9", "J10", "K11"]);

  await page.goto(linkOf("h8i9g7"));
  await expect(page.getByRole("dialog")).toContainText("Move 3 is J10 in your game, but G7");
  await game.press("Follow the link");
  await expect(headline(game)).toHaveText("Your move");
  await game.go("Library");
  await expect(rows(page)).toHaveCount(2);
  await rows(page).filter({ hasText: "3 moves" }).getByRole("button").first().press("Enter");
  await expect(headline(game)).toHaveText("Your move");
  expect(await game.played()).toEqual(["H8", "I9", "G7"]);
});
