import { THEMES, THINK_TIMES_MS } from "../state/settings.js";
import { byId, setOptions, whenChanged } from "./dom.js";

/** @import { Locale } from "../i18n/locale.js" */
/** @import { Commands } from "../state/commands.js" */
/** @import { Settings } from "../state/settings.js" */
/** @import { Render } from "./view.js" */

const SWITCHES = /** @type {const} */ (["heatmap", "threats", "moveNumbers", "sound"]);

/**
 * @param {Commands} commands
 * @returns {Render}
 */
export function createSettingsTab(commands) {
  const thinkTime = byId("think-time", HTMLSelectElement);
  const workers = byId("workers", HTMLSelectElement);
  const theme = byId("theme", HTMLSelectElement);
  const switches = SWITCHES.map((name) => ({
    name,
    input: byId(`${name}-switch`, HTMLInputElement),
  }));

  byId("settings-panel").addEventListener("change", () =>
    commands.changeSettings({
      thinkTimeMs: Number(thinkTime.value),
      workers: Number(workers.value),
      theme: THEMES[theme.selectedIndex],
      ...Object.fromEntries(switches.map(({ name, input }) => [name, input.checked])),
    }),
  );

  /**
   * @param {Settings} settings
   * @param {Locale} locale
   */
  function draw(settings, { text }) {
    const mostWorkers = Math.max(navigator.hardwareConcurrency || 1, settings.workers);
    const workerCounts = Array.from({ length: mostWorkers + 1 }, (_, count) => count);
    setOptions(thinkTime, THINK_TIMES_MS, (timeMs) => text("seconds", { seconds: timeMs / 1000 }));
    setOptions(workers, workerCounts, (count) => (count === 0 ? text("auto") : String(count)));
    setOptions(theme, THEMES, text);
    thinkTime.value = String(settings.thinkTimeMs);
    workers.value = String(settings.workers);
    theme.value = settings.theme;
    for (const { name, input } of switches) input.checked = settings[name];
  }

  const redraw = whenChanged(draw);
  return ({ settings }, locale) => redraw(settings, locale);
}
