// Gives the page cross-origin isolation on hosts that cannot send the headers for it, and keeps one
// whole version of the site for use offline. assets/js/offline.js registers it.

// tools/build/site.py fills this in with each file's hash, so every change makes a new worker. A
// copy that is served as it is only isolates.
const SITE = null;

const { scope } = self.registration;
const CACHE_PREFIX = `gomoku ${scope} `;
const CACHE = CACHE_PREFIX + SITE?.build;
// Stored last, so that a cache which has it is whole.
const SEAL = "?whole";
// Few visitors need any one proof, language or other game, so each is stored when first asked for.
const ON_DEMAND =
  /^assets\/(opening-book\/proofs\/|js\/dist\/(languages|games)\/|wasm\/(go|chess)_)/;
// This module is for other programs. The page has the same code and networks as separate files.
const NEVER_STORED = "assets/wasm/gomoku_ai_bg.wasm";

// The first worker starts at once, and fills its cache later. A later one is of no use without it,
// and then waits for the open pages to close, so that none meets files of two versions.
self.addEventListener("install", (event) => {
  if (self.registration.active) event.waitUntil(fill());
});

self.addEventListener("activate", (event) => {
  const dropOld = async () => {
    const old = (await caches.keys()).filter(
      (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
    );
    await Promise.all(old.map((name) => caches.delete(name)));
  };
  event.waitUntil(Promise.allSettled([dropOld(), self.clients.claim()]));
});

self.addEventListener("message", (event) => {
  if (event.data === "fill") event.waitUntil(fill().catch(() => {}));
  if (event.data === "take over") event.waitUntil(takeOver(event.source));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  // Developer tools make such requests, and fetch() refuses them.
  if (request.cache === "only-if-cached" && request.mode !== "same-origin") return;
  if (!request.url.startsWith(scope)) return;
  const respond = async () => (await cached(request).catch(() => {})) ?? (await fetch(request));
  event.respondWith(respond().then(isolate));
});

/** The hashes refuse a file of another version, as a host may serve during a deployment. */
async function fill() {
  if (!SITE) return;
  const cache = await caches.open(CACHE);
  if (await cache.match(SEAL)) return;
  const names = [];
  for (const name of Object.keys(SITE.files)) {
    if (name === NEVER_STORED) continue;
    // What the player needed of the last version must work offline in this one too.
    if (!ON_DEMAND.test(name) || (await caches.match(name, { ignoreVary: true }))) names.push(name);
  }
  await cache.addAll(names.map(requestFor));
  await cache.put(SEAL, new Response());
}

function requestFor(name) {
  return new Request(name, { integrity: SITE.files[name], cache: "no-cache" });
}

async function cached({ url, method }) {
  const name = nameOf(url);
  if (method !== "GET" || !SITE?.files[name]) return undefined;
  const options = { cacheName: CACHE, ignoreVary: true };
  if (ON_DEMAND.test(name)) {
    if (!(await caches.match(name, options)))
      await (await caches.open(CACHE)).add(requestFor(name));
    return caches.match(name, options);
  }
  return (await caches.match(SEAL, options)) && caches.match(name, options);
}

async function takeOver(asker) {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const others = windows.filter(
    ({ id, url }) => id !== asker.id && url.startsWith(scope) && nameOf(url) === "index.html",
  );
  if (others.length === 0) await self.skipWaiting();
  else asker.postMessage("other tabs are open");
}

function nameOf(url) {
  return url.slice(scope.length).split(/[?#]/)[0] || "index.html";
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
