import { gameFrom } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { formatRating } from "../../game/rating.ts";
import type { Screen, Status } from "../../shell/feature.ts";
import { go } from "../../shell/navigation.ts";
import type { Action } from "../../ui/button.tsx";
import { askFirst } from "../../ui/dialog.tsx";
import { Select } from "../../ui/fields.tsx";
import { t as uiT } from "../../ui/messages/index.ts";
import { chosenRule, PUZZLE_RULES } from "./collection.ts";
import { exerciseScreen } from "./exercise-screen.tsx";
import { t } from "./messages/index.ts";
import { CHOICES, dayOf, dueIds, streakOf, withoutOwn } from "./progress.ts";
import { SIZE } from "./puzzle.ts";
import { openDaily, openDue, openNext, progress, puzzle, rating, search } from "./store.ts";

export function puzzleScreen(): Screen {
  const exercise = puzzle.current.value;
  const tab = { id: "puzzles", title: t("title"), view: <PuzzlesTab /> };
  const next: Action = {
    id: "next",
    label: t("nextPuzzle"),
    icon: "right",
    run: () => leaveFor(openNext),
  };
  if (!exercise || (search.value && search.value.state !== "loading")) {
    const game = gameFrom({ rule: progress.current.value.rule, size: SIZE, moves: [] }, "analysis");
    return { game, ply: 0, status: searchStatus(), actions: [next], menu: [], tabs: [tab] };
  }
  const screen = exerciseScreen(puzzle, exercise, next);
  const { id } = exercise.puzzle;
  const isOwn = progress.current.value.own.some((own) => own.id === id);
  // The old puzzle stays on show while the next is fetched, so that no button loses the focus.
  const waiting = search.value && {
    status: searchStatus(),
    play: undefined,
    actions: screen.actions.map((action) => ({ ...action, enabled: false })),
  };
  return {
    ...screen,
    ...waiting,
    menu: isOwn ? [...screen.menu, removeAction(id)] : screen.menu,
    tabs: [tab, ...screen.tabs],
  };
}

function searchStatus(): Status {
  const { value } = search;
  if (value?.state === "missing") return { headline: t("missing"), detail: t("missingDetail") };
  if (value?.state !== "failed") return { headline: t("puzzlesLoading"), isBusy: true };
  const retry = { id: "retry", label: uiT("retry"), primary: true, run: value.again };
  return { headline: t("puzzlesFailed"), action: retry };
}

/** Takes a linked puzzle out of the address, or a reload would bring it back. */
function leaveFor(open: () => void): void {
  open();
  go("puzzles", { replace: true });
}

function removeAction(id: string): Action {
  const remove = () => {
    progress.update((old) => withoutOwn(old, id));
    leaveFor(openNext);
  };
  return {
    id: "remove",
    label: t("removeOwn"),
    run: () => askFirst(t("removeQuestion"), t("remove"), remove),
  };
}

/** The player's record, and their choice of puzzles. */
function PuzzlesTab() {
  const [now, time] = [progress.current.value, Date.now()];
  const due = dueIds(now, time).length;
  const exercise = puzzle.current.value;
  const themes = exercise?.status === "solved" ? exercise.puzzle.themes : undefined;
  const figures = [
    [t("yourRating"), formatRating(rating.value)],
    [t("solvedCount"), Object.keys(now.solved).length],
    [t("streak"), t("days", { days: streakOf(now, time) })],
  ];
  const row = (label: string, note: string, open: () => void, isOpen?: boolean) => (
    <li>
      <button type="button" class="puzzle-row" aria-pressed={isOpen} onClick={() => leaveFor(open)}>
        {label} <small>{note}</small>
      </button>
    </li>
  );
  const solvedOwn = now.own.filter(({ id }) => now.solved[id]).length;
  return (
    <>
      <dl class="puzzle-figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="choices filters">
        <Select
          label={t("theme")}
          value={now.theme}
          options={CHOICES.filter((choice) => choice !== "own" || now.own.length > 0)}
          name={t}
          onChange={(theme) => leaveFor(() => openNext({ theme }))}
        />
        <Select
          label={gameT("rule")}
          value={chosenRule(now)}
          options={PUZZLE_RULES}
          name={gameT}
          disabled={now.theme === "forbidden" || now.theme === "own"}
          onChange={(rule) => leaveFor(() => openNext({ rule }))}
        />
      </div>
      <ul class="rows">
        {row(
          t("daily"),
          now.daily === dayOf(time) ? t("solved") : "",
          openDaily,
          exercise?.daily === dayOf(time),
        )}
        {due > 0 && row(t("due"), String(due), openDue)}
        {now.own.length > 0 &&
          row(t("own"), `${solvedOwn}/${now.own.length}`, () => openNext({ theme: "own" }))}
      </ul>
      <p class="help puzzle-help">
        {themes
          ? t("themesWere", { themes: themes.map((theme) => t(theme)).join(" · ") })
          : t(`${now.theme}Help`)}
      </p>
    </>
  );
}
