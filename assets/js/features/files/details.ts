// Changes to the rule and the encoding of the study on the analysis board.

import { check_record } from "../../../wasm/gomoku_ai.js";
import type { Rule } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { toRecord } from "../../game/record.ts";
import type { Study } from "../../game/tree.ts";
import { recode, reread, sampleOf } from "../../storage/library/index.ts";
import { reviseStudy, shownStudy } from "../analysis/index.ts";
import { t } from "./messages/index.ts";
import { describe } from "./words.ts";

/** The encodings in which records are found, by their WHATWG names, each with a language that uses it. */
export const ENCODINGS: Record<string, string | undefined> = {
  "UTF-8": undefined,
  GBK: "zh-Hans",
  Big5: "zh-Hant",
  Shift_JIS: "ja",
  "EUC-JP": "ja",
  "EUC-KR": "ko",
  "windows-1251": "ru",
  "KOI8-U": "ru",
  IBM866: "ru",
  "windows-1252": "sv",
  "windows-1250": "pl",
  "windows-1257": "et",
  "windows-1254": "tr",
  "windows-1258": "vi",
};

/** Each of these gives the reason why it changed nothing, or else null. */
export function changeRule(rule: Rule): string | null {
  const study = shownStudy();
  const problem = check_record(toRecord({ ...study, rule }, null));
  if (problem) {
    return t("ruleRefused", {
      old: gameT(study.rule),
      rule: gameT(rule),
      problem: describe(problem),
    });
  }
  reviseStudy({ ...study, rule });
  return null;
}

export async function changeEncoding(encoding: string): Promise<string | null> {
  const { source } = shownStudy();
  const rereading = source ? await reread({ source, encoding }) : "fileGone";
  if (typeof rereading === "string") return t(rereading, { encoding });
  // The player may have closed the dialog and gone on while the file was read.
  const study = shownStudy();
  if (JSON.stringify(study.source) === JSON.stringify(source))
    reviseStudy(recode(study, rereading));
  return null;
}

export function sampleOfStudy(study: Study): string {
  return sampleOf(textsOf(study));
}

function* textsOf({ info = {}, tree }: Study): Generator<string | undefined> {
  yield* Object.values(info);
  for (const { comment } of tree) yield comment;
  for (const { properties = [] } of tree) yield* properties.map(({ value }) => value);
}
