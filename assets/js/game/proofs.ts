// The proofs that Black wins from the empty board. Only what a lookup proves may be claimed.

import { Proof, type ProofStanding, type ProvenMove } from "../../wasm/gomoku_ai.js";
import { fetchAsset, RuleAssets } from "./assets.ts";
import { BOOK_SIZE } from "./books.ts";
import type { Description, Rule } from "./game.ts";
import type { Work } from "./job.ts";

export const PROVEN_RULES: Rule[] = ["freestyle", "standard"];

export const proofs = new RuleAssets(async (rule) => {
  const file = await fetchAsset(`opening-book/proofs/${rule}.proof`);
  return new Proof(new Uint8Array(await file.arrayBuffer()), rule);
});

export function hasProof({ rule, size }: Pick<Description, "rule" | "size">): boolean {
  return size === BOOK_SIZE && PROVEN_RULES.includes(rule);
}

/** Where a game stands in its rule's proof, or null if that has not been fetched. */
export function standingOf(game: Description): ProofStanding | null {
  return (hasProof(game) && proofs.get(game.rule)?.lookUp(game)) || null;
}

/** The solver's move for either side, where the game has gone on past a leaf of the proof. */
export async function followProof(
  game: Description,
  standing: ProofStanding,
  { pool, signal }: Work,
): Promise<ProvenMove | null> {
  const trail = "trail" in standing && standing.trail;
  return trail ? (await pool.coach(game, [{ follow: trail }], { signal }))[0] : null;
}
