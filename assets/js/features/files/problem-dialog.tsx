import { Button } from "../../ui/button.tsx";
import { closeDialog, Dialog } from "../../ui/dialog.tsx";
import { t as uiT } from "../../ui/messages/index.ts";
import { t } from "./messages/index.ts";

interface ProblemProps {
  lines: string[];
  /** True if other games were opened. */
  isPartial?: boolean;
  openLegalPart?(): void;
}

export function ProblemDialog({ lines, isPartial, openLegalPart }: ProblemProps) {
  const run = () => {
    closeDialog();
    openLegalPart?.();
  };
  return (
    <Dialog title={t(isPartial ? "cannotOpenAll" : "cannotOpen")} class="file-dialog">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <div class="dialog-buttons">
        <Button
          action={{
            label: uiT(openLegalPart && !isPartial ? "cancel" : "close"),
            run: closeDialog,
          }}
        />
        {openLegalPart && <Button action={{ label: t("openLegalPart"), run, primary: true }} />}
      </div>
    </Dialog>
  );
}
