import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { withBrowser } from "./chromium.js";
import { positiveInteger, runCommand } from "./command.js";
import { reportLoads } from "./page-loads.js";
import { reportTasks } from "./page-tasks.js";
import { hostSite } from "./site-host.js";

const USAGE = `usage: node tools/bench/page.js [--release FOLDER] [--loads N] [--seconds N]
Publishes the site, and measures it in Chromium: N first visits, in turns with the published site in
FOLDER, and then the main thread's tasks while the engine thinks for N seconds in each activity.
Errors are 95% intervals, and sizes are after gzip.`;

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const HOSTS = [
  { kind: "a host that sends the isolation headers", isolates: true },
  { kind: "a static host, reload included", isolates: false },
];

await runCommand(USAGE, async () => {
  const { values } = parseArgs({
    options: {
      release: { type: "string" },
      loads: { type: "string", default: "20" },
      seconds: { type: "string", default: "10" },
    },
  });
  const loads = positiveInteger("--loads", values.loads);
  const watchMs = 1000 * positiveInteger("--seconds", values.seconds);
  const site = mkdtempSync(join(tmpdir(), "gomoku-"));
  const folders = { "this page": site, ...(values.release && { "the release": values.release }) };
  /** @type {import("./site-host.js").Host[]} */
  const started = [];
  /** @type {typeof hostSite} */
  const start = async (folder, isolates) => {
    started.unshift(await hostSite(folder, isolates));
    return started[0];
  };
  try {
    execFileSync("python3", ["-m", "tools.build", "--site", site], { cwd: ROOT, stdio: "inherit" });
    await withBrowser(async (browser) => {
      for (const { kind, isolates } of HOSTS) {
        const sites = [];
        for (const [name, folder] of Object.entries(folders)) {
          sites.push({ name, host: await start(folder, isolates) });
        }
        console.log(`${loads} first visits to ${kind}`);
        await reportLoads(browser, sites, loads);
      }
      console.log("The main thread of this page");
      await reportTasks(browser, (await start(site, true)).url, watchMs);
    });
  } finally {
    for (const host of started) host.stop();
    rmSync(site, { recursive: true });
  }
});
