import { expect } from "@playwright/test";
import { test } from "./support/game-page.js";

test("while the engine loads, the page shows an empty board and says so", async ({
  game,
  page,
}) => {
  const requested = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto("./#puzzles");
  await expect(game.status).toContainText("Loading the engine");
  await expect(game.board).toBeInViewport({ ratio: 1 });
  await game.click("H8");
  expect(await game.paintAt("H8")).toBe("nothing");
  await game.expectAccessible();
  const place = await game.board.boundingBox();

  await (await requested).continue();
  await expect(game.status).toContainText(/to move and (win|defend)/);
  expect(await game.board.boundingBox()).toEqual(place);
});

for (const file of ["gomoku_ai_bare.wasm", "worker.js", "freestyle.bin"]) {
  test(`a missing ${file} is reported, and Try again resumes the game`, async ({
    game,
    page,
    context,
  }) => {
    await context.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
    // Out of the book, which would answer without a worker.
    await game.open({ moves: "H8 A1 O14", settings: { thinkTimeMs: 100 } });
    await expect(game.status).toContainText("The engine is not running");
    await expect(page.getByRole("alert")).toContainText(/The engine failed: \S/);
    // A stored game cannot be read without the rules, which are in the Wasm module.
    expect(await game.paintAt("H8")).toBe(file.endsWith(".wasm") ? "nothing" : "black");

    await context.unrouteAll();
    await game.button("Try again").click();
    await expect(game.status).toContainText("White played");
    expect((await game.played()).slice(0, 3)).toEqual(["H8", "A1", "O14"]);
    await expect(page.getByRole("alert")).toBeEmpty();
  });
}

test("only the network of the rule in play is fetched, once for all workers", async ({
  game,
  page,
  context,
}) => {
  const fetched = [];
  context.on("request", (request) =>
    fetched.push(...(request.url().match(/\w+\.(bin|wasm)$/) ?? []).slice(0, 1)),
  );
  const networks = () => fetched.filter((name) => name.endsWith(".bin"));
  await game.open({ rule: "renju", moves: "H8 A1 O14", settings: { thinkTimeMs: 100 } });
  await expect(game.status).toContainText("White played");
  expect(networks()).toEqual(["renju.bin"]);
  await game.newGame(["Standard"]);
  await expect.poll(networks).toEqual(["renju.bin", "standard.bin"]);
  expect(fetched).not.toContain("gomoku_ai_bg.wasm");
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("the Content-Security-Policy stops an injected script", async ({ game, page }) => {
  await game.open();
  await expect(page.addScriptTag({ content: "window.injected = true" })).rejects.toThrow(
    /Content.Security.Policy/,
  );
});

test("a browser that lacks something is told what", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
    delete window.Worker;
  });
  await page.goto("./");
  await expect(page.getByText("This browser lacks WebAssembly SIMD, Web Workers.")).toBeVisible();
});
