// What chess adds to the table's frame: its board, which can be turned, and a draw by agreement.

import { opponent } from "../../game/game.ts";
import type { Frame } from "../../shell/feature.ts";
import { gameT, signal } from "../more-games/kit.ts";
import { amend, frameOf, type Store, viewOf } from "../table/index.ts";
import { ChessBoard, clearSelection } from "./board.tsx";
import { t } from "./messages/index.ts";

/** The id of the game whose board has been turned round. */
const turnedGame = signal<string | undefined>(undefined);

export function chessFrame(store: Store): Frame {
  const view = viewOf(store);
  const { id, mode, humanSide, result, moves } = view.game;
  const isTurned = turnedGame.value === id;
  const usual = mode === "humanVsAi" ? humanSide : "white";
  const near = isTurned ? opponent(usual) : usual;
  const turn = {
    id: "turn",
    label: t("turnBoard"),
    run: () => (turnedGame.value = isTurned ? undefined : id),
  };
  const draw = {
    id: "draw",
    label: t("agreeDraw"),
    enabled: !result && moves.length > 1,
    run: () => store.update((table) => amend(table, { ending: "agreement", result: "draw" })),
  };
  const frame = frameOf(store, view, { menu: mode === "twoPlayers" ? [turn, draw] : [turn] });
  const dismiss = () => {
    clearSelection();
    frame.dismiss?.();
  };
  return {
    ...frame,
    board: <ChessBoard view={view} near={near} dismiss={dismiss} />,
    summary: gameT(mode),
    players: near === "white" ? frame.players : frame.players.toReversed(),
    dismiss,
    unusedSettings: ["coachLevel", "threats", "moveNumbers"],
  };
}
