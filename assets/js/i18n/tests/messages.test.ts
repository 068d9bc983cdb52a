import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { IntlMessageFormat } from "intl-messageformat";
import { readCatalogues } from "../../../../tools/build/catalogues.js";
import { LANGUAGES, preferredLanguage } from "../language.ts";
import { defineMessages } from "../messages.ts";

const ALL = readCatalogues();
const PLURAL = 6;
const LITERAL = 0;

function argumentsOf(parts) {
  return parts.flatMap(({ type, value, options = {} }) => [
    ...(type === LITERAL || !value ? [] : [value]),
    ...Object.values(options).flatMap((option) => argumentsOf(option.value)),
  ]);
}

function pluralsOf(parts) {
  return parts.flatMap(({ type, options = {} }) => [
    ...(type === PLURAL ? [Object.keys(options)] : []),
    ...Object.values(options).flatMap((option) => pluralsOf(option.value)),
  ]);
}

const parse = (text, tag) => new IntlMessageFormat(text, tag, {}, { ignoreTag: true }).getAst();

for (const tag of LANGUAGES) {
  test(`${tag} has every message, with English's arguments and its own plural forms`, () => {
    const rules = new Intl.PluralRules(tag);
    const forms = new Set([1, 2, 5].map((count) => rules.select(count)));
    assert.deepEqual(Object.keys(ALL[tag] ?? {}), Object.keys(ALL.en));
    for (const [folder, english] of Object.entries(ALL.en)) {
      assert.deepEqual(Object.keys(ALL[tag][folder]).sort(), Object.keys(english).sort(), folder);
      for (const [key, text] of Object.entries(ALL[tag][folder])) {
        const [parts, place] = [parse(text, tag), `${folder} ${key}`];
        assert.deepEqual(
          new Set(argumentsOf(parts)),
          new Set(argumentsOf(parse(english[key], "en"))),
          place,
        );
        // A plural that only sets some exact numbers apart has no forms to tell.
        for (const cases of pluralsOf(parts).filter((cases) => cases.includes("one"))) {
          assert.deepEqual(
            [...forms].filter((form) => !cases.includes(form)),
            [],
            place,
          );
        }
      }
    }
  });
}

test("there is no catalogue of an unlisted language, and each folder names itself", () => {
  assert.deepEqual(Object.keys(ALL).sort(), LANGUAGES.toSorted());
  for (const folder of Object.keys(ALL.en)) {
    const source = readFileSync(
      new URL(`../../${folder}/messages/index.ts`, import.meta.url),
      "utf8",
    );
    assert.ok(source.includes(`defineMessages("${folder}"`), folder);
  }
});

test("the language follows the browser, and Chinese its script", () => {
  for (const [tags, ours] of [
    [["fr", "zh-CN", "en"], "zh-Hans"],
    [["zh"], "zh-Hans"],
    [["zh-TW"], "zh-Hant"],
    [["zh-HK"], "zh-Hant"],
    [["zh-Hans-HK"], "zh-Hans"],
    [["es-419", "ja"], "es"],
    [["C", "*", "ru-RU@euro"], "ru"],
    [["en-GB", "zh"], "en"],
    [[], "en"],
  ]) {
    assert.equal(preferredLanguage(tags), ours, String(tags));
  }
});

test("a value is never read as an argument or as markup", () => {
  const t = defineMessages("test", { failed: "It failed: {cause}" });
  assert.equal(t("failed", { cause: "$& {cause} <b>" }), "It failed: $& {cause} <b>");
});
