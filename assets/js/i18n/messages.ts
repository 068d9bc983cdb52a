import { IntlMessageFormat } from "intl-messageformat";
import { type Language, language } from "./language.ts";

export type Values = Record<string, string | number>;
export type Translate<Key extends string> = (key: Key, values?: Values) => string;

/**
 * Turns one folder's catalogues of ICU messages into its `t` function. English sets the keys, so a
 * missing language or message is a type error. A view that calls `t` follows the language.
 */
export function defineMessages<Key extends string>(
  catalogues: { en: Record<Key, string> } & Record<Language, Record<NoInfer<Key>, string>>,
): Translate<Key> {
  const parsed = new Map<string, IntlMessageFormat>();
  return (key, values) => {
    const tag = language.value;
    const id = `${tag} ${key}`;
    const message =
      parsed.get(id) ?? new IntlMessageFormat(catalogues[tag][key], tag, {}, { ignoreTag: true });
    parsed.set(id, message);
    return String(message.format(values));
  };
}
