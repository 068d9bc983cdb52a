// The list of moves with their names, grades, variations and comments, and the buttons that step
// through it.

import { shownPly, shownReview } from "../state/state.js";
import { childrenOf, isMainLine, lineFrom, pathOf } from "../state/tree.js";
import { button, byId, element, onPress, redraw, setEnabled, whenChanged } from "./dom.js";
import { formatLine } from "./format.js";
import { gradeMark, moveButton } from "./move-button.js";

/** @import { Locale } from "../i18n/locale.js" */
/** @import { Summary } from "../state/analysis.js" */
/** @import { Commands } from "../state/commands.js" */
/** @import { Game, Position } from "../state/game.js" */
/** @import { Render } from "./view.js" */

/** How much of a variation its button shows. */
const VARIATION_MOVES = 4;

/**
 * @param {Commands} commands
 * @returns {Render}
 */
export function createMovesTab(commands) {
  const list = byId("move-list");
  const empty = byId("no-moves");
  const [first, previous, next, last] = ["first", "previous", "next", "last"].map((id) => byId(id));
  onPress(first, () => commands.showPly(0));
  onPress(previous, () => commands.stepBy(-1));
  onPress(next, () => commands.stepBy(1));
  onPress(last, () => commands.showPly(Infinity));
  onPress(byId("analyse-game"), () => commands.analyseGame());

  /** @type {HTMLButtonElement[]} */
  let buttons = [];
  /** @type {(game: Game, latest: Position | null, summary: Summary | null, locale: Locale) => void} */
  const drawList = whenChanged((game, latest, summary, locale) => {
    buttons = game.moves.map((move, index) => {
      const created = moveButton(game, index, () => commands.showPly(index + 1));
      const [tactic, judgement] = [move.tactic ?? latest?.tactics[index], summary?.moves[index]];
      if (tactic)
        created.append(
          " ",
          element("small", { className: `tactic ${tactic}` }, locale.text(tactic)),
        );
      if (judgement) created.append(" ", gradeMark(judgement, locale));
      return created;
    });
    const path = pathOf(game);
    redraw(
      list,
      buttons.map((each, ply) => element("li", {}, each, ...notes(game, path, ply, commands))),
    );
    empty.hidden = buttons.length > 0;
  });

  function scrollToShown() {
    const shown = buttons.find((each) => each.getAttribute("aria-current") === "true");
    list.scrollTop = (shown?.offsetTop ?? 0) - list.clientHeight / 2;
  }
  // A hidden list cannot scroll, so it catches up when its tab opens.
  new ResizeObserver(scrollToShown).observe(list);

  const markShown = whenChanged(
    (/** @type {HTMLButtonElement[]} */ all, /** @type {number} */ ply) => {
      for (const [index, each] of all.entries())
        each.setAttribute("aria-current", String(index === ply - 1));
      scrollToShown();
      for (const each of [first, previous]) setEnabled(each, ply > 0);
      for (const each of [next, last]) setEnabled(each, ply < all.length);
    },
  );

  const drawAnnotation = whenChanged(createAnnotation(commands));
  return (state, locale) => {
    drawList(state.game, state.latest, shownReview(state)?.summary ?? null, locale);
    markShown(buttons, shownPly(state));
    drawAnnotation(state.game, shownPly(state));
  };
}

/**
 * The comment on the move after `ply` others, and the moves that could have been played instead.
 * @param {Game} game
 * @param {number[]} path
 * @param {number} ply
 * @param {Commands} commands
 */
function notes({ tree, size }, path, ply, commands) {
  if (!tree) return [];
  const { comment } = tree[path[ply + 1]];
  const others = childrenOf(tree, path[ply]).filter((node) => node !== path[ply + 1]);
  const variations = others.map((node) => {
    const line = lineFrom(tree, node, VARIATION_MOVES + 1);
    const words =
      formatLine(line.slice(0, VARIATION_MOVES), size) +
      (line.length > VARIATION_MOVES ? " …" : "");
    return button(
      "variation",
      () => commands.followVariation(ply, line[0]),
      `${ply + 1}. ${words}`,
    );
  });
  return [...(comment ? [element("p", { className: "comment" }, comment)] : []), ...variations];
}

/**
 * The comment box, and the buttons that change the tree.
 * @param {Commands} commands
 * @returns {(game: Game, ply: number) => void}
 */
function createAnnotation(commands) {
  const comment = byId("comment", HTMLTextAreaElement);
  const [promote, remove] = [byId("promote"), byId("delete-move")];
  comment.addEventListener("input", () => commands.setComment(comment.value));
  onPress(promote, () => commands.promoteVariation());
  onPress(remove, () => commands.deleteVariation());
  return (game, ply) => {
    if (!game.tree) return;
    const text = game.tree[pathOf(game)[ply]].comment ?? "";
    if (comment.value !== text) comment.value = text;
    setEnabled(promote, !isMainLine(game));
    setEnabled(remove, ply > 0);
  };
}
