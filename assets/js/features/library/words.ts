// What the list says of a game. Search looks through the same words.

import { computed } from "@preact/signals";
import { t as gameT } from "../../game/messages/index.ts";
import { language } from "../../i18n/language.ts";
import type { Entry, Facts } from "../../storage/library/index.ts";
import { t } from "./messages/index.ts";

export interface Description {
  title: string;
  /** Who, where and when. */
  origin: string;
  /** The result, the board and the length. */
  game: string;
}

const MINUTE_MS = 60_000;

/** Formatting is slow beside a search, and many games share each phrase. */
const phrases = computed(() => ({
  dates: new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" }),
  known: new Map<string | number, string>(),
}));

export function formatTime(time: number): string {
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) return "";
  return remembered(Math.floor(time / MINUTE_MS), () => phrases.value.dates.format(date));
}

export function describeEntry({ name, savedAt, order, facts }: Entry): Description {
  if (!facts) return { title: t("unreadableEntry"), origin: t("unreadableEntryDetail"), game: "" };
  const { mode, players, event, date, fileName } = facts;
  const file = fileName && order < 0 ? `${fileName} #${1 - order}` : fileName;
  const kind = remembered(mode, () => (mode === "analysis" ? t(mode) : gameT(mode)));
  const title = name || facts.title || players || file || kind;
  const origin = [players, event, date, file].filter((part) => part && part !== title);
  const [saved, game] = [formatTime(savedAt), describeGame(facts)];
  return origin.length > 0
    ? { title, origin: origin.join(" · "), game: `${game} · ${saved}` }
    : { title, origin: saved, game };
}

function describeGame({ result, rule, size, moves }: Facts): string {
  return remembered(`${result} ${rule} ${size} ${moves}`, () => {
    const outcome =
      result === "draw" ? gameT(result) : result && gameT("wins", { side: gameT(result) });
    const board =
      rule === "chess" ? gameT(rule) : gameT("setupSummary", { rule: gameT(rule), size });
    // In chess, a move is one by each side.
    const count = rule === "chess" ? Math.ceil(moves / 2) : moves;
    return [outcome, t("moveCount", { count }), board].filter(Boolean).join(" · ");
  });
}

function remembered(key: string | number, format: () => string): string {
  const { known } = phrases.value;
  const phrase = known.get(key) ?? format();
  known.set(key, phrase);
  return phrase;
}
