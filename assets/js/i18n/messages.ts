import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import { type Language, language } from "./language.ts";

export type Values = Record<string, string | number>;
export type Translate<Key extends string> = (key: Key, values?: Values) => string;
/** All of one language's messages, by folder and key. The bundler gathers them. */
export type Catalogue = Record<string, Record<string, string>>;

const catalogues = signal<Partial<Record<Language, Catalogue>>>({});

/** Go and chess bring their own folders, which join those that the language has already. */
export function addCatalogue(tag: Language, catalogue: Catalogue): void {
  const all = catalogues.peek();
  catalogues.value = { ...all, [tag]: { ...all[tag], ...catalogue } };
}

/**
 * Gives the `t` function of `folder`, whose ICU messages in English are part of the page and set the
 * keys. A view that calls `t` follows the language.
 */
export function defineMessages<Key extends string>(
  folder: string,
  english: Record<Key, string>,
): Translate<Key> {
  const parsed = new Map<string, IntlMessageFormat>();
  return (key, values) => {
    const tag = language.value;
    const text = catalogues.value[tag]?.[folder]?.[key] ?? english[key];
    const id = `${tag} ${text}`;
    const message = parsed.get(id) ?? new IntlMessageFormat(text, tag, {}, { ignoreTag: true });
    parsed.set(id, message);
    return String(message.format(values));
  };
}
