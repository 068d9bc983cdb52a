import type { Side } from "../../game/game.ts";
import { Button, closeDialog, Dialog, uiT } from "../more-games/kit.ts";
import { t } from "./messages/index.ts";
import { COLOURS, DRAWINGS, LINE_WIDTH, type Role, UNITS } from "./pieces.ts";

const CHOICES: Role[] = ["q", "r", "b", "n"];

export function PromotionDialog({ side, onChoose }: { side: Side; onChoose(role: Role): void }) {
  const { fill, outline, lines } = COLOURS[side];
  const choose = (role: Role) => {
    closeDialog();
    onChoose(role);
  };
  return (
    <Dialog title={t("promoteTo")} class="promotion">
      <div class="pieces">
        {CHOICES.map((role) => (
          <button
            key={role}
            type="button"
            class="button"
            aria-label={t(role)}
            title={t(role)}
            onClick={() => choose(role)}
          >
            <svg viewBox={`0 0 ${UNITS} ${UNITS}`} aria-hidden="true">
              <g fill={fill} stroke={outline} stroke-width={LINE_WIDTH}>
                {DRAWINGS[role].shapes.map((shape) => (
                  <path key={shape} d={shape} />
                ))}
                <path d={DRAWINGS[role].lines} fill="none" stroke={lines} />
              </g>
            </svg>
          </button>
        ))}
      </div>
      <div class="dialog-buttons">
        <Button action={{ label: uiT("cancel"), run: closeDialog }} />
      </div>
    </Dialog>
  );
}
