// The explorer: the book's moves in the position on show, and the standard openings.

import { RULES, sideAt } from "../state/game.js";
import { pointName } from "../state/points.js";
import { shownPly } from "../state/state.js";
import { button, byId, element, redraw, setOptions, whenChanged } from "./dom.js";
import { formatOpening, showOutlook } from "./format.js";

/** @import { Locale } from "../i18n/locale.js" */
/** @import { BookAdvice } from "../state/analysis.js" */
/** @import { Commands } from "../state/commands.js" */
/** @import { Game, Opening, Position } from "../state/game.js" */
/** @import { Render } from "./view.js" */

/**
 * @param {Commands} commands
 * @returns {Render}
 */
export function createOpeningsTab(commands) {
  const rule = byId("explorer-rule", HTMLSelectElement);
  const opening = byId("opening-choice", HTMLSelectElement);
  /** @type {Opening[]} */
  let known = [];
  rule.addEventListener("change", () => commands.exploreRule(RULES[rule.selectedIndex]));
  opening.addEventListener("change", () =>
    commands.studyLine(known[opening.selectedIndex - 1]?.moves),
  );

  /** @type {(openings: Opening[], locale: Locale) => void} */
  const drawChoices = whenChanged((openings, locale) => {
    known = openings;
    setOptions(rule, RULES, locale.text);
    const options = openings.map((each) => new Option(formatOpening(each, locale), each.code));
    opening.replaceChildren(new Option(locale.text("chooseOpening"), ""), ...options);
  });

  /** @type {(game: Game, ply: number, shown: Position | null, openings: Opening[], locale: Locale) => void} */
  const drawMoves = whenChanged((game, ply, shown, _openings, locale) => {
    rule.value = game.rule;
    opening.value = shown?.opening?.code ?? "";
    const rows = withImages(shown?.book?.moves ?? []).map(([move, ...images]) => {
      const side = sideAt(game, ply);
      const outlook = element("span", {});
      showOutlook(outlook, move, side, locale);
      const bar = element("span", { className: "share" });
      bar.style.setProperty(
        "--black-share",
        String(side === "black" ? move.winChance : 1 - move.winChance),
      );
      const name = element("b", {}, pointName(move.point, game.size));
      const others = element(
        "small",
        {},
        images.map(({ point }) => pointName(point, game.size)).join(" "),
      );
      const star = element(
        "span",
        { role: "img", ariaLabel: locale.text("bookPlays"), title: locale.text("bookPlays") },
        "★",
      );
      const row = button(
        "book-move",
        () => commands.followVariation(ply, move.point),
        name,
        " ",
        others,
        " ",
        move.playable ? star : element("span", {}),
        bar,
        outlook,
      );
      return element("li", {}, row);
    });
    redraw(byId("book-moves"), rows);
  });

  return (state, locale) => {
    if (state.game.mode !== "explorer") return;
    drawChoices(state.openings, locale);
    drawMoves(state.game, shownPly(state), state.shown, state.openings, locale);
  };
}

/**
 * Groups the moves of equal score, as mirror images are.
 * @param {BookAdvice["moves"]} moves Best first.
 */
function withImages(moves) {
  const scores = [...new Set(moves.map(({ score }) => score))];
  return scores.map((score) => moves.filter((move) => move.score === score));
}
