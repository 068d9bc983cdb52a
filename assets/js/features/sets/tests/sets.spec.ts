import { readFileSync } from "node:fs";
import { expect, test } from "#tests/browser/support/game-page.js";
import { chooseFiles, notices } from "#tests/browser/support/library-page.js";

test("a teacher makes a set, and a pupil solves it from its link and its file", async ({
  game,
  page,
}) => {
  const [headline, dialog] = [page.locator("#headline"), page.getByRole("dialog")];
  const problems = page.locator(".problem-list li span");
  await game.open({ moves: "H8 I9", mode: "twoPlayers", size: 15, rule: "renju" });
  await game.go("Analysis");
  await game.more("Add to a problem set");
  await expect(dialog).toContainText("This position has no answer");
  await expect(game.button("Add")).toBeDisabled();
  await game.press("Cancel");

  await game.play("I8 A1 J8 A3");
  await game.more("Add to a problem set");
  await dialog.getByLabel("Title of the set").fill("Week <b>1</b>");
  await dialog.getByLabel("Title of the problem").fill("Finish");
  await expect(dialog).toContainText("Any proven forced win for Black");
  await game.press("Add");
  for (const _ of [1, 2, 3, 4]) await game.press("Back");
  await game.more("Add to a problem set");
  await dialog.getByLabel("Title of the problem").fill("Build");
  await dialog.getByLabel("Task").fill("Make a <i>three</i>.");
  await expect(dialog).toContainText("The answer starts with I8.");
  await game.expectAccessible();
  await game.press("Add");

  await game.press("Open the set");
  await game.more("Move up");
  await game.more("Remove this problem");
  await expect(problems).toHaveText(["1. Finish"]);
  await game.press("Undo");
  await expect(problems).toHaveText(["1. Build", "2. Finish"]);
  await game.press("Share");
  const link = await page.getByLabel("The link").inputValue();
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Download SGF")]);
  const file = readFileSync(await download.path());
  await game.press("Close");
  await game.more("Delete this set");
  await game.press("Delete");
  await page.goto(link.slice(0, -10));
  await expect(notices(page)).toContainText("incomplete");

  await page.goto(link);
  await expect(game.status).toHaveText("1. BuildMake a <i>three</i>.");
  expect(await game.paintAt("I8")).toBe("nothing");
  await game.play("G7");
  await expect(headline).toHaveText("That is not the answer");
  await game.press("Try again");
  await game.play("I8");
  await expect(headline).toHaveText("Right. Keep going");
  await game.reload();
  await game.play("J8");
  await expect(headline).toHaveText("Solved");

  await game.more("Problem sets");
  await chooseFiles(page, { "week.sgf": file });
  await expect(headline).toHaveText("2. Finish");
  await game.play("K8");
  await expect(headline).toHaveText("Right. Keep going");
  await game.play((await game.played()).includes("L8") ? "G8" : "L8");
  await expect(game.status).toContainText("You have solved the whole set.");
  await game.more("Problem sets");
  await expect(page.locator(".set-rows li")).toHaveText([/^Week <b>1<\/b>2 of 2 solved/]);
});
