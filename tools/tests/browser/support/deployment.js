// A fixture that publishes the assembled site on a plain file server, under a sub-path.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base } from "@playwright/test";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const EXPORT =
  "import sys; from pathlib import Path; from tools.build import site; site.export(*map(Path, sys.argv[1:]))";

export const test = base.extend({
  /** `deploy(title)` publishes a version whose page has that title, and `stop()` takes the host away. */
  host: async ({ browserName: _ }, use) => {
    const scratch = mkdtempSync(join(tmpdir(), "gomoku-"));
    let folder;
    function deploy(title) {
      const source = join(scratch, "source");
      for (const name of ["index.html", "coi-serviceworker.js", "assets"]) {
        cpSync(join(ROOT, name), join(source, name), { recursive: true });
      }
      const words = join(source, "assets/js/dist/main.js");
      const retitled = readFileSync(words, "utf8").replace('title:"Gomoku"', `title:"${title}"`);
      assert.ok(retitled.includes(`title:"${title}"`), "the bundle holds no title to change");
      writeFileSync(words, retitled);
      folder = join(scratch, title);
      execFileSync("python3", ["-c", EXPORT, source, folder], { cwd: ROOT });
    }
    const server = createServer(({ url }, response) => {
      const name = url.replace("/sub/", "") || "index.html";
      try {
        const body = readFileSync(join(folder, name));
        response
          .writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" })
          .end(body);
      } catch {
        response.writeHead(404).end();
      }
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const stop = () => server.close().closeAllConnections();
    deploy("Old");
    await use({
      url: `http://127.0.0.1:${server.address().port}/sub/`,
      deploy,
      stop,
      file: (name) => join(folder, name),
    });
    stop();
    rmSync(scratch, { recursive: true });
  },
});
