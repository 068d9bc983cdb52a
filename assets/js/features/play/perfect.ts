// At full strength, Black plays the proof for as long as the game stays within it.

import type { ProofStanding, ProvenMove } from "../../../wasm/gomoku_ai.js";
import {
  descriptionOf,
  FULL_STRENGTH,
  type Game,
  isHuman,
  type Move,
  sideAt,
} from "../../game/game.ts";
import type { Work } from "../../game/job.ts";
import { followProof, hasProof, proofs, standingOf } from "../../game/proofs.ts";
import { anyOf } from "../../game/random.ts";

/** Whether the game has an AI that would use the proof. Other openings leave it at once. */
export function needsProof(game: Game): boolean {
  const isBlackPerfect = !isHuman(game, "black") && game.players.black.level === FULL_STRENGTH;
  return isBlackPerfect && game.opening === "free" && hasProof(game);
}

/** One move from the book or from a search could leave the proof for good, so Black waits for it. */
export function awaitsProof(game: Game): boolean {
  return isProversTurn(game) && proofs.status(game.rule) === "loading";
}

/** The proof's move, or null if the game is not within it. */
export async function provenMove(game: Game, work: Work): Promise<Move | null> {
  const standing = isProversTurn(game) ? standingOf(descriptionOf(game)) : null;
  const known = standing && (await winsIn(standing, game, work));
  if (!known) return null;
  const { point, winIn } = known.chosen;
  const candidates = known.all.map(({ point, winIn }) => ({ point, winChance: 1, winIn }));
  const effort = { score: 0, depth: 0, nodes: 0, nps: 0, timeMs: 0 };
  return {
    point,
    analysis: { proof: true, winChance: 1, winIn, line: [point], candidates, ...effort },
  };
}

function isProversTurn(game: Game): boolean {
  return needsProof(game) && sideAt(game, game.moves.length) === "black";
}

async function winsIn(
  standing: ProofStanding,
  game: Game,
  work: Work,
): Promise<{ chosen: ProvenMove; all: ProvenMove[] } | null> {
  if (standing.kind === "attack") {
    return {
      chosen: anyOf(standing.moves.filter(({ playable }) => playable)),
      all: standing.moves,
    };
  }
  if (standing.kind !== "pastLeaf") return null;
  const chosen = await followProof(descriptionOf(game), standing, work);
  return chosen && { chosen, all: [chosen] };
}
