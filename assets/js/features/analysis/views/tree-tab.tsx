// A diagram of the tree around the position on show, and the other lines that reach that position.

import { useLayoutEffect, useRef } from "preact/hooks";
import { sideAt } from "../../../game/game.ts";
import { flagIn } from "../../../game/marks.ts";
import { lineName, pointName } from "../../../game/points.ts";
import { lineTo } from "../../../game/tree.ts";
import { COLUMNS, layOut, type Spot } from "../diagram.ts";
import { t } from "../messages/index.ts";
import { follow } from "../model.ts";
import type { DeskStore } from "../store.ts";
import { MOST_TWINS, twinsOf } from "../twins.ts";

export function TreeTab({ store }: { store: DeskStore }) {
  const place = store.desk.value.present;
  const { game, ply } = place;
  const { tree, size } = game;
  const [spots, twins] = [layOut(place), twinsOf(place)];
  const rows = spots[spots.length - 1].row + 1;
  const show = (node: number) => store.update((desk) => follow(desk, 0, lineTo(tree, node)));

  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = frame.current;
    if (!box) return;
    // A hidden diagram cannot scroll, so it catches up when its tab opens.
    const observer = new ResizeObserver(() => {
      const top = box.querySelector<HTMLElement>("[aria-current=true]")?.offsetTop ?? 0;
      box.scrollTo({ top: top - box.clientHeight / 3 });
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [place]);

  function spotButton(spot: Spot) {
    const { point, properties, comment } = tree[spot.node];
    const name =
      point === undefined ? t("start") : pointName(point, size) + (flagIn(properties) ?? "");
    return (
      <button
        key={spot.node}
        type="button"
        class={point === undefined ? undefined : sideAt(game, spot.ply - 1)}
        style={{ gridArea: `${spot.row + 1} / ${spot.col + 1}` }}
        aria-label={spot.ply > 0 ? t("treeMove", { ply: spot.ply, name }) : undefined}
        aria-current={spot.isOnLine && spot.ply === ply}
        data-commented={comment ? true : undefined}
        onClick={() => show(spot.node)}
      >
        <span>{name}</span>
      </button>
    );
  }

  return (
    <>
      <div id="tree" ref={frame}>
        <div style={{ "--columns": COLUMNS }}>
          <svg
            viewBox={`-0.5 -0.5 ${COLUMNS} ${rows}`}
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <path d={spots.map(branchTo).join("")} />
            <path class="more" d={spots.map(stubFrom).join("")} />
            <path
              class="on-line"
              d={spots
                .filter(({ isOnLine }) => isOnLine)
                .map(branchTo)
                .join("")}
            />
          </svg>
          {spots.map(spotButton)}
        </div>
      </div>
      {twins.length > 0 && (
        <div id="twins">
          <p>{t(twins.length < MOST_TWINS ? "twins" : "manyTwins", { count: twins.length })}</p>
          <ol class="rows">
            {twins.map(({ node, isMirrored }) => (
              <li key={node}>
                <button type="button" onClick={() => show(node)}>
                  <small>{t(isMirrored ? "mirrorImage" : "transposition")}</small>{" "}
                  {lineName(lineTo(tree, node), size)}
                </button>
              </li>
            ))}
          </ol>
        </div>
      )}
    </>
  );
}

function branchTo({ parent, col, row, ply }: Spot): string {
  if (parent) return `M${parent.col} ${parent.row}V${row}H${col}`;
  return ply > 0 ? `M-0.5 ${row}H0` : "";
}

function stubFrom({ col, row, hasMore }: Spot): string {
  return hasMore ? `M${col} ${row}l0.48 0.48` : "";
}
