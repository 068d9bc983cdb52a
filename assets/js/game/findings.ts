// The searches behind a review, in the form in which they are stored.

import * as v from "valibot";
import type { Finding, WinKind } from "../../wasm/gomoku_ai.js";
import { count, tactic } from "./schema.ts";

const WIN_KINDS = [
  "five",
  "openFour",
  "doubleFour",
  "fourThree",
  "doubleThree",
  "trap",
  "vcf",
  "vct",
] as const satisfies WinKind[];

const small = v.pipe(count, v.maxValue(1000));
const line = v.array(small);
const score = v.pipe(v.number(), v.integer(), v.minValue(-30_000), v.maxValue(30_000));

const findingSchema: v.GenericSchema<unknown, Finding> = v.object({
  other: v.nullable(v.strictTuple([score, line])),
  tactic: v.nullable(tactic),
  win: v.nullable(v.object({ kind: v.picklist(WIN_KINDS), line, moves: small })),
});

export const storedReviewSchema = v.object({
  version: v.literal(1),
  /** The `keyOf` the moves that were reviewed. */
  key: v.string(),
  /** One for each position, the last too. */
  findings: v.array(findingSchema),
});

export type StoredReview = v.InferOutput<typeof storedReviewSchema>;
