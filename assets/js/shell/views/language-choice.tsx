import { LANGUAGE_NAMES, LANGUAGES } from "../../i18n/language.ts";
import { closeMenu } from "../../ui/menu.tsx";
import { wantedLanguage } from "../languages.ts";
import { t } from "../messages/index.ts";
import { changeSettings } from "../settings.ts";

/** Each is named in its own words, for someone who cannot read the page as it is. */
export function LanguageChoice() {
  return (
    <select
      id="language"
      aria-label={t("language")}
      value={wantedLanguage.value}
      onChange={(event) => {
        changeSettings({ language: LANGUAGES[event.currentTarget.selectedIndex] });
        closeMenu(event);
      }}
    >
      {LANGUAGES.map((tag) => (
        <option key={tag} value={tag} lang={tag}>
          {LANGUAGE_NAMES[tag]}
        </option>
      ))}
    </select>
  );
}
