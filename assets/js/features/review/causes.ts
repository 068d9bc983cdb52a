// The words for each cause of an error, and where to study it.

import type { Cause, Explanation } from "../../../wasm/gomoku_ai.js";
import { type Game, opponent, type Side } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { pointName } from "../../game/points.ts";
import type { Theme } from "../puzzles/index.ts";
import { t } from "./messages/index.ts";

/** A lesson's id, and a theme of the puzzles. */
export const STUDY = {
  foul: ["fouls", "forbidden"],
  unblockedFour: ["block-a-four", "defend"],
  unblockedThree: ["block-a-three", "defend"],
  wrongEnd: ["which-end", "defend"],
  missedFive: ["make-five", "win"],
  missedOpenFour: ["open-four", "win"],
  missedDoubleFour: ["double-four", "win"],
  missedFourThree: ["four-three", "fourThree"],
  missedDoubleThree: ["double-three", "vct"],
  missedTrap: ["forbidden-trap", "forbidden"],
  missedVcf: ["vcf", "vcf"],
  missedVct: ["vct", "vct"],
  allowedDoubleFour: ["stop-a-four-three", "defend"],
  allowedFourThree: ["stop-a-four-three", "defend"],
  allowedDoubleThree: ["stop-a-double-three", "defend"],
  forbiddenTrap: ["forbidden-trap", "forbidden"],
  allowedVcf: ["stop-a-vcf", "defend"],
  allowedVct: ["stop-a-vct", "defend"],
  wastedFour: ["save-your-fours", "quiet"],
  wastedThree: ["save-your-fours", "quiet"],
  lostInitiative: ["initiative", "vct"],
  missedKeyPoint: ["block-and-build", "quiet"],
  unblockedTwo: ["open-two", "defend"],
  weakShape: ["double-two", "quiet"],
  farFromPlay: ["open-two", "quiet"],
} as const satisfies Record<Cause, [string, Theme]>;

export function causeName(cause: Cause): string {
  return t(cause);
}

/** One sentence, about a move of `side`. */
export function describeCause(explanation: Explanation, side: Side, { size }: Game): string {
  const { cause, line, rings } = explanation;
  const name = (point?: number) => (point === undefined ? "" : pointName(point, size));
  const sides = { side: gameT(side), other: gameT(opponent(side)) };
  const whose = explanation.isBefore ? "own" : "other";
  const kind = explanation.threats[0]?.kind ?? "";
  return t(`${cause}Why`, { ...sides, whose, kind, point: name(line[0]), ring: name(rings[0]) });
}
