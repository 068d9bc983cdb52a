// What a lesson says. Every point, side and opening in its words comes from the position.

import { type Game, opponent, type Point } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { pointName } from "../../game/points.ts";
import { positionOf } from "../../game/position.ts";
import { openingName, type Words } from "../../game/words.ts";
import { language } from "../../i18n/language.ts";
import type { Values } from "../../i18n/messages.ts";
import type { Example } from "./attempt.ts";
import { answerPoints, type Exercise, goalOf, type Lesson, mistakeOf, startOf } from "./lesson.ts";
import { t } from "./messages/index.ts";
import type { Place } from "./place.ts";

export function describeExample({ id, steps: [exercise] }: Lesson, example: Example): Words {
  const { game, marks } = example;
  const points = answerPoints(exercise);
  const anyOf = new Intl.ListFormat(language.value, { type: "disjunction" });
  const answers = anyOf.format(points.map((point) => pointName(point, game.size)));
  const values = valuesOf(exercise, game, {
    point: points[0],
    danger: marks.line?.[0],
    mistake: mistakeOf(exercise),
  });
  return { headline: t(`${id}.name`), detail: t(`${id}.idea`, { ...values, answers }) };
}

export function describeExercise({ lesson, step, attempt, pending, way }: Place): Words {
  const { exercise, game, answers, verdict } = attempt;
  if (pending !== undefined) {
    return { headline: t("checking", valuesOf(exercise, game, {})), detail: "" };
  }
  if (way !== undefined) {
    return { headline: t("way", valuesOf(exercise, game, { point: way })), detail: t("wayDetail") };
  }
  const steps = lesson.steps.length - 1;
  if (!verdict) {
    const values = valuesOf(exercise, game, { point: answerPoints(exercise)[0] });
    const words = t(`${exercise.task}.cue`, values);
    return {
      headline: t("numbered", { step, steps, words: t(`${exercise.task}.ask`, values) }),
      detail: "choices" in goalOf(exercise) ? words : t("cue", { ...values, words }),
    };
  }
  const { outcome, reason, point } = verdict;
  const played = answers.findLast((answer) => typeof answer === "number");
  const praise = step === steps ? "lessonDone" : "right";
  return {
    headline: t(outcome === "solved" ? praise : outcome),
    detail: t(`why.${reason}`, valuesOf(exercise, game, { point, played })),
  };
}

/** A value that the position lacks is left out, so that words which need it fail the tests. */
function valuesOf(
  exercise: Exercise,
  game: Game,
  points: Record<string, Point | undefined>,
): Values {
  const side = positionOf(startOf(exercise)).toMove;
  const { opening } = positionOf(game);
  const values: Values = { side: gameT(side), other: gameT(opponent(side)) };
  if (opening) values.opening = openingName(opening);
  for (const [name, point] of Object.entries(points)) {
    if (point !== undefined) values[name] = pointName(point, game.size);
  }
  return values;
}
