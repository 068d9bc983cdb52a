// Gathers each language's messages from the page's folders.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const PAGE = fileURLToPath(new URL("../../assets/js", import.meta.url));

/**
 * By the language's tag, and then by the folder that has the `messages`.
 * @returns {Record<string, Record<string, Record<string, string>>>}
 */
export function readCatalogues() {
  /** @type {ReturnType<typeof readCatalogues>} */
  const catalogues = {};
  for (const path of readdirSync(PAGE, { recursive: true, encoding: "utf8" }).sort()) {
    if (basename(dirname(path)) !== "messages" || !path.endsWith(".json")) continue;
    const [tag, folder] = [basename(path, ".json"), dirname(dirname(path)).replaceAll(sep, "/")];
    catalogues[tag] ??= {};
    catalogues[tag][folder] = JSON.parse(readFileSync(join(PAGE, path), "utf8"));
  }
  return catalogues;
}
