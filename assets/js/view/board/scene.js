// Decides what the board shows. Painting it is then a matter of pixels alone.

import { PASS, SIDES, sideAt } from "../../state/game.js";
import { canPlay, foulAt, plannedLine, shownAnalysis, shownPly } from "../../state/state.js";
import { formatShortOutlook } from "../format.js";
import { shownHeatmap } from "./heatmap.js";

/** @import { Locale } from "../../i18n/locale.js" */
/** @import { Editor } from "../../state/editor.js" */
/** @import { Point, Side, Start, Threat } from "../../state/game.js" */
/** @import { State } from "../../state/state.js" */
/** @import { Tile } from "./heatmap.js" */

/** @typedef {{ point: Point, side: Side, label: string, isLast?: boolean }} Stone */
/** @typedef {{ hover: Point | null, cursor: Point | null }} Pointer */

/**
 * @typedef {object} Scene
 * @property {Stone[]} stones
 * @property {Stone[]} plan Moves not yet played.
 * @property {Stone | null} ghost
 * @property {(Tile & { label: string })[]} tiles
 * @property {Point | null} choice The move that the search prefers.
 * @property {Threat[]} threats
 * @property {{ area?: [Point, Point], point?: Point, isProven?: boolean } | null} hint
 * @property {Point[]} forbidden
 * @property {Point[][]} foulLines
 * @property {Point[]} winningLine
 * @property {Point | null} guides The point whose row and column are marked.
 * @property {Point | null} cursor
 */

/**
 * @param {State} state
 * @param {Pointer} pointer
 * @param {Locale} locale
 * @returns {Scene}
 */
export function composeScene(state, pointer, locale) {
  const { game, shown, selected, settings, editor } = state;
  if (editor) return editorScene(editor, pointer);
  const { hover, cursor } = pointer;
  const ply = shownPly(state);
  const line = plannedLine(state);
  const numbered = settings.moveNumbers && line.length === 0;
  const tiles = shownHeatmap(state);
  const aim = cursor ?? hover ?? selected;
  const playable = aim !== null && canPlay(state, aim) && !line.includes(aim);
  const foul = shown?.foul ?? foulAt(state, selected) ?? foulAt(state, aim);
  const played = game.moves.slice(0, ply).map(({ point }, index) => ({
    point,
    side: sideAt(game, index),
    label: numbered ? String(index + 1) : "",
    isLast: index === ply - 1,
  }));

  return {
    stones: [...setUpStones(game.start), ...played.filter(({ point }) => point !== PASS)],
    plan: line.map((point, index) => ({
      point,
      side: sideAt(game, ply + index),
      label: String(index + 1),
    })),
    ghost: playable ? { point: aim, side: sideAt(game, ply), label: "" } : null,
    tiles: tiles.map((tile) => ({
      ...tile,
      label: tile.labelled ? formatShortOutlook(tile.candidate, locale) : "",
    })),
    choice: tiles.length > 0 ? (shownAnalysis(state)?.line[0] ?? null) : null,
    threats: settings.threats && line.length === 0 ? (shown?.threats ?? []) : [],
    hint: hintMarks(state),
    forbidden: (shown?.foul ? [shown.foul] : (shown?.forbidden ?? [])).map(({ point }) => point),
    foulLines: foul?.lines ?? [],
    winningLine: shown?.winningLine ?? [],
    guides: selected !== null && canPlay(state, selected) ? selected : cursor,
    cursor,
  };
}

/**
 * @param {Editor} editor
 * @param {Pointer} pointer
 * @returns {Scene}
 */
function editorScene(editor, { hover, cursor }) {
  const stones = setUpStones(editor);
  const aim = cursor ?? hover;
  const isFree = aim !== null && stones.every(({ point }) => point !== aim);
  const ghost = isFree ? { point: aim, side: editor.brush, label: "" } : null;
  const nothing = {
    plan: [],
    tiles: [],
    threats: [],
    forbidden: [],
    foulLines: [],
    winningLine: [],
  };
  return { ...nothing, stones, ghost, choice: null, hint: null, guides: cursor, cursor };
}

/**
 * @param {Start | undefined} start
 * @returns {Stone[]}
 */
function setUpStones(start) {
  return SIDES.flatMap((side) => start?.[side].map((point) => ({ point, side, label: "" })) ?? []);
}

/**
 * @param {State} state
 * @returns {Scene["hint"]}
 */
function hintMarks({ hint }) {
  if (!hint?.advice || hint.step < 2) return null;
  const { area, line, winIn } = hint.advice;
  return hint.step === 2 ? { area } : { point: line[0], isProven: winIn !== undefined };
}
