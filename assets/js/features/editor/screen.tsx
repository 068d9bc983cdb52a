import { gameFrom } from "../../game/game.ts";
import { record, redo, undo } from "../../game/history.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { RULES, SIDES, SIZES } from "../../game/schema.ts";
import { sideOption } from "../../game/views/stone.tsx";
import type { Screen } from "../../shell/feature.ts";
import { askFirst } from "../../ui/dialog.tsx";
import { Segments, Select } from "../../ui/fields.tsx";
import { t as uiT } from "../../ui/messages/index.ts";
import { t } from "./messages/index.ts";
import { type Draft, describeDraft, resize, touch } from "./model.ts";
import { brush, drafts, finishEditing, isChanged, stopEditing, update } from "./store.ts";

function change(to: (draft: Draft) => Draft): void {
  update((all) => record(all, to(all.present)));
}

export function editorScreen(): Screen {
  const { past, present, future } = drafts.value;
  const cancel = () =>
    isChanged() ? askFirst(t("discardQuestion"), t("discard"), stopEditing) : stopEditing();
  const clear = () => change((draft) => ({ ...draft, black: [], white: [] }));
  return {
    game: gameFrom(describeDraft(present), "analysis"),
    ply: 0,
    status: { headline: t("editing"), detail: t("editingDetail") },
    edit: {
      brush: brush.value,
      touch: (point) => change((draft) => touch(draft, point, brush.peek())),
    },
    actions: [
      {
        id: "undo",
        label: gameT("undo"),
        icon: "undo",
        repeats: true,
        enabled: past.length > 0,
        run: () => update(undo),
      },
      {
        id: "redo",
        label: gameT("redo"),
        icon: "redo",
        repeats: true,
        enabled: future.length > 0,
        run: () => update(redo),
      },
      { id: "cancel", label: uiT("cancel"), icon: "cross", run: cancel },
      { id: "done", label: t("done"), icon: "check", primary: true, run: finishEditing },
    ],
    menu: [{ id: "clear", label: t("clear"), run: clear }],
    tabs: [{ id: "editor", title: t("setUp"), view: <EditorTab draft={present} /> }],
  };
}

function EditorTab({ draft }: { draft: Draft }) {
  return (
    <div class="editor">
      <Segments
        label={t("brush")}
        value={brush.value}
        options={SIDES}
        name={sideOption}
        onChange={(side) => (brush.value = side)}
      />
      <Segments
        label={t("sideToMove")}
        value={draft.toMove}
        options={SIDES}
        name={sideOption}
        onChange={(toMove) => change((now) => ({ ...now, toMove }))}
      />
      <div class="choices">
        <Select
          label={gameT("rule")}
          value={draft.rule}
          options={RULES}
          name={gameT}
          onChange={(rule) => change((now) => ({ ...now, rule }))}
        />
        <Select
          label={gameT("size")}
          value={draft.size}
          options={SIZES}
          name={(size) => gameT("boardSize", { size })}
          onChange={(size) => change((now) => resize(now, size))}
        />
      </div>
    </div>
  );
}
