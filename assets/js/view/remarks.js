/** @import { Locale, TextKey } from "../i18n/locale.js" */
/** @import { Download, Remark } from "../state/library.js" */

/**
 * What is wrong with a file, or was assumed about it, in the player's language.
 * @param {Remark} remark
 * @param {Locale} locale
 * @returns {string}
 */
export function formatRemark({ kind, cause, rule, side, ...facts }, locale) {
  const { text } = locale;
  return text(/** @type {TextKey} */ (`file_${kind}`), {
    ...facts,
    ...(rule !== undefined && { rule: text(/** @type {TextKey} */ (rule)) }),
    ...(side !== undefined && { side: text(/** @type {TextKey} */ (side)) }),
    ...(cause && { cause: formatRemark(cause, locale) }),
  });
}

/**
 * What a download left out, or why it was refused.
 * @param {Download} download
 * @param {Locale} locale
 */
export function formatDownload({ format, losses }, { text }) {
  const name = format.toUpperCase();
  if (!losses) return text("cannotWrite", { format: name });
  const lost = losses.map((loss) => text(/** @type {TextKey} */ (`loss_${loss}`)));
  return lost.length > 0 ? text("leftOut", { format: name, lost: lost.join(text("listGap")) }) : "";
}
