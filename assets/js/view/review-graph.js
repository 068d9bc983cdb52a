// Black's win chance over the game. A click goes to the move there.

import { sideAt } from "../state/game.js";
import { byId, svgElement } from "./dom.js";

/** @import { Summary } from "../state/analysis.js" */
/** @import { Commands } from "../state/commands.js" */
/** @import { Game } from "../state/game.js" */

const MARKED = ["inaccuracy", "mistake", "blunder"];

/**
 * The graph is one unit wide for each move, and one high. The arrow keys step through it as they
 * do everywhere.
 * @param {Commands} commands
 * @returns {(game: Game, summary: Summary | null, ply: number, words: string) => void}
 */
export function createReviewGraph(commands) {
  const graph = byId("review-graph");
  let plies = 0;
  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    commands.showVerdict(Math.round(((clientX - left) / width) * plies), null);
  });

  return (game, summary, ply, words) => {
    plies = game.moves.length;
    /** @type {(chance: number, index: number) => number} */
    const height = (chance, index) => (sideAt(game, index) === "black" ? 1 - chance : chance);
    const judged = (summary?.moves ?? []).flatMap((judgement, index) =>
      judgement ? [{ ...judgement, index }] : [],
    );
    const start = judged[0]?.index ?? plies;
    const outline = [
      ...judged.slice(0, 1).map(({ bestChance, index }) => `${index},${height(bestChance, index)}`),
      ...judged.map(({ winChance, index }) => `${index + 1},${height(winChance, index)}`),
    ];
    const marks = judged
      .filter(({ grade }) => MARKED.includes(grade))
      .map(({ grade, winChance, index }) => {
        const y = Math.min(Math.max(height(winChance, index), 0.07), 0.93);
        return svgElement("path", { class: `mark ${grade}`, d: `M${index + 1},${y}h0` });
      });
    const svg = svgElement("svg", {
      viewBox: `0 0 ${plies} 1`,
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    });
    svg.append(
      svgElement("path", { class: "white", d: `M${start},0H${plies}V1H${start}z` }),
      svgElement("polygon", {
        class: "black",
        points: `${start},1 ${outline.join(" ")} ${plies},1`,
      }),
      svgElement("path", { class: "even", d: `M0,0.5H${plies}` }),
      svgElement("path", { class: "shown", d: `M${ply},0V1` }),
      ...marks,
    );
    graph.replaceChildren(svg);
    Object.assign(graph, {
      ariaValueMax: String(plies),
      ariaValueNow: String(ply),
      ariaValueText: words,
    });
  };
}
