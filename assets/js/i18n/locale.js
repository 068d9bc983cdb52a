import { en } from "./en.js";
import { zhHans } from "./zh-hans.js";

/** @typedef {keyof typeof CATALOGUES} Language */
/** @typedef {keyof typeof en} TextKey */

/**
 * Words and numbers in one language.
 * @typedef {object} Locale
 * @property {Language} language
 * @property {(key: TextKey, values?: Record<string, string | number>) => string} text
 * @property {(count: number) => string} compact Such as "1.2M".
 * @property {(items: string[]) => string} list Such as "A, B and C".
 */

export const CATALOGUES = { en, "zh-Hans": zhHans };

/**
 * @param {Language | "auto"} setting
 * @param {readonly string[]} preferred The browser's language tags, best first.
 * @returns {Language}
 */
export function chooseLanguage(setting, preferred) {
  if (setting !== "auto") return setting;
  const known = preferred.find((tag) => /^(en|zh)\b/i.test(tag));
  return known?.toLowerCase().startsWith("zh") ? "zh-Hans" : "en";
}

/**
 * @param {Language} language
 * @returns {Locale}
 */
export function createLocale(language) {
  const catalogue = CATALOGUES[language];
  const numbers = new Intl.NumberFormat(language, {
    notation: "compact",
    maximumSignificantDigits: 3,
  });
  const lists = new Intl.ListFormat(language);
  return {
    language,
    text: (key, values = {}) =>
      catalogue[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name])),
    compact: (count) => numbers.format(Math.round(count)),
    list: (items) => lists.format(items),
  };
}
