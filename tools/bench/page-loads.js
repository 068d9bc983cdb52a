// First visits: how soon the page can be played, and what it fetches.
/** @import { Browser } from "@playwright/test" */
/** @import { Host } from "./site-host.js" */
import { setTimeout as sleep } from "node:timers/promises";
import { WINDOW_START_MS } from "./chromium.js";
import { meanWithError, ratioOfTotals, sum } from "./command.js";

/** The page has fetched its workers and its book by then. */
const SETTLED_MS = 3000;
const CACHED = "coi-serviceworker.js?whole";

/**
 * The sites take turns, in alternating order, so that a machine whose speed wanders treats them alike.
 * @param {Browser} browser
 * @param {{ name: string, host: Host }[]} sites The first is compared with the second, if there is one.
 * @param {number} loads
 */
export async function reportLoads(browser, sites, loads) {
  // These visits are not timed, and so also warm the browser up.
  for (const { name, host } of sites) console.log(`  ${name}: ${await traffic(browser, host)}`);
  const runs = sites.map((site) => ({ ...site, times: /** @type {number[]} */ ([]) }));
  for (let turn = 0; turn < loads; turn++) {
    for (const { host, times } of turn % 2 ? runs.toReversed() : runs) {
      const { page, startedAt, playableAt } = await visit(browser, host);
      times.push(playableAt - startedAt);
      await page.close();
    }
  }
  for (const { name, times } of runs) {
    const { mean, error } = meanWithError(times);
    console.log(`  ${name}: playable in ${mean.toFixed(0)} ± ${error.toFixed(0)} ms`);
  }
  if (runs.length < 2) return;
  const { ratio, error } = ratioOfTotals(runs[0].times, runs[1].times);
  const [percent, margin] = [ratio, error].map((share) => (100 * share).toFixed(1));
  console.log(`  ${runs[0].name} takes ${percent} ± ${margin}% of the time of ${runs[1].name}`);
}

/**
 * @param {Browser} browser
 * @param {Host} host
 */
async function traffic(browser, host) {
  const { page, playableAt } = await visit(browser, host);
  await sleep(SETTLED_MS);
  while (!(await page.evaluate(async (name) => Boolean(await caches.match(name)), CACHED))) {
    if (Date.now() > playableAt + 60_000) throw new Error("the offline cache was never filled");
    await sleep(200);
  }
  await page.close();
  const [own, copy] = [false, true].map((kind) => {
    const sent = host.sent.filter(({ isForCache }) => isForCache === kind);
    const megabytes = sum(sent.map(({ bytes }) => bytes)) / 1e6;
    return `${sent.length} requests and ${megabytes.toFixed(2)} MB`;
  });
  return `${own}; the copy for use offline adds ${copy}`;
}

/**
 * Opens the site with nothing cached, until a frame of the isolated page has said "Your move".
 * @param {Browser} browser
 * @param {Host} host
 */
async function visit(browser, host) {
  const page = await browser.newPage({ locale: "en-US", viewport: { width: 1280, height: 800 } });
  await page.addInitScript(announcePlayable);
  await sleep(WINDOW_START_MS);
  host.sent.length = 0;
  const announced = page.waitForEvent("console", (line) => line.text().startsWith("playable "));
  await page.goto(host.url, { waitUntil: "commit" });
  const [startedAt, playableAt] = (await announced).text().split(" ").slice(1).map(Number);
  return { page, startedAt, playableAt };
}

/** Runs in the page. The time counts from the first navigation, through any reload. */
function announcePlayable() {
  sessionStorage.startedAt ??= performance.timeOrigin;
  const observer = new MutationObserver(() => {
    const headline = document.getElementById("headline")?.textContent;
    if (!crossOriginIsolated || headline !== "Your move") return;
    observer.disconnect();
    const now = () => performance.timeOrigin + performance.now();
    requestAnimationFrame(() =>
      setTimeout(() => console.log(`playable ${sessionStorage.startedAt} ${now()}`)),
    );
  });
  observer.observe(document, { childList: true, characterData: true, subtree: true });
}
