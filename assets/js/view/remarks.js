/** @import { Locale, TextKey } from "../i18n/locale.js" */
/** @import { Remark } from "../state/library.js" */

/**
 * What is wrong with a file, or was assumed about it, in the player's language.
 * @param {Remark} remark
 * @param {Locale} locale
 * @returns {string}
 */
export function formatRemark({ kind, cause, rule, ...facts }, locale) {
  const { text } = locale;
  return text(/** @type {TextKey} */ (`file_${kind}`), {
    ...facts,
    ...(rule !== undefined && { rule: text(/** @type {TextKey} */ (rule)) }),
    ...(cause && { cause: formatRemark(cause, locale) }),
  });
}
