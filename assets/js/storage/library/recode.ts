// Changes the encoding of a study's text, and keeps what the player has written.

import type { Study } from "../../game/tree.ts";
import { counterparts } from "./compare.ts";

/** One game of a file, in the encoding that it has had and in a new one. */
export interface Rereading {
  before: Study;
  after: Study;
  encoding: string;
}

/**
 * Gives `study` the text of `after`, wherever it still has that of `before`. It goes by the text and
 * not by the moves, since the player may have turned the board.
 */
export function recode(study: Study, { before, after, encoding }: Rereading): Study {
  const changes = changedTexts(before, after);
  const convert = (text: string) => changes.get(text) ?? text;
  const origins = counterparts(study.tree, before.tree);
  const tree = study.tree.map((node, index) => {
    // The player may have added to the file's comment.
    const original = before.tree[origins[index] ?? -1]?.comment;
    const comment =
      original && node.comment?.includes(original)
        ? node.comment.replace(original, () => convert(original))
        : node.comment && convert(node.comment);
    const properties = node.properties?.map(({ name, value }) => ({ name, value: convert(value) }));
    return { ...node, comment, properties };
  });
  const info = Object.entries(study.info ?? {}).map(([key, text]) => [key, convert(text)]);
  const source = study.source && { ...study.source, encoding };
  return { ...study, tree, info: Object.fromEntries(info), source };
}

function changedTexts(before: Study, after: Study): Map<string, string> {
  const changes = new Map<string, string>();
  const add = (from?: string, to?: string) => from && to && changes.set(from, to);
  for (const [key, text] of Object.entries(before.info ?? {})) add(text, after.info?.[key]);
  for (const [index, twin] of counterparts(before.tree, after.tree).entries()) {
    const [from, to] = [before.tree[index], after.tree[twin ?? -1]];
    add(from.comment, to?.comment);
    for (const [at, { name, value }] of from.properties?.entries() ?? []) {
      if (to?.properties?.[at]?.name === name) add(value, to.properties[at].value);
    }
  }
  return changes;
}
