import { useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import type { PictureOptions } from "../../../wasm/gomoku_ai.js";
import type { Shared } from "../../shell/feature.ts";
import { nameOf } from "../../storage/library/index.ts";
import { Button } from "../../ui/button.tsx";
import { closeDialog, Dialog, showDialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { Switch } from "../../ui/fields.tsx";
import { t as uiT } from "../../ui/messages/index.ts";
import { withReview } from "../review/index.ts";
import {
  fileNameOf,
  fileOf,
  GAME_FORMATS,
  hasComments,
  linkOf,
  moveTextOf,
  PICTURE_FORMATS,
  pictureOf,
} from "./exports.ts";
import { t } from "./messages/index.ts";
import { PictureChoices } from "./picture-options.tsx";

const USUAL_PICTURE: PictureOptions = {
  isCropped: false,
  numberFrom: 1,
  hasMarks: true,
  caption: "",
  isForPrint: false,
};

export function showShare(shown: Shared): void {
  showDialog(<ShareDialog {...shown} />);
}

function ShareDialog(shown: Shared) {
  const note = useSignal("");
  const [withComments, isChoosing] = [useSignal(false), useSignal(false)];
  const options = useSignal(USUAL_PICTURE);
  const text = useMemo(() => moveTextOf(shown), [shown.game]);
  const fragment = shown.place ? `#${shown.place}` : linkOf(shown, withComments.value);
  const link = location.origin + location.pathname + fragment;
  const onCopy = (what: string) => (isCopied: boolean) => {
    note.value = isCopied ? t("copied", { what }) : t("notCopied");
  };

  async function save(extension: string): Promise<void> {
    const game = extension === "sgf" ? await withReview(shown.game) : shown.game;
    const format = extension.toUpperCase();
    const file = PICTURE_FORMATS.includes(extension)
      ? { content: pictureOf(shown, extension, options.value), losses: [] }
      : fileOf({ ...shown, game }, extension);
    if (!file) {
      note.value = t("cannotWrite", { format });
      return;
    }
    const lost = file.losses.map((loss) => t(`loss_${loss}`)).join(t("listGap"));
    note.value = lost && t("leftOut", { format, lost });
    const givenName = shown.game.id ? await nameOf(shown.game.id) : "";
    download(`${fileNameOf(shown.game, givenName, new Date())}.${extension}`, file.content);
  }

  const downloads = (label: string, formats: string[]) => (
    <fieldset class="share-files">
      <legend>{label}</legend>
      {formats.map((format) => (
        <Button key={format} action={{ label: format.toUpperCase(), run: () => save(format) }} />
      ))}
    </fieldset>
  );
  return (
    <Dialog title={t("share")} class="share-dialog">
      <Copyable label={t("link")} button={t("copyLink")} text={link} onCopy={onCopy("link")} />
      {hasComments(shown) && (
        <Switch
          label={t("withComments")}
          checked={withComments.value}
          onChange={(isOn) => (withComments.value = isOn)}
        />
      )}
      <Copyable label={t("moveText")} button={t("copyText")} text={text} onCopy={onCopy("text")} />
      {downloads(t("recordFiles"), GAME_FORMATS)}
      {downloads(t("pictureFiles"), PICTURE_FORMATS)}
      <details onToggle={({ currentTarget }) => (isChoosing.value = currentTarget.open)}>
        <summary>{t("pictureOptions")}</summary>
        {isChoosing.value && <PictureChoices shown={shown} options={options} />}
      </details>
      <div class="share-end">
        <p role="status">{note}</p>
        <Button action={{ label: uiT("close"), run: closeDialog }} />
      </div>
    </Dialog>
  );
}

interface CopyableProps {
  label: string;
  button: string;
  text: string;
  onCopy(isCopied: boolean): void;
}

export function Copyable({ label, button, text, onCopy }: CopyableProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      onCopy(true);
    } catch {
      field.current?.focus();
      field.current?.select();
      onCopy(false);
    }
  }
  return (
    <div class="share-text">
      <textarea
        ref={field}
        rows={text.includes("\n") ? 3 : 1}
        readOnly
        aria-label={label}
        value={text}
      />
      <Button action={{ label: button, run: copy }} />
    </div>
  );
}
