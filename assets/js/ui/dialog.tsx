// The page shows at most one dialog at a time.

import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { t } from "./messages/index.ts";

/** The element that is open, which renders a `Dialog`. */
export const openDialog = signal<VNode | null>(null);

export function showDialog(dialog: VNode): void {
  openDialog.value = dialog;
}

export function closeDialog(): void {
  openDialog.value = null;
}

interface DialogProps {
  title: string;
  class?: string;
  children: ComponentChildren;
}

export function Dialog({ title, class: className, children }: DialogProps) {
  const [ref, id] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it, and not only removing it, gives the focus back to the button that opened it.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      class={className}
      aria-labelledby={id}
      // A file chooser inside it sends a `cancel` event too.
      onCancel={({ target }) => target === ref.current && closeDialog()}
    >
      <h2 id={id}>{title}</h2>
      {children}
    </dialog>
  );
}

/** Asks before something that cannot be undone. */
export function askFirst(question: string, label: string, run: () => void): void {
  const agree = () => {
    closeDialog();
    run();
  };
  showDialog(
    <Dialog title={question}>
      <div class="dialog-buttons">
        <Button action={{ label: t("cancel"), run: closeDialog }} />
        <Button action={{ label, run: agree, primary: true }} />
      </div>
    </Dialog>,
  );
}
