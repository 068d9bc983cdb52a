import { t as gameT } from "../../game/messages/index.ts";
import { pointName } from "../../game/points.ts";
import { formatList } from "../../i18n/format.ts";
import { notify } from "../../ui/notices.tsx";
import type { Refusal } from "./formats.ts";
import { t } from "./messages/index.ts";
import { answersOf, LIMITS, type Problem, type ProblemSet } from "./set.ts";
import { hasWin } from "./wins.ts";

export const NOTICE = "sets";

export function titleOf({ title }: ProblemSet): string {
  return title || t("untitled");
}

export function problemName({ title }: Problem, index: number): string {
  return title ? `${index + 1}. ${title}` : t("numbered", { number: index + 1 });
}

export function taskOf(problem: Problem): string {
  const side = gameT(problem.start.toMove);
  return problem.task || t(answersOf(problem).length > 0 ? "findMove" : "findWin", { side });
}

/** Tells the teacher what will count as right. */
export function describeAnswers(problem: Problem): string {
  const names = answersOf(problem).map((point) => pointName(point, problem.size));
  if (names.length > 0) return t("answersAre", { count: names.length, points: formatList(names) });
  const isWon = hasWin(problem);
  if (isWon === undefined) return t("seeking");
  return t(isWon ? "anyWin" : "noAnswer", { side: gameT(problem.start.toMove) });
}

export function refuse({ fault, number = 0 }: Refusal): void {
  notify({ id: NOTICE, text: () => t(fault, { ...LIMITS, number }) });
}
