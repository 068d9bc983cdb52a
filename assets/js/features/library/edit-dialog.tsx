import { useEffect, useRef, useState } from "preact/hooks";
import { collectionOf, type Entry } from "../../storage/library/index.ts";
import { Button } from "../../ui/button.tsx";
import { closeDialog, Dialog } from "../../ui/dialog.tsx";
import { t as uiT } from "../../ui/messages/index.ts";
import { removeAll, removeEntry, renameEntry } from "./commands.ts";
import { t } from "./messages/index.ts";
import { describeEntry } from "./words.ts";

/** Renames or deletes one game. `onRemoved` finds the focus a new place, since its row has gone. */
export function EditDialog({ entry, onRemoved }: { entry: Entry; onRemoved(): void }) {
  const field = useRef<HTMLInputElement>(null);
  const { title, origin, game } = describeEntry(entry);
  const [collection, setCollection] = useState<string[]>([]);
  useEffect(() => void collectionOf(entry.id).then(setCollection, () => {}), [entry.id]);
  const save = () => {
    closeDialog();
    void renameEntry(entry, field.current?.value.trim() ?? entry.name);
  };
  const remove = () => {
    closeDialog();
    void removeEntry(entry).then(onRemoved);
  };
  const onSubmit = (event: Event) => {
    event.preventDefault();
    save();
  };
  return (
    <Dialog title={title} class="edit-entry">
      <p class="help">{[origin, game].filter(Boolean).join(" · ")}</p>
      {entry.facts && (
        <form onSubmit={onSubmit}>
          <input
            class="text-field"
            ref={field}
            aria-label={t("gameName")}
            placeholder={t("gameName")}
            defaultValue={entry.name}
            maxLength={200}
          />
        </form>
      )}
      <div class="dialog-buttons">
        <Button action={{ label: t("remove"), run: remove }} />
        <Button action={{ label: uiT("cancel"), run: closeDialog }} />
        {entry.facts && <Button action={{ label: t("saveName"), run: save, primary: true }} />}
      </div>
      {collection.length > 1 && (
        <Button
          action={{
            label: t("removeAll", { count: collection.length }),
            run: () => removeAll(collection),
          }}
          quiet
        />
      )}
    </Dialog>
  );
}
