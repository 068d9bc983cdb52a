import { signal } from "@preact/signals";

/** Each language by its tag, with its name for itself. Every `messages` folder must have them all. */
export const LANGUAGE_NAMES = {
  en: "English",
  cs: "Čeština",
  es: "Español",
  pl: "Polski",
  vi: "Tiếng Việt",
  ru: "Русский",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
  ja: "日本語",
  ko: "한국어",
};
export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The language in which the page speaks. Its catalogue has been added. */
export const language = signal<Language>("en");

/** The first of the browser's languages that we have, in any region, or else English. */
export function preferredLanguage(tags: readonly string[]): Language {
  // Some systems report a locale such as "en-US@posix", of which only the start is a tag.
  const locales = tags.flatMap(
    (tag) => /^[a-z]{2,3}\b(-[a-z]{4}\b)?(-[a-z]{2}\b)?/i.exec(tag)?.[0] ?? [],
  );
  const ours = locales.flatMap((locale) => {
    const { language, script } = new Intl.Locale(locale).maximize();
    return LANGUAGES.filter((tag) => tag === language || tag === `${language}-${script}`);
  });
  return ours[0] ?? "en";
}
