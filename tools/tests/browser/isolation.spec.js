import { setTimeout } from "node:timers/promises";
import { expect, test } from "@playwright/test";

test.use({ serviceWorkers: "allow" });

function countLoads(page) {
  const loads = { count: 0 };
  page.on("request", (request) => {
    if (request.isNavigationRequest()) loads.count++;
  });
  return loads;
}

// A reload may come between the question and its answer.
const isIsolated = (page) => page.evaluate(() => crossOriginIsolated).catch(() => undefined);

/** Gives an unwanted reload the time to happen. */
async function settle(page) {
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {})).catch(() => {});
  await setTimeout(700);
}

test("a static host is isolated after one reload, and later visits need none", async ({
  page,
  context,
}) => {
  const loads = countLoads(page);
  await page.goto(`${process.env.GOMOKU_STATIC_URL}?kept#too`, { waitUntil: "commit" });
  await expect.poll(() => isIsolated(page)).toBe(true);
  await settle(page);
  expect([loads.count, page.url()]).toEqual([2, `${process.env.GOMOKU_STATIC_URL}?kept#too`]);
  const scope = await page.evaluate(async () => (await navigator.serviceWorker.ready).scope);
  expect(scope).toBe(process.env.GOMOKU_STATIC_URL);

  const later = await context.newPage();
  const laterLoads = countLoads(later);
  await later.goto(process.env.GOMOKU_STATIC_URL);
  await settle(later);
  expect([await isIsolated(later), laterLoads.count]).toEqual([true, 1]);
});

test("a host that sends the headers needs no reload", async ({ page }) => {
  const loads = countLoads(page);
  await page.goto(process.env.GOMOKU_URL);
  await settle(page);
  expect([await isIsolated(page), loads.count]).toEqual([true, 1]);
});

const OBSTACLES = {
  "the browser ignores the headers": {
    loads: 2,
    script: () => Object.defineProperty(window, "crossOriginIsolated", { value: false }),
  },
  "the service worker never takes control": {
    loads: 2,
    script: () => {
      Object.defineProperty(window, "crossOriginIsolated", { value: false });
      Object.defineProperty(navigator.serviceWorker, "controller", { value: null });
    },
  },
  "storage is blocked": {
    loads: 1,
    script: () =>
      Object.defineProperty(window, "sessionStorage", {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      }),
  },
  "there are no service workers": {
    loads: 1,
    script: () => delete Navigator.prototype.serviceWorker,
  },
  "the player has already begun": {
    loads: 1,
    script: () => {
      const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
      navigator.serviceWorker.register = (url) => {
        dispatchEvent(new Event("pointerdown"));
        return register(url);
      };
    },
  },
};

for (const [obstacle, { loads: expected, script }] of Object.entries(OBSTACLES)) {
  test(`there is no loop and no error when ${obstacle}`, async ({ page }) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const loads = countLoads(page);
    await page.addInitScript(script);
    await page.goto(process.env.GOMOKU_STATIC_URL, { waitUntil: "commit" });
    await expect.poll(() => loads.count).toBeGreaterThanOrEqual(expected);
    await expect.poll(() => isIsolated(page)).toBe(false);
    await settle(page);
    expect([loads.count, errors]).toEqual([expected, []]);
  });
}
