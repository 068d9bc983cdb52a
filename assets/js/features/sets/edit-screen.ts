// The teacher's view of a set, with each problem's answer on the board.

import { gameFrom } from "../../game/game.ts";
import { redo, undo } from "../../game/history.ts";
import type { Job } from "../../game/job.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { lineName } from "../../game/points.ts";
import type { Screen } from "../../shell/feature.ts";
import { go } from "../../shell/navigation.ts";
import type { Action } from "../../ui/button.tsx";
import { askFirst } from "../../ui/dialog.tsx";
import { analyseAction } from "../analysis/index.ts";
import { showEdit, showShare } from "./dialogs.tsx";
import { t } from "./messages/index.ts";
import { allSetsAction, emptyScreen, place } from "./place.ts";
import { problemsTab } from "./problem-list.tsx";
import { answersOf, startOf, studyFrom, withMoved } from "./set.ts";
import { deleteSet, edit, historyFor, travel } from "./store.ts";
import { restOfAnswer } from "./variations.ts";
import { winJob } from "./wins.ts";
import { describeAnswers, problemName, taskOf, titleOf } from "./words.ts";

export function editJob(): Job | null {
  const problem = place.value?.problem;
  return problem ? winJob(problem) : null;
}

export function editScreen(): Screen {
  if (!place.value) return emptyScreen();
  const { id, set, index, problem } = place.value;
  const history = historyFor(id, set);
  const enabled = problem !== undefined;
  const choose = (at: number) => go(`edit-set/${id}.${at + 1}`, { replace: true });
  const actions: Action[] = [
    {
      id: "undo",
      label: gameT("undo"),
      icon: "undo",
      enabled: history.past.length > 0,
      run: () => travel(id, undo(history)),
    },
    { id: "edit", label: t("edit"), icon: "write", enabled, run: () => showEdit(id, set, index) },
    {
      id: "solve",
      label: t("solve"),
      icon: "play",
      enabled,
      run: () => go(`solve/${id}.${index + 1}`),
    },
    {
      id: "share",
      label: t("share"),
      icon: "send",
      enabled,
      primary: true,
      run: () => showShare(set),
    },
  ];
  const remove = () => {
    go("sets", { replace: true });
    deleteSet(id);
  };
  const forTheSet: Action[] = [
    {
      id: "redo",
      label: gameT("redo"),
      enabled: history.future.length > 0,
      run: () => travel(id, redo(history)),
    },
    {
      id: "delete",
      label: t("deleteSet"),
      run: () => askFirst(t("deleteQuestion", { title: titleOf(set) }), t("delete"), remove),
    },
    allSetsAction(),
  ];
  if (!problem) return { ...emptyScreen(), actions, menu: forTheSet };

  const move = (name: "moveUp" | "moveDown", to: number): Action => ({
    id: name,
    label: t(name),
    enabled: to in set.problems,
    run() {
      edit(id, withMoved(set, index, to));
      choose(to);
    },
  });
  const note = (each: typeof problem) => lineName(answersOf(each).slice(0, 3), each.size);
  return {
    game: gameFrom(startOf(problem), "analysis"),
    ply: 0,
    status: { headline: problemName(problem, index), detail: describeAnswers(problem) },
    marks: { line: restOfAnswer(problem.tree, []) },
    isSealed: true,
    actions,
    menu: [
      move("moveUp", index - 1),
      move("moveDown", index + 1),
      {
        id: "remove",
        label: t("remove"),
        run: () => edit(id, { ...set, problems: set.problems.toSpliced(index, 1) }),
      },
      analyseAction({ game: studyFrom(problem), ply: 0 }),
      ...forTheSet,
    ],
    tabs: [problemsTab({ set, index, choose, text: taskOf(problem), note })],
  };
}
