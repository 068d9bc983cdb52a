// All that the shell knows of a feature. See "Adding an activity" in docs/architecture.md.

import type { ComponentType, VNode } from "preact";
import type { Heatmap } from "../board/heatmap.ts";
import type { Scene } from "../board/scene.ts";
import type { Outlook, Point, Shown, Side } from "../game/game.ts";
import type { Job } from "../game/job.ts";
import type { Action } from "../ui/button.tsx";
import type { SwitchProps } from "../ui/fields.tsx";

/** Any function here may read signals: the shell calls it again when they change. */
export interface Feature {
  activities?: Activity[];
  /** Runs once, when the rules have loaded and before anything is shown. */
  start?(): void;
  /** Work for the engine whenever the open activity has none. */
  idleJob?(): Job | null;
  /** What it adds to the More menu of any activity. */
  menu?(screen: Screen, activity: string): Action[];
  /** What it suggests to a newcomer, in two or three words. The suggestions share one line. */
  offer?(screen: Screen, activity: string): Action | null;
}

/** A part of the page with an address of its own. It has a `screen`, a `frame` or a `Page`. */
export interface Activity {
  /** Its address is `#id`, or `#id/item` for one of its items. The first activity is also at the bare address. */
  id: string;
  title(): string;
  /** True keeps it out of the header, for one that is reached from another. */
  isUnlisted?: boolean;
  /** The id of the activity whose link the header marks while this one is open, if not its own. */
  under?: string;
  /**
   * Runs as it opens and whenever the address names another item, with what was on the board. It
   * may give another address to go there.
   */
  enter?(from: Shown | null, item: string): string | undefined;
  /** What it shows around the board. */
  screen?(): Screen;
  /** The same for a game other than Gomoku. It runs its own engine, and Gomoku's rests meanwhile. */
  frame?(): Frame;
  /** A whole page with no board. */
  Page?: ComponentType;
  /** What the engine should be doing for it. */
  job?(): Job | null;
}

/** The words and the controls about any game's board. */
export interface Controls {
  /** How many moves the board shows. */
  ply: number;
  status: Status;
  /** For the arrow keys, Home and End. The ply may lie beyond either end of the game. */
  showPly?(ply: number): void;
  /** Clears what the activity has drawn on the board, on Escape or a click beside the game. */
  dismiss?(): void;
  /** At most four, beside More. Those with the ids "undo" and "redo" also have their usual keys. */
  actions: Action[];
  menu: Action[];
  /** The shell adds Settings. */
  tabs: Tab[];
  /** One switch in the header. */
  toggle?: SwitchProps;
}

/** All that the shell draws. It holds nothing that depends on a game's rules. */
export interface Frame extends Controls {
  board: VNode;
  /** The header's line about the game. */
  summary: string;
  /** The first is on the left, and at the foot of the win bar. */
  players: (PlayerCard & { side: Side })[];
  /** Who is ahead. */
  outlook?: VNode | null;
  /** Black's share of the win bar. Without it there is no bar. */
  blackShare?: number;
  /** Whose move the heatmap is about. Null keeps room for the legend. */
  legend?: { side: Side; number: number; isPast: boolean } | null;
  /** The settings that mean nothing in this game. */
  unusedSettings?: string[];
  /** The settings that only this game has. */
  switches?: SwitchProps[];
}

/** A Gomoku activity's screen. The board shows `game` after `ply` moves. */
export interface Screen extends Shown, Controls {
  /** By default the cards name the colours, and the players that a file gave. */
  players?: Record<Side, PlayerCard>;
  /** The prospects of the side to move. With null they are not known yet; without, there is no bar. */
  outlook?: Outlook | null;
  /** The level of the players between whom that holds. At the highest it is the engine's own. */
  outlookLevel?: number;
  heatmap?: Heatmap | null;
  marks?: Marks;
  /** Plays a legal move. Without it the board takes none. */
  play?(point: Point): void;
  /** The only points that it takes, where a rule narrows them. */
  allowed?: Point[];
  /** In place of `play`, takes any point at the first click or tap. `brush` is the ghost's side. */
  edit?: { brush?: Side; touch(point: Point): void };
  /** What Share gives in place of the board, and the activity's `id/item` to link to. */
  shared?: Shared;
  /** True keeps the position here: no other activity takes it over, and no other feature adds to the menu. */
  isSealed?: boolean;
}

export type Shared = Shown & { place?: string };

export type Marks = Partial<
  Pick<Scene, "hint" | "threats" | "rings" | "forbidden" | "foulLines" | "next" | "drawn" | "flag">
> & {
  /** Moves to draw as numbered stones, from the position on show. */
  line?: Point[];
  /** True leaves the forbidden points unmarked, for the player to find. */
  hidesFouls?: boolean;
};

export interface Status {
  headline: string;
  detail?: string;
  isBusy?: boolean;
  /** It follows the words, as a part of them. */
  link?: Action;
  /** A button that belongs to these words, and goes with them. */
  action?: Action;
}

export interface PlayerCard {
  name: string;
  role?: string;
  /** Only the clock reads it, so that a tick redraws nothing else. */
  leftMs?(): number;
  isActive: boolean;
}

export interface Tab {
  id: string;
  title: string;
  view: VNode;
}
