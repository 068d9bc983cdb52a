import "./style.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { loadEngine } from "../engine/load.js";
import { language } from "../i18n/language.ts";
import { guardAgainstDoubleClicks } from "../ui/double-click.ts";
import type { Feature } from "./feature.ts";
import { listenForShortcuts } from "./input.ts";
import { followLanguage } from "./languages.ts";
import { followAddress, pageTitle, startNavigation } from "./navigation.ts";
import { clearOverlayAtEachPosition } from "./overlay.ts";
import { failEngine, startRunner } from "./runner.ts";
import { settings } from "./settings.ts";
import { startSound } from "./sound.ts";
import { watchForUpdates } from "./updates.ts";
import { App } from "./views/app.tsx";

/** Shows the page at once, and opens the activity in the address when the rules have loaded. */
export async function start(modules: Promise<{ feature: Feature }>[]): Promise<void> {
  const loading = loadEngine({ bare: true });
  // Its failure is dealt with below, once there is a page on which to report it.
  loading.catch(() => {});
  const features = (await Promise.all(modules)).map(({ feature }) => feature);
  await followLanguage();
  effect(applySettings);
  guardAgainstDoubleClicks();
  listenForShortcuts();
  watchForUpdates();
  render(<App features={features} />, document.body.appendChild(document.createElement("div")));

  // A browser remembers a module that failed to load until the page is loaded again.
  const engine = await loading.catch((error) => failEngine(error, () => location.reload()));
  if (!engine) return;
  startNavigation(features.flatMap(({ activities = [] }) => activities));
  for (const feature of features) feature.start?.();
  followAddress();
  clearOverlayAtEachPosition();
  startSound();
  startRunner(engine, features);
}

function applySettings(): void {
  const root = document.documentElement;
  root.lang = language.value;
  root.dataset.theme = settings.value.theme;
  document.title = pageTitle();
}
