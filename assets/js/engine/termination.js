const PROBE_INTERVAL_MS = 150;
// A probe takes a few milliseconds, which must not come out of the deadline.
const LAST_PROBE_MS = 50;

/**
 * Lets a busy worker notice that the page has terminated it. Chromium leaves such a worker running
 * for two more seconds, but fails its synchronous requests at once, even for a blob of its own.
 * @returns {(timeMs: number) => () => boolean} Makes the `shouldStop` for a call of `timeMs`.
 */
export function watchTermination() {
  const url = URL.createObjectURL(new Blob(["."]));
  // Where such requests never work, they say nothing about termination.
  if (!canRead(url)) return () => () => false;
  return (timeMs) => {
    const lastProbe = performance.now() + timeMs - LAST_PROBE_MS;
    let nextProbe = performance.now() + PROBE_INTERVAL_MS;
    let terminated = false;
    return () => {
      const now = performance.now();
      if (!terminated && nextProbe <= now && now < lastProbe) {
        nextProbe = now + PROBE_INTERVAL_MS;
        terminated = !canRead(url);
      }
      return terminated;
    };
  };
}

/** @param {string} url */
function canRead(url) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
