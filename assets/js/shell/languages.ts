// Fetches the language that is wanted, and then has the page speak it.

import { computed, effect } from "@preact/signals";
import { fetchAsset } from "../game/assets.ts";
import { LANGUAGE_NAMES, type Language, language, preferredLanguage } from "../i18n/language.ts";
import { addCatalogue, hasCatalogue } from "../i18n/messages.ts";
import { t as uiT } from "../ui/messages/index.ts";
import { notify, withdrawNotice } from "../ui/notices.tsx";
import { t } from "./messages/index.ts";
import { settings } from "./settings.ts";

export const wantedLanguage = computed(() => {
  const chosen = settings.value.language;
  return chosen === "auto" ? preferredLanguage(navigator.languages) : chosen;
});

/** Resolves once the first language has come, or has failed to. */
export function followLanguage(): Promise<void> {
  // The service worker keeps only what passes through it, and a first visit begins without it.
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    if (language.peek() !== "en") fetchCatalogue(language.peek()).catch(() => {});
  });
  return new Promise((resolve) => {
    effect(() => void speak(wantedLanguage.value).then(resolve));
  });
}

async function speak(tag: Language): Promise<void> {
  try {
    if (!hasCatalogue(tag)) addCatalogue(tag, await (await fetchCatalogue(tag)).json());
    if (tag !== wantedLanguage.peek()) return;
    language.value = tag;
    withdrawNotice("language");
  } catch {
    const text = () => t("languageFailed", { language: LANGUAGE_NAMES[tag] });
    const action = { label: () => uiT("retry"), run: () => speak(wantedLanguage.peek()) };
    notify({ id: "language", text, action });
  }
}

function fetchCatalogue(tag: Language): Promise<Response> {
  return fetchAsset(`js/dist/languages/${tag}.json`);
}
