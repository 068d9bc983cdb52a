import { useSignal } from "@preact/signals";
import { Button } from "../../ui/button.tsx";
import { closeDialog, Dialog } from "../../ui/dialog.tsx";
import { t as uiT } from "../../ui/messages/index.ts";
import { chooseFiles, openText } from "./input.ts";
import { t } from "./messages/index.ts";

/** A phone can neither drop a file nor paste outside a field. */
export function OpenDialog({ hint = t("pasteHere") }: { hint?: string }) {
  const text = useSignal("");
  const hasText = text.value.trim() !== "";
  const run = () => openText(text.value);
  return (
    <Dialog title={t("openTitle")} class="file-dialog">
      <Button action={{ label: t("chooseFiles"), run: chooseFiles, primary: !hasText }} />
      <textarea
        rows={3}
        aria-label={hint}
        placeholder={hint}
        onInput={({ currentTarget }) => (text.value = currentTarget.value)}
      />
      <div class="dialog-buttons">
        <Button action={{ label: uiT("cancel"), run: closeDialog }} />
        <Button action={{ label: t("openPasted"), run, enabled: hasText, primary: true }} />
      </div>
    </Dialog>
  );
}
