// A game on its way out of the page.

import {
  type GameRecord,
  type Loss,
  record_losses,
  write_record,
} from "../../../wasm/gomoku_ai.js";
import { type Game, gameAt, type Shown } from "../../game/game.ts";
import { procedureOf } from "../../game/opening.ts";
import { positionOf } from "../../game/position.ts";
import { toRecord } from "../../game/record.ts";

export const GAME_FORMATS = ["sgf", "txt", "psq", "pos"];
export const PICTURE_FORMATS = ["png", "svg", "gif"];

/** Leaves room for an extension within the 255 bytes that file systems allow. */
const LONGEST_NAME = 60;

/** The link's fragment, from "#" on. It leads to the position on show. */
export function linkOf(shown: Shown): string {
  return new TextDecoder().decode(write_record(positionRecord(shown), "link", false));
}

/** The line on show to its end, with the name of each move. */
export function moveTextOf({ game }: Shown): string {
  const record = toRecord({ ...game, tree: undefined }, positionOf(game).result);
  return new TextDecoder().decode(write_record(record, "txt", true));
}

/** A picture is of the position on show, and any other file is of the whole game. */
export function fileOf(shown: Shown, format: string): { content: Blob; losses: Loss[] } | null {
  const record = PICTURE_FORMATS.includes(format)
    ? positionRecord(shown)
    : toRecord(shown.game, positionOf(shown.game).result);
  try {
    const bytes = write_record(record, format, false) as Uint8Array<ArrayBuffer>;
    return { content: new Blob([bytes]), losses: record_losses(record, format) };
  } catch {
    // The format cannot hold the main line.
    return null;
  }
}

/** Names a download after the game's name, its players or its file, or else its rule and the time. */
export function fileNameOf(game: Game, givenName: string, now: Date): string {
  const { info, source, rule } = game;
  const names = [
    givenName,
    info?.name,
    [info?.black, info?.white].filter(Boolean).join(" - "),
    source?.name.replace(/(\.\w{1,4})?(\.gz)?$/i, ""),
  ];
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const stamp = `${local.slice(0, 10)} ${local.slice(11, 16).replace(":", "")}`;
  return names.map(tidy).find(Boolean) ?? `${rule} ${stamp}`;
}

function tidy(name = ""): string {
  const letters = [...name.replace(/[\p{C}\s\\/:*?"<>|]+/gu, " ").trim()];
  return letters
    .slice(0, LONGEST_NAME)
    .join("")
    .replace(/^[. ]+|[. ]+$/g, "");
}

function positionRecord({ game, ply }: Shown): GameRecord {
  const { rule: openingRule, decisions } = procedureOf(game) ?? {};
  return toRecord(
    gameAt({ ...game, openingRule, decisions, tree: undefined }, ply),
    positionOf(game, ply).result,
  );
}
