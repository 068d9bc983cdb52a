import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { type Action, Button } from "./button.tsx";
import { closeDialog, Dialog } from "./dialog.tsx";
import { t } from "./messages/index.ts";

interface LinkDialogProps {
  title: string;
  link: string;
  /** Another way to send the same thing. */
  other?: Action;
}

/** Gives a link to copy, or to pass to another app where the browser can do that. */
export function LinkDialog({ title, link, other }: LinkDialogProps) {
  const [field, note] = [useRef<HTMLInputElement>(null), useSignal("")];
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      note.value = t("linkCopied");
    } catch {
      field.current?.focus();
      field.current?.select();
      note.value = t("linkNotCopied");
    }
  }
  const share = () =>
    navigator
      .share({ url: link })
      .catch((error) => (error.name === "AbortError" ? undefined : copy()));
  return (
    <Dialog title={title} class="link-dialog">
      <div class="dialog-buttons">
        <Button action={{ label: t("copyLink"), run: copy, primary: true }} />
        {"share" in navigator && <Button action={{ label: t("shareLink"), run: share }} />}
        {other && <Button action={other} />}
      </div>
      <input ref={field} class="text-field" readOnly aria-label={t("link")} value={link} />
      <div class="field">
        <p class="help" role="status">
          {note}
        </p>
        <Button action={{ label: t("close"), run: closeDialog }} />
      </div>
    </Dialog>
  );
}
