// What surrounds the game: the header with its menu, the theme, and the fixed words of index.html.

import { activityOf } from "../state/game.js";
import { byId, onPress, setText, whenChanged } from "./dom.js";
import { formatOpening } from "./format.js";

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

  const menu = byId("menu");
  menu.addEventListener("click", () => menu.matches(":popover-open") && menu.hidePopover(), {
    capture: true,
  });
  const links = /** @type {const} */ (["play", "analysis", "explorer", "puzzle"]).map(
    (activity) => {
      const link = byId(`open-${activity}`);
      onPress(link, () => {
        if (activity === "puzzle") commands.openPuzzles();
        else commands.openActivity(activity);
      });
      return { activity, link };
    },
  );

  const translate = whenChanged((/** @type {Locale} */ { language, text }) => {
    root.lang = language;
    languageButton.lang = otherLanguage();
    for (const target of document.querySelectorAll("[data-text]")) {
      setText(target, text(/** @type {TextKey} */ (target.getAttribute("data-text"))));
    }
    for (const target of document.querySelectorAll("[data-label]")) {
      const key = /** @type {TextKey} */ (target.getAttribute("data-label"));
      target.setAttribute("aria-label", text(key));
      if (target.hasAttribute("placeholder")) target.setAttribute("placeholder", text(key));
    }
  });

  return ({ game, shown, editor, settings }, locale) => {
    translate(locale);
    root.dataset.theme = settings.theme;
    root.dataset.mode = game.mode;
    for (const { activity, link } of links)
      link.setAttribute("aria-current", String(activity === activityOf(game)));
    const { rule, size } = editor ?? game;
    const opening =
      shown?.opening && !editor && !game.swap2 ? [formatOpening(shown.opening, locale)] : [];
    setText(
      summary,
      [locale.text("setupSummary", { rule: locale.text(rule), size }), ...opening].join(" · "),
    );
  };
}
