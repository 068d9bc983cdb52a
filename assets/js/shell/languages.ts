// Fetches the language that is wanted, and then has the page speak it.

import { computed, effect } from "@preact/signals";
import { fetchAsset } from "../game/assets.ts";
import { LANGUAGE_NAMES, type Language, language, preferredLanguage } from "../i18n/language.ts";
import { addCatalogue } from "../i18n/messages.ts";
import { t as uiT } from "../ui/messages/index.ts";
import { notify, withdrawNotice } from "../ui/notices.tsx";
import { t } from "./messages/index.ts";
import { settings } from "./settings.ts";

export const wantedLanguage = computed(() => {
  const chosen = settings.value.language;
  return chosen === "auto" ? preferredLanguage(navigator.languages) : chosen;
});

/** The bundle's folders whose messages are in use: the page's own, and each game's that was opened. */
const folders = new Set(["languages"]);
const fetched = new Set<string>();

/** Resolves once the first language has come, or has failed to. */
export function followLanguage(): Promise<void> {
  // The service worker keeps only what passes through it, and a first visit begins without it.
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    for (const path of fetched) fetchAsset(path).catch(() => {});
  });
  return new Promise((resolve) => {
    effect(() => void speak(wantedLanguage.value).then(resolve));
  });
}

/** Resolves once the folder's messages have come in the wanted language, or have failed to. */
export function addMessages(folder: string): Promise<void> {
  folders.add(folder);
  return speak(wantedLanguage.peek());
}

async function speak(tag: Language): Promise<void> {
  try {
    if (tag !== "en") await Promise.all([...folders].map((folder) => fetchCatalogue(tag, folder)));
    if (tag !== wantedLanguage.peek()) return;
    language.value = tag;
    withdrawNotice("language");
  } catch {
    const text = () => t("languageFailed", { language: LANGUAGE_NAMES[tag] });
    const action = { label: () => uiT("retry"), run: () => speak(wantedLanguage.peek()) };
    notify({ id: "language", text, action });
  }
}

async function fetchCatalogue(tag: Language, folder: string): Promise<void> {
  const path = `js/dist/${folder}/${tag}.json`;
  if (fetched.has(path)) return;
  addCatalogue(tag, await (await fetchAsset(path)).json());
  fetched.add(path);
}
