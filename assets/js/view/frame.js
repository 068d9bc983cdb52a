// What surrounds the game: the header, the theme, and the fixed words of index.html.

import { byId, onPress, setText, whenChanged } from "./dom.js";

/** @import { Locale, TextKey } from "../i18n/locale.js" */
/** @import { Commands } from "../state/commands.js" */
/** @import { Render } from "./view.js" */

/**
 * @param {Commands} commands
 * @returns {Render}
 */
export function createFrame(commands) {
  const root = document.documentElement;
  const summary = byId("setup-summary");
  const languageButton = byId("language");
  const otherLanguage = () => (root.lang === "en" ? "zh-Hans" : "en");
  onPress(languageButton, () => commands.changeSettings({ language: otherLanguage() }));

  const translate = whenChanged((/** @type {Locale} */ { language, text }) => {
    root.lang = language;
    languageButton.lang = otherLanguage();
    for (const target of document.querySelectorAll("[data-text]")) {
      setText(target, text(/** @type {TextKey} */ (target.getAttribute("data-text"))));
    }
    for (const target of document.querySelectorAll("[data-label]")) {
      const key = /** @type {TextKey} */ (target.getAttribute("data-label"));
      target.setAttribute("aria-label", text(key));
    }
  });

  return ({ game, settings }, locale) => {
    translate(locale);
    root.dataset.theme = settings.theme;
    root.dataset.mode = game.mode;
    setText(
      summary,
      locale.text("setupSummary", { rule: locale.text(game.rule), size: game.size }),
    );
  };
}
