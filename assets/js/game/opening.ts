// A game's opening rule. The engine knows its steps; this knows where a game keeps its decisions.

import {
  type Decided,
  type Decision,
  type OpeningState,
  opening_state,
  type Procedure,
  read_procedure,
} from "../../wasm/gomoku_ai.js";
import { descriptionOf, type Game, type Point } from "./game.ts";

/** Player 1 places the first stone. */
export type Seat = OpeningState["black"];

/** The SGF property in which a study, or any file, has its opening. */
export const OPENING_PROPERTY = "OPN";
/** No opening has more stones. */
const LONGEST = 5;

const states = new WeakMap<Game, OpeningState | null>();

export function procedureOf(game: Game): Procedure | null {
  const { openingRule = "swap2", decisions = releasedDecisions(game), tree } = game;
  if (decisions) return { rule: openingRule, decisions };
  const text = tree?.[0].properties?.find(({ name }) => name === OPENING_PROPERTY)?.value;
  return (text && read_procedure(firstMoves(game), text)) || null;
}

/** Null for a game with no opening rule, and for a line that has left its opening or cut it short. */
export function openingOf(game: Game): OpeningState | null {
  let state = states.get(game);
  if (state === undefined) {
    state = replay(game);
    states.set(game, state);
  }
  return state;
}

function replay(game: Game): OpeningState | null {
  try {
    const procedure = procedureOf(game);
    return procedure && opening_state(firstMoves(game), procedure);
  } catch {
    return null;
  }
}

function firstMoves(game: Game) {
  return descriptionOf(game, LONGEST);
}

/** The first release knew only Swap2, and stored its outcome in place of its decisions. */
function releasedDecisions({ swap2 }: Game): Decision[] | undefined {
  if (!swap2) return undefined;
  const added: Decision[] = swap2.addsTwo ? ["branch"] : [];
  return swap2.chosen ? [...added, { take: swap2.chosen }] : added;
}

/** Those that were made with `ply` stones on the board. */
export function decisionsAt(game: Game, ply: number): Decided[] {
  return openingOf(game)?.log.filter((each) => each.ply === ply) ?? [];
}

/** The fifth moves that Black has shown, in the position in which it showed them. */
export function offersAt(game: Game, ply: number): Point[] {
  return decisionsAt(game, ply).flatMap(({ decision }) =>
    decision !== "branch" && "offer" in decision ? [decision.offer] : [],
  );
}

export function isAiSeat({ mode, opening }: Game, seat: Seat): boolean {
  return mode === "humanVsAi" ? (seat === 1) === (opening === "aiOpens") : mode === "aiVsAi";
}
