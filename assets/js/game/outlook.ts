// A side's prospects, and their words. The engine counts plies; the page counts the winner's moves.

import { type Outlook, opponent, type Side } from "./game.ts";
import { t } from "./messages/index.ts";

/** Black's share once the game is over. */
export const FINAL_SHARE = { black: 1, white: 0, draw: 0.5 };

/** The same prospects one ply later, and so from the other side's view. */
export function afterMove({ winChance, winIn }: Outlook): Outlook {
  if (winIn === undefined) return { winChance: 1 - winChance };
  return { winChance: 1 - winChance, winIn: Math.sign(winIn) - winIn };
}

/** Black's share of the win chance, where `side` has `winChance`. */
export function blackShare(winChance: number, side: Side): number {
  return side === "black" ? winChance : 1 - winChance;
}

/** "Black 38%" or "White wins in 4". A chance is that of `side`, whose view `outlook` takes. */
export function formatOutlookFor({ winChance, winIn }: Outlook, side: Side): string {
  if (winIn === undefined) return t("chance", { side: t(side), percent: percent(winChance) });
  const winner = t(winIn > 0 ? side : opponent(side));
  return winIn === 0
    ? t("wins", { side: winner })
    : t("winsIn", { side: winner, moves: winnersMoves(winIn) });
}

/** The same, but a chance is that of whoever is ahead. */
export function formatOutlook(outlook: Outlook, side: Side): string {
  const isBehind = outlook.winIn === undefined && outlook.winChance < 0.5;
  return isBehind
    ? formatOutlookFor(afterMove(outlook), opponent(side))
    : formatOutlookFor(outlook, side);
}

/** "62%", "W4" or "L3", to fit on a point of the board. */
export function formatShortOutlook({ winChance, winIn }: Outlook): string {
  if (winIn === undefined) return `${percent(winChance)}%`;
  return t(winIn > 0 ? "shortWin" : "shortLoss", { moves: winnersMoves(winIn) });
}

function winnersMoves(plies: number): number {
  return Math.ceil(Math.abs(plies) / 2);
}

/** Never 0 or 100, since only a proof is certain. */
function percent(chance: number): number {
  return Math.min(Math.max(Math.round(chance * 100), 1), 99);
}
