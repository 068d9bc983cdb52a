// Decides what the board shows. Painting it is then a matter of pixels alone.

import { sideAt } from "../../state/game.js";
import { canPlay, forcedLine, foulAt, shownAnalysis, shownPly } from "../../state/state.js";
import { formatShortOutlook } from "../format.js";
import { shownHeatmap } from "./heatmap.js";

/** @import { Locale } from "../../i18n/locale.js" */
/** @import { Point, Side } from "../../state/game.js" */
/** @import { State } from "../../state/state.js" */
/** @import { Tile } from "./heatmap.js" */

/** @typedef {{ point: Point, side: Side, label: string }} Stone */

/**
 * @typedef {object} Scene
 * @property {Stone[]} stones In the order played.
 * @property {Stone[]} forcedLine
 * @property {Stone | null} ghost
 * @property {(Tile & { label: string })[]} tiles
 * @property {Point | null} choice The move that the search prefers.
 * @property {Point[]} forbidden
 * @property {Point[][]} foulLines
 * @property {Point[]} winningLine
 * @property {Point | null} guides The point whose row and column are marked.
 * @property {Point | null} cursor
 */

/**
 * @param {State} state
 * @param {{ hover: Point | null, cursor: Point | null }} pointer
 * @param {Locale} locale
 * @returns {Scene}
 */
export function composeScene(state, { hover, cursor }, locale) {
  const { game, shown, selected, settings } = state;
  const ply = shownPly(state);
  const line = forcedLine(state);
  const numbered = settings.moveNumbers && line.length === 0;
  const tiles = shownHeatmap(state);
  const aim = cursor ?? hover ?? selected;
  const playable = aim !== null && canPlay(state, aim) && !line.includes(aim);
  const foul = shown?.foul ?? foulAt(state, selected) ?? foulAt(state, aim);

  return {
    stones: game.moves.slice(0, ply).map(({ point }, index) => ({
      point,
      side: sideAt(index),
      label: numbered ? String(index + 1) : "",
    })),
    forcedLine: line.map((point, index) => ({
      point,
      side: sideAt(ply + index),
      label: String(index + 1),
    })),
    ghost: playable ? { point: aim, side: sideAt(ply), label: "" } : null,
    tiles: tiles.map((tile) => ({
      ...tile,
      label: tile.labelled ? formatShortOutlook(tile.candidate, locale) : "",
    })),
    choice: tiles.length > 0 ? (shownAnalysis(state)?.line[0] ?? null) : null,
    forbidden: (shown?.foul ? [shown.foul] : (shown?.forbidden ?? [])).map(({ point }) => point),
    foulLines: foul?.lines ?? [],
    winningLine: shown?.winningLine ?? [],
    guides: selected !== null && canPlay(state, selected) ? selected : cursor,
    cursor,
  };
}
