import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { DESKTOP, PHONE, test } from "./support/game-page.js";

// Black's I8 makes a four and an open three.
const FOUR_THREE = "F8 E8 G8 A1 H8 O1 I9 A15 I10 O15";
// Black misses the open four at move 7, and then leaves White's open three alone.
const THROWN_AWAY = "B2 H8 C2 I9 D2 N2 N14 E2 M14 J10 A15 K11 G7 L12";
const PUZZLES = readFileSync(new URL("../../../assets/puzzles.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** Asks for all three steps of a hint, and returns its move. */
async function hintedMove(game) {
  for (const label of ["Hint", "Where?", "Which?"]) await game.button(label).click();
  return (await game.page.locator("#headline").innerText()).split(":")[0];
}

for (const [name, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test.describe(name, () => {
    test.use({ ...screen, reducedMotion: "reduce" });

    test("a first visit is at a middle level, and AI vs AI takes one for each side", async ({
      game,
      page,
    }) => {
      await game.open({ settings: { speed: 25, thinkTimeMs: 500 } });
      await expect(page.locator("#white-player")).toContainText("Club");
      await game.newGame(["AI vs AI", "Renju"], 11, {
        "Black’s level": "1 · Novice",
        "White’s level": "8 · Full power",
        "White’s style": "Territorial",
      });
      await expect(page.locator("#black-player")).toContainText("Novice");
      await expect(game.status).toContainText("White wins");
    });

    test("Swap2 is guided with the AI in either role", async ({ game, page }) => {
      await game.open();
      await game.newGame([], 15, { Opening: "Swap2" });
      await expect(game.status).toContainText("place three stones");
      await game.play("H8 A1 I9");
      await expect(game.status).toContainText("The AI chose Black");
      await expect(page.locator("#white-player")).toContainText("You");

      await game.newGame([], 15, { Opening: "Swap2, AI first" });
      await expect(game.button("Add two")).toBeVisible();
      await game.expectAccessible();
      await game.button("Take Black").click();
      await expect(game.moves).toHaveCount(4);
      await expect(game.status).toContainText("Your move");
    });

    test("a clock runs out, and a player resigns", async ({ game, page }) => {
      await page.clock.install();
      await game.open();
      await game.newGame(["Two players"], 15, { Clock: "1 min + 0 s" });
      await game.play("H8");
      await expect(page.locator("#black-clock")).toHaveText("1:00");
      await page.clock.fastForward(61_000);
      await expect(game.status).toContainText("White ran out of time");

      await game.newGame([], 15, { Clock: "None" });
      await game.play("H8 H9");
      await game.button("Resign").click();
      await page.reload();
      await expect(game.status).toContainText("Black resigned");
    });

    test("moves are named, threats are drawn, and a hint comes in steps", async ({
      game,
      page,
    }) => {
      await game.open({ mode: "twoPlayers", moves: FOUR_THREE });
      await game.button("Hint").click();
      await expect(game.status).toContainText("Black can force a win");
      expect(await game.paintAt("I8")).toBe("nothing");
      await game.button("Where?").click();
      expect(await game.paintAt("I8")).toBe("blue");
      await game.button("Which?").click();
      await expect(game.status).toContainText("I8: four-three");
      await expect(game.status).toContainText("Proven: Black wins in 5");
      await expect(game.moves).toHaveCount(10);
      await game.expectAccessible();

      await game.play("I8");
      await expect(game.moves.last()).toContainText("four-three");
      await game.openTab("Settings");
      await page.getByLabel("Show threats").check();
      expect([await game.paintAt("J8", 0.06), await game.paintAt("I11", 0.12)]).toEqual([
        "red",
        "purple",
      ]);
    });

    test("a review shows the losing move, and a missed win becomes a puzzle", async ({
      game,
      page,
    }) => {
      await game.open({ moves: THROWN_AWAY });
      await game.button("Review game").click();
      await expect(game.status).toContainText("the losing move");
      await expect(game.button("Refutation")).toHaveAttribute("aria-pressed", "true");
      await expect(page.locator("#black-accuracy")).toHaveText(/\d%/);
      await expect(page.locator("#move-list .grade")).toHaveCount(14);
      await game.expectAccessible();

      const graph = page.getByRole("slider");
      const { width } = await graph.boundingBox();
      await graph.click({ position: { x: width / 2, y: 10 } });
      await expect(game.status).toContainText("7. N14");
      await expect(game.status).toContainText("Better was E2: Black wins in 3");
      await game.button("Try again").click();
      await game.play("E2");
      await expect(game.status).toContainText("Keep going");
      await game.play((await game.played()).at(-1) === "A2" ? "F2" : "A2");
      await expect(game.status).toContainText("Solved");
      await game.button("Review").click();
      await expect(graph).toHaveAttribute("aria-valuenow", "7");

      await page.reload();
      await game.go("Puzzles");
      await game.openTab("Puzzles");
      await expect(page.getByRole("button", { name: /From your games/ })).toContainText(/1\/\d/);
    });

    test("the analysis board has lines, variations and comments, and keeps them", async ({
      game,
      page,
    }) => {
      await game.open({ mode: "twoPlayers", moves: "B2 N14 H8" });
      await game.go("Analysis");
      await game.openTab("Engine");
      await page.getByLabel("Lines").selectOption("5");
      const lines = page.locator(".study-line");
      await expect(lines.nth(4)).toContainText(/\d% [A-O]\d/);
      await game.button("Pause").click();
      await expect(page.getByText("White’s options")).toBeVisible();
      await game.expectAccessible();
      const [first] = (await lines.nth(1).locator("span").innerText()).split(" ");
      await lines.nth(1).press("Enter");
      expect(await game.paintAt(first, 0.22)).toBe("white");
      await expect(game.moves).toHaveCount(3);

      await game.button("Back").click();
      await game.play("C3");
      await game.openTab("Moves");
      await page.getByLabel("Comment").fill("<b>sharp</b>");
      await game.expectAccessible();
      await page.reload();
      await expect(game.status).toContainText("Black played H8");
      await game.go("Analysis");
      await game.button("Mirror").click();
      expect(await game.played()).toEqual(["N2", "B14", "M3"]);
      await expect(page.locator(".comment")).toHaveText("<b>sharp</b>");
      await game.openTab("Moves");
      await game.button("3. H8").click();
      expect(await game.played()).toEqual(["N2", "B14", "H8"]);
    });

    test("a position is set up with White to move, and played from there", async ({
      game,
      page,
    }) => {
      await game.open();
      await game.go("Analysis");
      await game.button("Set up").click();
      await page
        .getByRole("group", { name: "Place" })
        .getByRole("radio", { name: "White" })
        .check();
      await page
        .getByRole("group", { name: "To move" })
        .getByRole("radio", { name: "White" })
        .check();
      await game.click("G8 H8 I8 A1 A1");
      await game.expectAccessible();
      await game.button("Done").click();
      await expect(page.locator("#outlook")).toHaveText("White wins in 3");
      expect(await game.paintAt("A1")).toBe("nothing");

      await game.button("Play from here").click();
      await page.getByRole("dialog").getByRole("radio", { name: "Black" }).check();
      await game.button("Start").click();
      await expect(game.status).toContainText(/White played [FJ]8/);
    });

    test("a puzzle refutes a wrong move, accepts a right one, and is remembered", async ({
      game,
      page,
    }) => {
      await game.open();
      await game.go("Puzzles");
      await game.openTab("Puzzles");
      await page.getByLabel("Rule").locator("visible=true").selectOption("Renju");
      const grade = page.getByRole("button", { name: /Short VCF/ });
      await grade.click();
      await expect(game.status).toContainText("to move and win");
      await game.expectAccessible();

      const played = await game.played();
      await game.play(["A1", "O15", "A15", "O1"].find((point) => !played.includes(point)));
      await expect(game.status).toContainText("That does not win");
      await game.button("Try again").click();
      const { line } = PUZZLES.find(({ rule, grade }) => rule === "renju" && grade === "shortVcf");
      await game.play(line.match(/^[a-o]\d+/)[0].toUpperCase());
      do {
        await expect(game.status).toContainText("Keep going");
        await game.play(await hintedMove(game));
      } while (!(await game.status.innerText()).includes("Solved"));

      await page.reload();
      await game.go("Puzzles");
      await game.openTab("Puzzles");
      await expect(grade).toContainText(/1\/\d/);
    });
  });
}

test("a review can be cancelled, and goes on from where it was", async ({ game, page }) => {
  const quiet = "B2 N14 B14 N2 E5 K11 E11 K5 H2 H14 B8 N8";
  await game.open({ moves: quiet, ending: { winner: "white", by: "resignation" } });
  await game.button("Review game").click();
  await game.button("Cancel").click();
  await expect(page.locator("#black-accuracy")).toHaveText("–");
  await game.button("Go on").click();
  await expect(page.locator("#move-list .grade")).toHaveCount(12);
});

test("sound is off until it is switched on", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await game.open({ mode: "twoPlayers", moves: "" });
  await game.click("H8");
  await game.openTab("Settings");
  await page.getByLabel("Sound").check();
  await game.click("H9");
  expect(await page.evaluate(() => window.tones)).toBe(1);
});
