// The game on show. The library holds each game as it was last sent or received.

import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import type { Point } from "../../game/game.ts";
import { count } from "../../game/schema.ts";
import { activity, go } from "../../shell/navigation.ts";
import { checksum } from "../../storage/checksum.ts";
import { keep, load } from "../../storage/library/index.ts";
import { sharedValue } from "../../storage/stored.ts";
import { notify, withdrawNotice } from "../../ui/notices.tsx";
import { codeOf, type Fault, type FriendGame, isFriendGame, itemOf, readItem } from "./link.ts";
import { t } from "./messages/index.ts";
import { receive } from "./model.ts";

export const ACTIVITY = "friend";

type View =
  | { stage: "opening" | Fault; game?: undefined }
  | { stage: "askSide" | "playing"; game: FriendGame };

export const view = signal<View>({ stage: "opening" });
/** The earlier position on show, or null for the latest. */
export const pastPly = signal<number | null>(null);

/** By game: the move that is still to be sent. */
export const drafts = sharedValue(
  {
    key: "gomoku.friend-moves",
    version: 1,
    schema: v.record(v.string(), v.object({ ply: count, point: count })),
  },
  {},
);

/** Tells the other tabs that this one has saved a game. */
let channel: BroadcastChannel | undefined;

export function placeOf(game: FriendGame): string {
  return `${ACTIVITY}/${itemOf(game)}`;
}

/** Keeps the game on show in step with the other tabs, so that no turn is played twice. */
export function watchOtherTabs(): void {
  channel = new BroadcastChannel("gomoku friend");
  channel.onmessage = catchUp;
  // A tab that was asleep has heard nothing.
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
}

async function catchUp(): Promise<void> {
  const before = view.peek();
  if (!isOpen() || before.stage !== "playing") return;
  const stored = await loadGame(before.game.id);
  const differs = stored && itemOf(stored) !== itemOf(before.game);
  if (differs && view.peek() === before && isOpen()) show(stored);
}

/** Opens a link. If it contradicts the known game, that one is shown and `onConflict` is told. */
export async function openItem(
  item: string,
  onConflict: (known: FriendGame, linked: FriendGame) => void,
): Promise<void> {
  const { game: shown } = view.peek();
  if (isOpen() && shown && itemOf(shown) === item) return;
  withdrawRemark();
  const linked = readItem(item);
  const waiting: View = { stage: typeof linked === "string" ? linked : "opening" };
  view.value = waiting;
  if (typeof linked === "string") return;

  const known = await loadGame(linked.id);
  if (view.peek() !== waiting || !isOpen()) return;
  const { game, remark } = receive(known, linked);
  if (remark === "askSide") {
    view.value = { stage: remark, game };
    return;
  }
  if (game === known) show(game);
  else save(game);
  if (remark === "conflict") onConflict(game, linked);
  else if (remark) notify({ id: ACTIVITY, text: () => t(remark) });
}

/** Shows a game that has begun or gone on, and puts it in the library. */
export function save(game: FriendGame): void {
  const name = t("gameName", { code: codeOf(game).slice(0, 4).toUpperCase() });
  const named = { ...game, info: game.info ?? { name } };
  keep(named);
  // The library works in turn, so the game has been written by the time that it is read back.
  void load(named.id).then(() => channel?.postMessage(null));
  batch(() => {
    setDraft(named, null);
    show(named);
  });
}

/** Goes on from the link's version of a game, and leaves the known one in the library. */
export function replace(known: FriendGame, linked: FriendGame): void {
  keep({ ...known, id: `${known.id}+${checksum(itemOf(known))}` });
  save({ ...linked, humanSide: known.humanSide, info: known.info });
}

export function setDraft({ id, moves }: FriendGame, point: Point | null): void {
  withdrawRemark();
  drafts.update(({ [id]: _, ...others }) =>
    point === null ? others : { ...others, [id]: { ply: moves.length, point } },
  );
}

export function withdrawRemark(): void {
  withdrawNotice(ACTIVITY);
}

/** The address always holds the game on show. */
function show(game: FriendGame): void {
  batch(() => {
    view.value = { stage: "playing", game };
    pastPly.value = null;
    go(placeOf(game), { replace: isOpen() });
  });
}

function isOpen(): boolean {
  return activity.peek()?.id === ACTIVITY;
}

async function loadGame(id: string): Promise<FriendGame | null> {
  const game = await load(id);
  return game && isFriendGame(game) ? game : null;
}
