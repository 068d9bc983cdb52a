import {
  Button,
  Copyable,
  closeDialog,
  Dialog,
  download,
  shareT,
  uiT,
  useSignal,
} from "../../more-games/kit.ts";
import type { TextFormat } from "../kind.ts";
import { t } from "../messages/index.ts";
import type { Shown } from "../model.ts";

/** Gives the game in each format, to copy or to save. */
export function ShareDialog({ shown, formats }: { shown: Shown; formats: TextFormat[] }) {
  const note = useSignal("");
  const texts = formats.map((format) => ({ ...format, text: format.write(shown) }));
  const onCopy = (isCopied: boolean) => {
    note.value = isCopied ? shareT("copied", { what: "text" }) : shareT("notCopied");
  };
  // Swedish writes a local date as ISO 8601 does.
  const stem = `${shown.game.rule}-${new Date().toLocaleDateString("sv")}`;
  return (
    <Dialog title={shareT("share")} class="share-dialog">
      {texts.map(({ name, text }) => (
        <Copyable
          key={name}
          label={name}
          button={t("copy", { name })}
          text={text}
          onCopy={onCopy}
        />
      ))}
      <div class="share-files">
        {texts.map(({ name, extension, text }) => {
          const run = () => download(`${stem}.${extension}`, new Blob([text]));
          return <Button key={name} action={{ label: t("save", { name }), run }} />;
        })}
      </div>
      <div class="share-end">
        <p role="status">{note}</p>
        <Button action={{ label: uiT("close"), run: closeDialog }} />
      </div>
    </Dialog>
  );
}
