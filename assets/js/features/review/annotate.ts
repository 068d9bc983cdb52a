// A review as comments and SGF's signs, for a file that leaves the page.

import type { Judgement } from "../../../wasm/gomoku_ai.js";
import type { Game } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { positionOf } from "../../game/position.ts";
import { toRecord, treeOf } from "../../game/record.ts";
import { SIDES } from "../../game/schema.ts";
import { pathOf } from "../../game/tree.ts";
import { coachLevel } from "../../shell/player.ts";
import { isReviewed, recallReview, reviewOf } from "./findings.ts";
import { t } from "./messages/index.ts";
import { isError } from "./model.ts";
import { describeMove } from "./words.ts";

const SIGNS: Partial<Record<Judgement["grade"], { name: string; value: string }>> = {
  inaccuracy: { name: "DO", value: "" },
  mistake: { name: "BM", value: "1" },
  blunder: { name: "BM", value: "2" },
};
/** SGF allows a move only one of these, and the file's own comes first. */
const ALL_SIGNS = ["BM", "DO", "IT", "TE"];

/** The game with each error explained, or as it is if it has not been reviewed. */
export async function withReview(game: Game): Promise<Game> {
  await recallReview(game);
  if (!isReviewed(game)) return game;
  const review = reviewOf(game, coachLevel(game));
  const tree = [...(game.tree ?? treeOf(game))];
  const path = pathOf({ ...game, tree });
  const add = (ply: number, text: string, sign?: { name: string; value: string }) => {
    const { comment = "", properties = [], ...node } = tree[path[ply]];
    const hasSign = properties.some(({ name }) => ALL_SIGNS.includes(name));
    tree[path[ply]] = {
      ...node,
      comment: comment.includes(text) ? comment : [comment, text].filter(Boolean).join("\n"),
      properties: sign && !hasSign ? [...properties, sign] : properties,
    };
  };
  for (const [index, side] of SIDES.entries()) {
    const percent = review.accuracy[index];
    if (percent !== null) add(0, t("accuracyOf", { side: gameT(side), percent }));
  }
  for (const [index, verdict] of review.moves.entries()) {
    if (!verdict || !isError(verdict)) continue;
    const { headline, detail } = describeMove(game, review, index + 1, verdict);
    add(index + 1, `${headline}\n${detail}`, SIGNS[verdict.grade]);
  }
  // A game with a tree takes its result from its information.
  const { result = "" } = toRecord(game, positionOf(game).result).info;
  return { ...game, tree, info: { ...game.info, result } };
}
