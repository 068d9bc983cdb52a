// A file server for a published site. It compresses as GitHub Pages does, and notes what it sends.
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string | undefined>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const WORKER = "coi-serviceworker.js";
const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/**
 * @typedef {object} Host
 * @property {string} url
 * @property {{ bytes: number, isForCache: boolean }[]} sent The service worker fills a cache.
 * @property {() => void} stop
 */

/**
 * @param {string} folder
 * @param {boolean} isolates Without the headers for isolation, a first visit reloads once.
 * @returns {Promise<Host>}
 */
export async function hostSite(folder, isolates) {
  const files = new Map(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name.replaceAll(sep, "/"), gzipSync(readFileSync(join(folder, name)))]),
  );
  if (!files.has("index.html")) throw new Error(`${folder} holds no index.html`);
  /** @type {Host["sent"]} */
  const sent = [];
  const server = createServer(({ url = "", headers }, response) => {
    const name = url.slice(1).split("?")[0] || "index.html";
    const file = files.get(name);
    // No file changes while the host runs, so any copy that the browser has is good.
    const body = headers["if-none-match"] ? undefined : file;
    const isForCache = name !== WORKER && Boolean(headers.referer?.endsWith(WORKER));
    sent.push({ bytes: body?.length ?? 0, isForCache });
    if (!file) return response.writeHead(404).end();
    response.writeHead(body ? 200 : 304, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      "Content-Encoding": "gzip",
      "Cache-Control": "max-age=600",
      ETag: '"1"',
      ...(isolates && ISOLATION),
    });
    response.end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}/`, sent, stop };
}
