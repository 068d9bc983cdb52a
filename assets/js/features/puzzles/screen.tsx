import { gameFrom } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { RULES } from "../../game/schema.ts";
import type { Screen } from "../../shell/feature.ts";
import { Select } from "../../ui/fields.tsx";
import { t as uiT } from "../../ui/messages/index.ts";
import { chosenPuzzles, GRADES, type Progress, SIZE } from "./collection.ts";
import { exerciseScreen } from "./exercise-screen.tsx";
import { t } from "./messages/index.ts";
import { collection, fetchPuzzles, loadedPuzzles, nextPuzzle, progress, puzzle } from "./store.ts";

export function puzzleScreen(): Screen {
  const exercise = puzzle.current.value;
  const tab = { id: "puzzles", title: t("title"), view: <PuzzlesTab /> };
  const hasFailed = collection.value === "failed";
  if (exercise && !hasFailed) {
    const run = () => nextPuzzle(exercise.puzzle.id);
    const screen = exerciseScreen(puzzle, exercise, {
      id: "next",
      label: t("nextPuzzle"),
      icon: "right",
      run,
    });
    return { ...screen, tabs: [tab, ...screen.tabs] };
  }
  const retry = { id: "retry", label: uiT("retry"), primary: true, run: fetchPuzzles };
  return {
    game: gameFrom({ rule: progress.current.value.rule, size: SIZE, moves: [] }, "analysis"),
    ply: 0,
    status: hasFailed
      ? { headline: t("puzzlesFailed"), action: retry }
      : { headline: t("puzzlesLoading"), isBusy: true },
    actions: [],
    menu: [],
    tabs: [tab],
  };
}

function choose(choice: Partial<Pick<Progress, "rule" | "grade">>): void {
  progress.update((old) => ({ ...old, ...choice }));
  nextPuzzle();
}

/** The choice of puzzles, and how many of each grade are solved. */
function PuzzlesTab() {
  const now = progress.current.value;
  return (
    <>
      <div class="choices filters">
        <Select
          label={gameT("rule")}
          value={now.rule}
          options={RULES}
          name={gameT}
          onChange={(rule) => choose({ rule })}
        />
      </div>
      <ol id="puzzle-grades" class="rows">
        {(["all", ...GRADES] as const).map((grade) => {
          const puzzles = chosenPuzzles(loadedPuzzles(), now, grade);
          const solved = puzzles.filter(({ id }) => now.solved[id]).length;
          if (puzzles.length === 0) return null;
          return (
            <li key={grade}>
              <button
                type="button"
                class="puzzle-grade"
                aria-pressed={grade === now.grade}
                onClick={() => choose({ grade })}
              >
                {t(grade)} <progress value={solved / puzzles.length} aria-hidden="true" />
                <small>
                  {solved}/{puzzles.length}
                </small>
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}
