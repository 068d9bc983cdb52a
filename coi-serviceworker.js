// Gives the page cross-origin isolation on hosts that cannot send the headers for it. The page
// loads this file as a script, which then registers the same file as its service worker.
// Isolation only makes cancelling cheaper, so every failure here is left alone.
(() => {
  if (typeof window === "undefined") addHeaders();
  else register(document.currentScript.src).catch(() => {});

  function addHeaders() {
    self.addEventListener("install", () => self.skipWaiting());
    self.addEventListener("fetch", (event) => {
      const { request } = event;
      // Developer tools make such requests, and fetch() refuses them.
      if (request.cache === "only-if-cached" && request.mode !== "same-origin") return;
      if (new URL(request.url).origin !== self.location.origin) return;
      event.respondWith(fetch(request).then(isolate));
    });
  }

  function isolate(response) {
    // A redirect is opaque, and has to be passed on as it is.
    if (response.status === 0) return response;
    const headers = new Headers(response.headers);
    headers.set("Cross-Origin-Opener-Policy", "same-origin");
    headers.set("Cross-Origin-Embedder-Policy", "require-corp");
    const { status, statusText } = response;
    const body = [204, 205, 304].includes(status) ? null : response.body;
    return new Response(body, { status, statusText, headers });
  }

  async function register(url) {
    // A frame cannot be isolated on its own, and a page that came through the service worker
    // and is still not isolated never will be.
    if (window.crossOriginIsolated !== false || window !== window.top) return;
    if (navigator.serviceWorker.controller?.scriptURL === url) return;

    let isInUse = false;
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => (isInUse = true), { capture: true, once: true });
    }
    await whenActive(await navigator.serviceWorker.register(url));

    // At most one reload for each tab, and none under the player's hands: the next visit is
    // isolated anyway. Without storage the reload could not be remembered, so this throws first.
    const key = `coi-reloaded:${url}`;
    if (isInUse || sessionStorage.getItem(key)) return;
    sessionStorage.setItem(key, "1");
    location.reload();
  }

  // `serviceWorker.ready` would also accept another project's worker, higher up the same host.
  function whenActive(registration) {
    return new Promise((resolve) => {
      const check = () => registration.active && resolve();
      (registration.installing ?? registration.waiting)?.addEventListener("statechange", check);
      check();
    });
  }
})();
