import { expect } from "@playwright/test";

/** Call before the page loads. Returns a function that waits until the engine's workers are idle. */
export async function watchWorkers(page) {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.messagesToWorkers = 0;
    Worker.prototype.postMessage = function (...args) {
      window.messagesToWorkers++;
      postMessage.apply(this, args);
    };
  });

  // A worker runs a timer only between calls into the engine, and one that was ended runs none.
  const returnsToItsLoop = (worker) =>
    worker.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100))).catch(() => {});
  const messages = () => page.evaluate(() => window.messagesToWorkers);

  async function isIdle() {
    const before = await messages();
    await Promise.all(page.workers().map(returnsToItsLoop));
    return (await messages()) === before;
  }
  return () => expect.poll(isIdle).toBe(true);
}
