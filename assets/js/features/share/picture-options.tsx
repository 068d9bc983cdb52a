import type { Signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { PictureOptions } from "../../../wasm/gomoku_ai.js";
import type { Shown } from "../../game/game.ts";
import { Select, Switch } from "../../ui/fields.tsx";
import { pictureOf } from "./exports.ts";
import { t } from "./messages/index.ts";

const SWITCHES = ["isCropped", "hasMarks", "isForPrint"] as const;
/** Twice its size on the page, for sharp screens. */
const PREVIEW_PIXELS = 264;

/** The choices about a picture, beside the picture that they make. */
export function PictureChoices({
  shown,
  options,
}: {
  shown: Shown;
  options: Signal<PictureOptions>;
}) {
  const chosen = options.value;
  const choose = (change: Partial<PictureOptions>) => (options.value = { ...chosen, ...change });
  const preview = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let isWanted = true;
    void createImageBitmap(pictureOf(shown, "png", chosen)).then((picture) => {
      if (isWanted && preview.current) drawSmall(picture, preview.current);
      picture.close();
    });
    return () => (isWanted = false);
  }, [shown.game, shown.ply, chosen]);
  return (
    <div class="picture-choices">
      <div role="img" aria-label={t("preview")}>
        <canvas ref={preview} />
      </div>
      <div>
        {SWITCHES.map((key) => (
          <Switch
            key={key}
            label={t(key)}
            checked={chosen[key]}
            onChange={(isOn) => choose({ [key]: isOn })}
          />
        ))}
      </div>
      <Select
        label={t("numbers")}
        value={chosen.numberFrom}
        options={[...Array(Math.max(shown.ply, 1) + 1).keys()]}
        name={(move) => t("numberFrom", { move })}
        onChange={(numberFrom) => choose({ numberFrom })}
      />
      <input
        class="text-field"
        aria-label={t("caption")}
        placeholder={t("caption")}
        value={chosen.caption}
        onInput={({ currentTarget }) => choose({ caption: currentTarget.value })}
      />
    </div>
  );
}

function drawSmall(picture: ImageBitmap, canvas: HTMLCanvasElement): void {
  const scale = PREVIEW_PIXELS / Math.max(picture.width, picture.height);
  const [width, height] = [picture.width, picture.height].map((side) => Math.round(side * scale));
  const context = Object.assign(canvas, { width, height }).getContext("2d");
  if (!context) return;
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
}
