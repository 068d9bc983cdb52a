// The review: its progress, the graph, each side's accuracy, and the moves that mattered.

import { SIDES } from "../state/game.js";
import { reviewedMove } from "../state/reviewing.js";
import { judgementAt, shownPly, shownReview } from "../state/state.js";
import { byId, element, onPress, redraw, setEnabled, setText, whenChanged } from "./dom.js";
import { gradeMark, moveButton } from "./move-button.js";
import { createReviewGraph } from "./review-graph.js";
import { describeVerdict, isError } from "./status-coach.js";

/** @import { Locale } from "../i18n/locale.js" */
/** @import { Summary } from "../state/analysis.js" */
/** @import { Commands } from "../state/commands.js" */
/** @import { Game } from "../state/game.js" */
/** @import { State } from "../state/state.js" */
/** @import { Render } from "./view.js" */

/**
 * @param {Commands} commands
 * @returns {Render}
 */
export function createReviewTab(commands) {
  const [results, control, toggle] = ["review-results", "review-control", "toggle-review"].map(
    (id) => byId(id),
  );
  const progress = byId("review-progress", HTMLProgressElement);
  const [refute, better, again] = ["show-refutation", "show-better", "try-again"].map((id) =>
    byId(id),
  );
  const drawGraph = whenChanged(createReviewGraph(commands));

  /** @type {State} */
  let current;
  /** @param {"refutation" | "better"} preview */
  const togglePreview = (preview) =>
    commands.showVerdict(reviewedMove(current), current.preview === preview ? null : preview);
  onPress(toggle, () =>
    shownReview(current)?.running ? commands.cancelReview() : commands.startReview(),
  );
  onPress(refute, () => togglePreview("refutation"));
  onPress(better, () => togglePreview("better"));
  onPress(again, () => commands.tryAgain());

  /** @type {(game: Game, summary: Summary | null, locale: Locale) => void} */
  const drawSummary = whenChanged((game, summary, locale) => {
    for (const [index, side] of SIDES.entries()) {
      const percent = summary?.accuracy[index] ?? null;
      setText(byId(`${side}-accuracy`), percent === null ? "–" : `${percent}%`);
    }
    const rows = (summary?.moves ?? []).flatMap((judgement, index) => {
      if (!judgement || !isError(judgement)) return [];
      const row = moveButton(game, index, () =>
        commands.showVerdict(index + 1, judgement.missedWin ? "better" : "refutation"),
      );
      const isLosing = summary?.losingMove === index + 1;
      const kinds = [
        isLosing && locale.text("losingMove"),
        judgement.missedWin && locale.text("missedWin"),
      ];
      const words = kinds.filter(Boolean).join(" · ") || locale.text(judgement.grade);
      row.append(" ", element(isLosing ? "b" : "small", {}, words), gradeMark(judgement, locale));
      return [element("li", {}, row)];
    });
    redraw(byId("key-moves"), rows);
    byId("no-errors").hidden = rows.length > 0 || !summary?.moves[0];
  });

  return (state, locale) => {
    current = state;
    const review = shownReview(state);
    const done = review?.findings.filter((finding) => finding !== null).length ?? 0;
    control.hidden = done === review?.findings.length;
    progress.value = done / (state.game.moves.length + 1);
    setText(
      toggle,
      locale.text(review?.running ? "cancel" : review ? "resumeReview" : "reviewGame"),
    );
    results.hidden = !review;
    if (!review) return;

    const ply = shownPly(state);
    drawGraph(
      state.game,
      review.summary,
      ply,
      locale.text("pastMove", { ply, plies: state.game.moves.length }),
    );
    drawSummary(state.game, review.summary, locale);
    const verdict = describeVerdict(state, locale);
    setText(byId("verdict"), verdict ? `${verdict.headline}\n${verdict.detail}` : "");
    const judgement = judgementAt(state, reviewedMove(state) - 1);
    for (const each of [better, again]) setEnabled(each, judgement !== null && isError(judgement));
    setEnabled(refute, Boolean(judgement?.refutation.length));
    refute.setAttribute("aria-pressed", String(state.preview === "refutation"));
    better.setAttribute("aria-pressed", String(state.preview === "better"));
  };
}
