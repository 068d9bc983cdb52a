import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { IntlMessageFormat } from "intl-messageformat";
import { LANGUAGES, preferredLanguage } from "../language.ts";
import { defineMessages } from "../messages.ts";

const ROOT = new URL("../../", import.meta.url);
const FOLDERS = readdirSync(ROOT, { recursive: true }).filter((path) => path.endsWith("messages"));
const LITERAL = 0;

function argumentsOf(parts) {
  return parts.flatMap(({ type, value, options = {} }) => [
    ...(type === LITERAL || !value ? [] : [value]),
    ...Object.values(options).flatMap((option) => argumentsOf(option.value)),
  ]);
}

test("every catalogue parses, and has the keys and arguments of the English one", () => {
  assert.ok(FOLDERS.length > 10);
  for (const folder of FOLDERS) {
    const [english, ...others] = LANGUAGES.map((tag) =>
      Object.entries(JSON.parse(readFileSync(new URL(`${folder}/${tag}.json`, ROOT), "utf8"))).map(
        ([key, text]) => {
          const parts = new IntlMessageFormat(text, tag, {}, { ignoreTag: true }).getAst();
          return [key, new Set(argumentsOf(parts))];
        },
      ),
    );
    for (const other of others) assert.deepEqual(new Map(other), new Map(english), folder);
  }
});

test("the language follows the browser", () => {
  assert.equal(preferredLanguage(["fr", "zh-CN", "en"]), "zh-Hans");
  assert.equal(preferredLanguage(["en-GB", "zh"]), "en");
  assert.equal(preferredLanguage([]), "en");
});

test("a value is never read as an argument or as markup", () => {
  const catalogue = { failed: "It failed: {cause}" };
  const t = defineMessages({ en: catalogue, "zh-Hans": catalogue });
  assert.equal(t("failed", { cause: "$& {cause} <b>" }), "It failed: $& {cause} <b>");
});
