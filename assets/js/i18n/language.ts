import { signal } from "@preact/signals";

/** Each language by its tag, with its name for itself. Every catalogue must have them all. */
export const LANGUAGE_NAMES = { en: "English", "zh-Hans": "中文" };
export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The language in which the page speaks. */
export const language = signal<Language>("en");

/** The first of the browser's languages that we have, in any region or script, or else English. */
export function preferredLanguage(tags: readonly string[]): Language {
  const base = (tag: string) => tag.toLowerCase().split("-")[0];
  return tags.flatMap((tag) => LANGUAGES.filter((ours) => base(ours) === base(tag)))[0] ?? "en";
}
