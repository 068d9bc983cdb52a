// Playwright's global set-up. It serves the site twice, on free ports:
//   GOMOKU_URL         server.py, cross-origin isolated by its headers (the tests' base URL)
//   GOMOKU_STATIC_URL  a static host: under a sub-path, and with no isolation headers
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const SUB_PATH = "/games/gomoku/";

export default async function startHosts() {
  const server = spawn("python3", ["-u", "server.py", "--port", "0"], {
    cwd: ROOT,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const url = await printedUrl(server);
  const staticHost = createStaticHost(url).listen(0, "127.0.0.1");
  await once(staticHost, "listening");

  const { port } = /** @type {import("node:net").AddressInfo} */ (staticHost.address());
  process.env.GOMOKU_URL = url;
  process.env.GOMOKU_STATIC_URL = `http://127.0.0.1:${port}${SUB_PATH}`;
  return () => {
    staticHost.close();
    server.kill();
  };
}

/**
 * @param {import("node:child_process").ChildProcessByStdio<null, import("node:stream").Readable, null>} server
 * @returns {Promise<string>}
 */
function printedUrl(server) {
  return new Promise((resolve, reject) => {
    server.on("error", reject);
    server.on("exit", (status) => reject(new Error(`server.py ended with status ${status}`)));
    createInterface(server.stdout).on("line", (line) => {
      const match = line.match(/http:\/\/127\.0\.0\.1:\d+/);
      if (match) resolve(`${match[0]}/`);
    });
  });
}

/**
 * Passes on the files of `origin` with their type, and no other header.
 * @param {string} origin
 */
function createStaticHost(origin) {
  return createServer(async (request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return response.writeHead(404).end();
    try {
      const file = await fetch(origin + request.url.slice(SUB_PATH.length));
      const body = Buffer.from(await file.arrayBuffer());
      response.writeHead(file.status, { "Content-Type": file.headers.get("Content-Type") ?? "" });
      response.end(body);
    } catch (error) {
      response.writeHead(502).end(String(error));
    }
  });
}
