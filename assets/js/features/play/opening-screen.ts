// Guides a person through each step of an opening rule.

import { signal } from "@preact/signals";
import type { Decision, OpeningTurn, Stage } from "../../../wasm/gomoku_ai.js";
import type { Game, Point } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { offersAt } from "../../game/opening.ts";
import { describeDecisions } from "../../game/opening-words.ts";
import { centre } from "../../game/points.ts";
import { positionOf } from "../../game/position.ts";
import type { Screen, Status } from "../../shell/feature.ts";
import type { Action } from "../../ui/button.tsx";
import { t } from "./messages/index.ts";
import { decide } from "./model.ts";
import { act, playMove } from "./timer.ts";

/** The number of offers that the person is about to name. */
const wantedCount = signal(2);

const choose = (decision: Decision) => act((now) => decide(now, decision));

export function openingName({ openingRule = "swap2" }: Game): string {
  return gameT(openingRule);
}

export function describeTurn(game: Game, { player, stage, isUndecided }: OpeningTurn): Status {
  const who =
    game.mode === "twoPlayers" ? t("numberedPlayer", { number: player }) : openingName(game);
  const values = {
    side: gameT(positionOf(game).toMove),
    left: "left" in stage ? stage.left : 0,
    square: stage.kind === "place" && "square" in stage.zone ? stage.zone.square : 0,
  };
  const help = t(helpKey(stage), values);
  const news =
    stage.kind === "pick" || stage.kind === "offer"
      ? ""
      : describeDecisions(game, game.moves.length);
  const advice = stage.kind === "place" && isUndecided && !news ? t("keepItEven") : "";
  return {
    headline: gameT("namedMove", { move: who, name: t(`${stage.kind}Step`, values) }),
    detail: [news, help, advice].filter(Boolean).join(" "),
  };
}

function helpKey(stage: Stage) {
  if (stage.kind === "place") return `${stage.zone.kind}Help` as const;
  return `${(stage.kind === "choose" && stage.branch) || stage.kind}Help` as const;
}

/** What the board shows and takes. */
export function openingBoard(game: Game, { stage, points }: OpeningTurn): Partial<Screen> {
  if (stage.kind === "choose" || stage.kind === "count") return { play: undefined };
  if (stage.kind === "offer") {
    const used = [...points, ...offersAt(game, game.moves.length)];
    const { cells } = positionOf(game);
    const forbidden = [...cells.keys()].filter((point) => !cells[point] && !used.includes(point));
    return { allowed: points, play: (offer) => choose({ offer }), marks: { forbidden } };
  }
  const zone = stage.kind === "place" && "square" in stage.zone ? stage.zone : null;
  const reach = zone && ((zone.square - 1) / 2) * (game.size + 1);
  const area = (by: number): [Point, Point] => [centre(game.size) - by, centre(game.size) + by];
  return {
    allowed: points,
    play: (point) => playMove({ point }),
    marks: reach === null ? undefined : { hint: { area: area(reach) } },
  };
}

/** Null where the step is played on the board. */
export function openingActions({ stage }: OpeningTurn): Action[] | null {
  if (stage.kind === "choose") {
    const colours = [
      { id: "choose-black", label: t("takeBlack"), run: () => choose({ take: "black" }) },
      { id: "choose-white", label: t("takeWhite"), run: () => choose({ take: "white" }) },
    ];
    return stage.branch
      ? [...colours, { id: "choose-branch", label: t(stage.branch), run: () => choose("branch") }]
      : colours;
  }
  if (stage.kind !== "count") return null;
  const count = Math.min(wantedCount.value, stage.most);
  const step = (id: "oneFewer" | "oneMore", to: number) => ({
    id,
    label: t(id),
    repeats: true,
    enabled: to >= 1 && to <= stage.most,
    run: () => (wantedCount.value = to),
  });
  return [
    step("oneFewer", count - 1),
    { id: "name", label: t("nameCount", { count }), primary: true, run: () => choose({ count }) },
    step("oneMore", count + 1),
  ];
}
