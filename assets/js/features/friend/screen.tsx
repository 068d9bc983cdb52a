import { clampPly, FIRST_GAME, type Game, type Side } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { pointName } from "../../game/points.ts";
import { positionOf } from "../../game/position.ts";
import { SIDES } from "../../game/schema.ts";
import { MoveList } from "../../game/views/move-list.tsx";
import { describeLastMove, describePosition } from "../../game/words.ts";
import type { Screen, Status } from "../../shell/feature.ts";
import type { Action } from "../../ui/button.tsx";
import { askFirst } from "../../ui/dialog.tsx";
import { analyseAction } from "../analysis/index.ts";
import { reviewAction } from "../review/index.ts";
import { chooseGame, showLink } from "./dialogs.tsx";
import { addressee, type FriendGame, resigned } from "./link.ts";
import { t } from "./messages/index.ts";
import { isOver, isOwnTurn, withDraft } from "./model.ts";
import { drafts, pastPly, placeOf, save, setDraft, view } from "./store.ts";

export function friendScreen(): Screen {
  const { stage, game } = view.value;
  if (game) return stage === "askSide" ? askingScreen(game) : playingScreen(game);
  const status =
    stage === "opening"
      ? { headline: t("opening"), isBusy: true }
      : { headline: t(stage), detail: t(`${stage}Detail`) };
  return { ...silent(FIRST_GAME), status, menu: [newGameAction(FIRST_GAME)] };
}

/** The position, with nothing that the engine or the threats would say of it. */
function silent(game: Game): Omit<Screen, "status"> {
  const marks = { threats: [] };
  return { game, ply: game.moves.length, marks, isSealed: true, actions: [], menu: [], tabs: [] };
}

function askingScreen(game: FriendGame): Screen {
  const detail = t("whichSideDetail", { side: gameT(addressee(game)) });
  return {
    ...silent(game),
    status: { headline: t("whichSide"), detail },
    actions: SIDES.map((humanSide) => ({
      id: humanSide,
      label: t("playAs", { side: gameT(humanSide) }),
      run: () => save({ ...game, humanSide }),
    })),
    menu: [newGameAction(game)],
  };
}

function playingScreen(sent: FriendGame): Screen {
  const game = withDraft(sent, drafts.current.value[sent.id]);
  const [hasDraft, hasEnded] = [game !== sent, isOver(sent)];
  const shown = { game, ply: clampPly(game, pastPly.value ?? Infinity) };
  const isLatest = shown.ply === game.moves.length;
  const showPly = (ply: number) => (pastPly.value = ply < game.moves.length ? ply : null);
  const { result, toMove } = positionOf(game);
  const card = (side: Side) => ({
    name: t(side === game.humanSide ? "you" : "friend"),
    role: gameT(side),
    isActive: side === (hasDraft ? game.humanSide : (result ?? toMove)),
  });
  const send = (next: FriendGame) => {
    if (next !== sent) save(next);
    showLink(next);
  };
  const resign = {
    id: "resign",
    label: t("resign"),
    enabled: sent.moves.length > 1,
    run: () =>
      askFirst(t("resignQuestion"), t("resign"), () => send(resigned(sent, sent.humanSide))),
  };
  const back = { id: "back", label: t("backToGame"), run: () => showPly(Infinity) };
  const review = hasEnded ? { ...reviewAction(game, placeOf(game)), primary: true } : undefined;
  return {
    ...(!hasEnded && silent(game)),
    ...shown,
    status: isLatest
      ? { ...describe(game, hasDraft), action: review }
      : {
          headline: gameT("pastMove", { ply: shown.ply, plies: game.moves.length }),
          detail: describeLastMove(shown),
          action: back,
        },
    players: { black: card("black"), white: card("white") },
    play: isLatest && isOwnTurn(game) ? (point) => setDraft(sent, point) : undefined,
    showPly,
    dismiss: back.run,
    actions: [
      {
        id: "undo",
        label: gameT("undo"),
        icon: "undo",
        enabled: hasDraft,
        run: () => setDraft(sent, null),
      },
      {
        id: "send",
        label: t("send"),
        icon: "send",
        enabled: !isOwnTurn(game),
        primary: hasDraft || game.moves.length === 0,
        run: () => send(game),
      },
    ],
    menu: [hasEnded ? analyseAction(shown) : resign, newGameAction(game)],
    tabs: [
      {
        id: "moves",
        title: gameT("moves"),
        view: <MoveList {...shown} showPly={showPly} isPlain={!hasEnded} />,
      },
    ],
  };
}

function describe(game: Game, hasDraft: boolean): Status {
  const shown = { game, ply: game.moves.length };
  if (hasDraft) {
    const point = pointName(game.moves[shown.ply - 1].point, game.size);
    return { headline: t("unsent", { point }), detail: t("unsentDetail") };
  }
  const [words, { result }] = [describePosition(shown), positionOf(game)];
  if (result === "draw") return words;
  if (result) return { ...words, headline: t(result === game.humanSide ? "youWin" : "friendWins") };
  if (isOwnTurn(game)) return { ...words, headline: t("yourMove") };
  const stage = shown.ply === 0 ? "invite" : "waiting";
  return { headline: t(stage), detail: t(`${stage}Detail`) };
}

function newGameAction(like: Game): Action {
  return { id: "new-game", label: t("newGame"), run: () => chooseGame(like) };
}
