// A game on its way out of the page.

import {
  type GameRecord,
  type Loss,
  type PictureOptions,
  record_losses,
  write_picture,
  write_record,
} from "../../../wasm/gomoku_ai.js";
import { type Game, gameAt, type Shown } from "../../game/game.ts";
import { positionOf } from "../../game/position.ts";
import { toRecord } from "../../game/record.ts";
import { type Node, pathOf } from "../../game/tree.ts";
import { typeset } from "./typeset.ts";

export const GAME_FORMATS = ["sgf", "lib", "txt", "psq", "pos"];
export const PICTURE_FORMATS = ["png", "svg", "gif"];

/** Leaves room for an extension within the 255 bytes that file systems allow. */
const LONGEST_NAME = 60;

/** The link's fragment, from "#" on. It leads to the position on show. */
export function linkOf(shown: Shown, withComments = false): string {
  const record = positionRecord(shown);
  const linked = withComments ? record : { ...record, comments: [] };
  return new TextDecoder().decode(write_record(linked, "link", false));
}

export function hasComments(shown: Shown): boolean {
  return nodesOnShow(shown).some(({ comment }) => comment);
}

export function pictureOf(shown: Shown, format: string, options: PictureOptions): Blob {
  const bytes = write_picture(positionRecord(shown), format, options, typeset);
  return new Blob([bytes as Uint8Array<ArrayBuffer>]);
}

/** The line on show to its end, with the name of each move. */
export function moveTextOf({ game }: Shown): string {
  const record = toRecord({ ...game, tree: undefined }, positionOf(game).result);
  return new TextDecoder().decode(write_record(record, "txt", true));
}

/** The whole game, with its variations. */
export function fileOf(shown: Shown, format: string): { content: Blob; losses: Loss[] } | null {
  const record = toRecord(shown.game, positionOf(shown.game).result);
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

/** The line up to the position on show, with its comments and marks. */
function positionRecord({ game, ply }: Shown): GameRecord {
  const record = toRecord(gameAt({ ...game, tree: undefined }, ply), positionOf(game, ply).result);
  for (const [index, { comment, properties }] of nodesOnShow({ game, ply }).entries()) {
    if (comment) record.comments.push([index, comment]);
    if (properties) record.properties.push([index, properties]);
  }
  return record;
}

function nodesOnShow({ game, ply }: Shown): Node[] {
  const { tree } = game;
  const path = tree ? pathOf({ ...game, tree }).slice(0, ply + 1) : [];
  return path.flatMap((node) => tree?.[node] ?? []);
}
