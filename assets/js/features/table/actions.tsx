// The buttons of a game. Each mode has a fixed bar.

import type { Action } from "../../ui/button.tsx";
import {
  filesT,
  gameT,
  OpenDialog,
  playbackActions,
  playT,
  shareT,
  showDialog,
} from "../more-games/kit.ts";
import { t } from "./messages/index.ts";
import * as model from "./model.ts";
import type { Store } from "./store.ts";
import { NewGame } from "./views/new-game.tsx";
import { ShareDialog } from "./views/share.tsx";

export interface Actions {
  actions: Action[];
  menu: Action[];
}

/** The game's `own` go after Undo in a person's bar, and first in the menu. */
export function actionsOf(store: Store, own: Partial<Actions>): Actions {
  const { table, kind, searches } = store;
  const shown = model.shownOn(table);
  const hasMove = model.moverOf(kind, model.gameAt(shown)) !== null;
  const undo: Action = {
    id: "undo",
    label: playT("undo"),
    icon: "undo",
    repeats: true,
    enabled: model.undoneGame(table) !== null,
    run: () => store.update(model.undo),
  };
  const newGame: Action = {
    id: "new-game",
    label: playT("newGame"),
    icon: "plus",
    run: () => showDialog(<NewGame store={store} />),
  };
  const menu = [
    {
      id: "redo",
      label: gameT("redo"),
      enabled: table.undone.length > 0,
      run: () => store.update(model.redo),
    },
    ...(own.menu ?? []),
    {
      id: "play-from-here",
      label: playT("playFromHere"),
      enabled: hasMove,
      run: () => showDialog(<NewGame store={store} from={model.gameAt(shown)} />),
    },
    {
      id: "open",
      label: filesT("openTitle"),
      run: () => showDialog(<OpenDialog hint={kind.pasteHint()} />),
    },
    {
      id: "share",
      label: shareT("share"),
      run: () => showDialog(<ShareDialog shown={shown} formats={kind.formats} />),
    },
  ];
  if (table.game.mode === "aiVsAi") {
    const playback = playbackActions(table.playback, model.isAiTurn(table), (to) =>
      store.update((now) => model.setPlayback(now, to)),
    );
    return { actions: [...playback, newGame], menu: [undo, ...menu] };
  }
  const isHinted = searches.isHinted(shown);
  const hint: Action = {
    id: "hint",
    label: t("hint"),
    icon: "bulb",
    enabled: hasMove && (table.pastPly !== null || model.isHumanTurn(table)),
    pressed: isHinted,
    run: () => searches.setHint(isHinted ? null : shown),
  };
  const resign = {
    id: "resign",
    label: playT("resign"),
    enabled: model.canResign(table),
    run: () => store.update(model.resign),
  };
  return { actions: [undo, ...(own.actions ?? []), hint, newGame], menu: [...menu, resign] };
}
