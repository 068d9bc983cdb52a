// The review's graph, each side's accuracy, and the moves that mattered.

import type { Judgement } from "../../../wasm/gomoku_ai.js";
import { sideAt } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { blackShare } from "../../game/outlook.ts";
import { SIDES } from "../../game/schema.ts";
import { ChanceGraph } from "../../game/views/chance-graph.tsx";
import { MoveButton } from "../../game/views/move-list.tsx";
import { Stone } from "../../game/views/stone.tsx";
import { Select } from "../../ui/fields.tsx";
import { causeName } from "./causes.ts";
import { findingsOf } from "./findings.ts";
import { t } from "./messages/index.ts";
import { isError, type Session, showError, showMove } from "./model.ts";
import { chooseSide, isComplete, review, update } from "./store.ts";

const SIGNS = {
  opening: "·",
  forced: "□",
  best: "★",
  good: "✓",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

/** A move's grade as the usual sign, with its name for a pointer and a screen reader. */
export function GradeMark({ judgement: { grade } }: { judgement: Judgement }) {
  return (
    <span class={`grade ${grade}`} role="img" aria-label={t(grade)} title={t(grade)}>
      {SIGNS[grade]}
    </span>
  );
}

export function ReviewTab({ session, ply }: { session: Session; ply: number }) {
  const { game, move, side } = session;
  const [{ moves, accuracy, losingMove }, findings] = [review.value, findingsOf(game)];
  const judged = moves.flatMap((judgement, index) =>
    judgement ? [{ judgement, ply: index + 1, side: sideAt(game, index) }] : [],
  );
  const errors = judged.filter(({ judgement }) => isError(judgement));
  const points = [
    ...judged.slice(0, 1).map(({ judgement, ply, side }) => ({
      ply: ply - 1,
      share: blackShare(judgement.bestChance, side),
    })),
    ...judged.map(({ judgement, ply, side }) => ({
      ply,
      share: blackShare(judgement.winChance, side),
      mark: isError(judgement) ? judgement.grade : undefined,
    })),
  ];
  return (
    <>
      <ChanceGraph
        points={points}
        plies={game.moves.length}
        ply={ply}
        showPly={(ply) => update((now) => showMove(now, ply))}
      />
      {isComplete.value ? (
        <Accuracy accuracy={accuracy} />
      ) : (
        <p class="accuracy">
          <progress
            aria-label={t("reviewProgress")}
            value={findings.filter(Boolean).length / findings.length}
          />
        </p>
      )}
      <ol id="key-moves" class="rows" aria-label={t("keyMoves")}>
        {errors.map(({ judgement, ply }) => {
          const kinds = [
            losingMove === ply && t("losingMove"),
            judgement.explanation
              ? causeName(judgement.explanation.cause)
              : judgement.missedWin && t("missedWin"),
          ];
          const show = () => update((now) => showError(now, ply, judgement));
          return (
            <li key={ply}>
              <MoveButton game={game} ply={ply} isShown={ply === move} onClick={show}>
                <small>{kinds.filter(Boolean).join(" · ") || t(judgement.grade)}</small>
                <GradeMark judgement={judgement} />
              </MoveButton>
            </li>
          );
        })}
      </ol>
      {isComplete.value && errors.length === 0 && <p class="placeholder">{t("noErrors")}</p>}
      {game.mode !== "humanVsAi" && game.mode !== "aiVsAi" && (
        <div class="settings">
          <Select
            label={t("yourSide")}
            value={side ?? "neither"}
            options={["neither", ...SIDES] as const}
            name={(side) => (side === "neither" ? t(side) : gameT(side))}
            onChange={(side) => chooseSide(side === "neither" ? null : side)}
          />
        </div>
      )}
    </>
  );
}

function Accuracy({ accuracy }: { accuracy: (number | null)[] }) {
  return (
    <p class="accuracy">
      <span>{t("accuracy")}</span>
      {SIDES.map((side, index) => {
        const percent = accuracy[index] ?? null;
        return (
          percent !== null && (
            <b key={side} id={`${side}-accuracy`}>
              <Stone side={side} isNamed /> {percent}%
            </b>
          )
        );
      })}
    </p>
  );
}
