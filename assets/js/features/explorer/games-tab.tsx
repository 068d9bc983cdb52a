// The moves and the games that the player's own files have in this position.

import { useLayoutEffect, useRef } from "preact/hooks";
import { t as gameT } from "../../game/messages/index.ts";
import { pointName } from "../../game/points.ts";
import { SIDES } from "../../game/schema.ts";
import { lineFrom, withLine } from "../../game/tree.ts";
import { activity } from "../../shell/navigation.ts";
import { type ImportedGame, load } from "../../storage/library/index.ts";
import { Select } from "../../ui/fields.tsx";
import { notify } from "../../ui/notices.tsx";
import { type DeskStore, follow, openStudy } from "../analysis/index.ts";
import { t } from "./messages/index.ts";
import { filter, isOnShow } from "./my-games.ts";
import { RuleSelect } from "./rule-select.tsx";
import type { Results, Tally } from "./tally.ts";

const SCORES = { black: "1–0", draw: "½–½", white: "0–1" };

/** It has a tally only while it is open. */
export function GamesTab({ store, tally }: { store: DeskStore; tally?: Tally }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([{ contentRect }]) => (isOnShow.value = contentRect.width > 0),
    );
    if (box.current) observer.observe(box.current);
    return () => {
      observer.disconnect();
      isOnShow.value = false;
    };
  }, []);
  return <div ref={box}>{tally && <GamesList store={store} tally={tally} />}</div>;
}

function GamesList({ store, tally }: { store: DeskStore; tally: Tally }) {
  const { game, ply } = store.desk.value.present;
  return (
    <>
      <div class="choices filters">
        <RuleSelect store={store} />
        <label class="field">
          <span>{t("player")}</span>
          <input
            type="search"
            class="text-field"
            value={filter.value.name}
            onInput={({ currentTarget }) =>
              (filter.value = { ...filter.value, name: currentTarget.value })
            }
          />
        </label>
        <Select
          label={t("playing")}
          value={filter.value.side}
          options={["either", ...SIDES] as const}
          name={(side) => (side === "either" ? t("eitherSide") : gameT(side))}
          onChange={(side) => (filter.value = { ...filter.value, side })}
        />
      </div>
      <ol id="played-moves" class="rows" aria-label={t("playedMoves")}>
        {tally.moves.map((move, rank) => (
          <li key={rank}>
            <button
              type="button"
              class="played-move"
              onClick={() => store.update((desk) => follow(desk, ply, [move.point]))}
            >
              <b>{pointName(move.point, game.size)}</b>{" "}
              <span>{t("gameCount", { count: move.count })}</span> <ResultsBar results={move} />
            </button>
          </li>
        ))}
      </ol>
      {tally.games.length > 0 && <p class="list-heading">{t("latestGames")}</p>}
      <ol id="reaching-games" class="rows" aria-label={t("latestGames")}>
        {tally.games.map((each) => (
          <li key={each.id}>
            <button type="button" class="reaching-game" onClick={() => openAt(each, ply)}>
              <span>
                {each.black || gameT("black")} – {each.white || gameT("white")}{" "}
                <small>{[each.event, each.date].filter(Boolean).join(" · ")}</small>
              </span>{" "}
              <b>{each.result && SCORES[each.result]}</b>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

function ResultsBar({ results: { black, draw, white } }: { results: Results }) {
  const [counts, decided] = [{ black, draw, white }, black + draw + white];
  if (decided === 0) return null;
  return (
    <span
      class="results-bar"
      role="img"
      aria-label={t("results", counts)}
      title={t("results", counts)}
    >
      {Object.entries(counts).map(([result, count]) => (
        <span key={result} class={result} style={{ flexGrow: count }}>
          {count / decided >= 0.18 && `${Math.round((100 * count) / decided)}%`}
        </span>
      ))}
    </span>
  );
}

/** The game opens the way round that it was played. */
async function openAt({ id }: ImportedGame, ply: number): Promise<void> {
  const from = activity.peek();
  const game = await load(id);
  if (activity.peek() !== from) return;
  if (!game?.tree) notify({ id: "explorer", text: () => t("gameGone") });
  else openStudy(withLine({ ...game, tree: game.tree }, lineFrom(game.tree, 0)), ply);
}
