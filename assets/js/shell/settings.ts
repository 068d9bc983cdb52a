import { computed } from "@preact/signals";
import * as v from "valibot";
import { count, LEVELS } from "../game/schema.ts";
import { LANGUAGES } from "../i18n/language.ts";
import { sharedValue } from "../storage/stored.ts";

export const THEMES = ["auto", "light", "dark"] as const;
export const THINK_TIMES_MS = [100, 200, 500, 1000, 2000, 3000, 5000, 10_000, 30_000, 60_000];
export const SPEEDS = [1, 5, 25];
/** The largest board has no more points. */
export const EVERY_LINE = 484;
export const LINE_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30, 50, EVERY_LINE];

/** A setting that a record lacks takes its default, and one that we do not know is kept. */
const schema = v.looseObject({
  language: v.optional(v.picklist(["auto", ...LANGUAGES]), "auto"),
  theme: v.optional(v.picklist(THEMES), "auto"),
  thinkTimeMs: v.optional(v.picklist(THINK_TIMES_MS), 5000),
  /** How many times faster than the think time two AIs play. */
  speed: v.optional(v.picklist(SPEEDS), 1),
  /** With 0 the pool chooses. */
  workers: v.optional(count, 0),
  heatmap: v.optional(v.boolean(), true),
  moveNumbers: v.optional(v.boolean(), false),
  threats: v.optional(v.boolean(), false),
  /** Whether Go's board shows who owns each point. */
  ownership: v.optional(v.boolean(), true),
  sound: v.optional(v.boolean(), false),
  /** On the analysis board. */
  lines: v.optional(v.picklist(LINE_COUNTS), 3),
  /** The level at which the coach speaks. With 0 it follows the player. */
  coachLevel: v.optional(v.picklist([0, ...LEVELS]), 0),
  /** Whether a game with the AI starts in Focus. */
  focus: v.optional(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof schema>;

const stored = sharedValue({ key: "gomoku.settings", version: 1, schema }, v.getDefaults(schema));

export const settings = stored.current;
export const workerCount = computed(() => settings.value.workers);

export function changeSettings(changes: Partial<Settings>): void {
  stored.update((old) => ({ ...old, ...changes }));
}
