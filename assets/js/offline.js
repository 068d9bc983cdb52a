// The page's side of coi-serviceworker.js. It is a script of its own, so that a first visit to a
// static host reloads early. The game works without any of this, so every failure is left alone.
(() => {
  /** Filling the cache waits until the game has had the network to itself. */
  const FILL_DELAY_MS = 1500;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const url = new URL("../../coi-serviceworker.js", script.src).href;

  let isInUse = false;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => (isInUse = true), { capture: true, once: true });
  }
  register().catch(() => {});

  async function register() {
    const cameThroughIt = navigator.serviceWorker.controller?.scriptURL === url;
    const registration = await navigator.serviceWorker.register(url);
    await whenActive(registration);
    setTimeout(() => registration.active?.postMessage("fill"), FILL_DELAY_MS);
    watchForUpdates(registration);
    if (!cameThroughIt) reloadForIsolation();
  }

  /** At most once for each tab, and never under the player's hands: the next visit is isolated anyway. */
  function reloadForIsolation() {
    // A frame cannot be isolated on its own.
    if (window.crossOriginIsolated !== false || window !== window.top) return;
    // Without storage the reload could not be remembered, so this throws first.
    const key = `coi-reloaded:${url}`;
    if (isInUse || sessionStorage.getItem(key)) return;
    sessionStorage.setItem(key, "1");
    location.reload();
  }

  /**
   * A new version waits until the page is loaded again, or the player asks for it. The page hears
   * of it from the root element's `data-update`, and asks with an `update` event.
   * @param {ServiceWorkerRegistration} registration
   */
  function watchForUpdates(registration) {
    const takeOver = () => {
      const { waiting } = registration;
      waiting?.addEventListener(
        "statechange",
        () => waiting.state === "activated" && location.reload(),
      );
      waiting?.postMessage("take over");
    };
    const announce = () => {
      if (registration.waiting) document.documentElement.dataset.update = "ready";
    };
    const watch = () => registration.installing?.addEventListener("statechange", announce);
    navigator.serviceWorker.onmessage = ({ data }) => {
      if (data === "other tabs are open") document.documentElement.dataset.update = "blocked";
    };
    addEventListener("update", takeOver);
    registration.addEventListener("updatefound", watch);
    watch();
    announce();
    if (!isInUse) takeOver();
  }

  /**
   * `serviceWorker.ready` would also accept another project's worker, higher up the same host.
   * @param {ServiceWorkerRegistration} registration
   * @returns {Promise<void>}
   */
  function whenActive(registration) {
    return new Promise((resolve) => {
      const check = () => registration.active && resolve();
      (registration.installing ?? registration.waiting)?.addEventListener("statechange", check);
      check();
    });
  }
})();
