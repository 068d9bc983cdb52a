import type { Point } from "../../game/game.ts";
import type { Marks } from "../../shell/feature.ts";
import type en from "./messages/en.json";

export type Reason = keyof typeof en extends infer Key
  ? Key extends `why.${infer Name}`
    ? Name
    : never
  : never;

/** What becomes of an answer, and why. */
export interface Verdict {
  outcome: "solved" | "goesOn" | "wrong";
  reason: Reason;
  /** The point that the reason's words name. */
  point?: Point;
  /** The opponent's move, which is played on the board. */
  reply?: Point;
  /** They are drawn after the answer and the reply. */
  marks: Marks;
}
