// The analysis board while marks are being drawn on it.

import { FLAGS, flagIn, withFlag, withoutMarks } from "../../game/marks.ts";
import { nodeAt } from "../../game/tree.ts";
import { numberedMove } from "../../game/words.ts";
import type { Screen } from "../../shell/feature.ts";
import { Segments } from "../../ui/fields.tsx";
import { studyMarks } from "./board-marks.ts";
import { deskParts } from "./desk-screen.tsx";
import { dropTail, isDrawing, labelText, TOOLS, tailAt, tool, touch } from "./drawing.ts";
import { t } from "./messages/index.ts";
import { changeProperties } from "./model.ts";
import type { DeskStore } from "./store.ts";

export function drawScreen(store: DeskStore): Screen {
  const place = store.desk.value.present;
  const { board, steps, undo, redo, movesTab } = deskParts(store);
  const tail = tailAt(place);
  const clear = () =>
    store.update((desk) =>
      changeProperties(desk, (old) => withoutMarks(old, place.game.size, () => true)),
    );
  const finish = () => {
    dropTail();
    isDrawing.value = false;
  };
  return {
    ...place,
    showPly: board.showPly,
    status: {
      headline: t("drawing"),
      detail: t("drawHelp", { tool: tail === null ? tool.value : "tip" }),
    },
    edit: { touch: (point) => touch(store, point) },
    marks: { ...studyMarks(place), rings: tail === null ? [] : [tail] },
    dismiss: dropTail,
    actions: [
      ...steps,
      undo,
      { id: "done", label: t("done"), icon: "check", primary: true, run: finish },
    ],
    menu: [redo, { id: "clear-marks", label: t("clearMarks"), run: clear }],
    tabs: [{ id: "draw", title: t("draw"), view: <DrawTab store={store} /> }, movesTab],
  };
}

function DrawTab({ store }: { store: DeskStore }) {
  const { game, ply } = store.desk.value.present;
  return (
    <div class="draw-tools">
      <Segments
        label={t("tool")}
        value={tool.value}
        options={TOOLS}
        name={(name) => t(name)}
        onChange={(chosen) => {
          dropTail();
          tool.value = chosen;
        }}
      />
      {tool.value === "label" && (
        <input
          class="text-field"
          aria-label={t("labelText")}
          placeholder={t("labelText")}
          value={labelText}
          onInput={({ currentTarget }) => (labelText.value = currentTarget.value)}
        />
      )}
      <Segments
        label={ply > 0 ? t("flagOf", { move: numberedMove(game, ply) }) : t("flag")}
        value={flagIn(game.tree[nodeAt(game, ply)].properties) ?? "none"}
        options={["none", ...FLAGS] as const}
        name={(flag) => (flag === "none" ? t("noFlag") : flag)}
        disabled={ply === 0}
        onChange={(flag) =>
          store.update((desk) =>
            changeProperties(desk, (old) => withFlag(old, flag === "none" ? undefined : flag)),
          )
        }
      />
    </div>
  );
}
