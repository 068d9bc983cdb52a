// The engine's problems and notes, in the player's language.

import type { Note, Problem } from "../../../wasm/gomoku_ai.js";
import { t as gameT } from "../../game/messages/index.ts";
import { formatList } from "../../i18n/format.ts";
import type { Values } from "../../i18n/messages.ts";
import { t } from "./messages/index.ts";

const NAMED_FILES = 3;

/** `sample` is some of the file's text, which goes with a guessed encoding. */
export function describe(remark: Problem | Note, sample = ""): string {
  const facts: Values = { sample };
  for (const [name, value] of Object.entries(remark)) facts[name] = value as string | number;
  if ("rule" in remark) facts.rule = gameT(remark.rule);
  if ("side" in remark) facts.side = gameT(remark.side);
  if ("cause" in remark) facts.cause = describe(remark.cause);
  return t(`file_${remark.kind}`, facts);
}

/** Puts the names of files before what is said of them. Pasted text has no name. */
export function named(names: string[], text: string): string {
  const all = names.filter(Boolean);
  if (all.length === 0) return text;
  const more = all.length > NAMED_FILES ? [t("andMore", { count: all.length - NAMED_FILES })] : [];
  return t("named", { name: formatList([...all.slice(0, NAMED_FILES), ...more]), text });
}
