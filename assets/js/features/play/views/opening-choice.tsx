// The New game dialog's list of ways to begin.

import { type OpeningRule, opening_fits } from "../../../../wasm/gomoku_ai.js";
import type { Setup } from "../../../game/game.ts";
import { t as gameT } from "../../../game/messages/index.ts";
import { OPENING_RULES } from "../../../game/schema.ts";
import { Select } from "../../../ui/fields.tsx";
import { t } from "../messages/index.ts";

type Start = "free" | "even" | OpeningRule;

export function hasOpeningRule({ opening }: Setup): boolean {
  return opening === "youOpen" || opening === "aiOpens";
}

/** Drops an opening rule that the board, or the game's rule, no longer allows. */
export function withFittingOpening(setup: Setup): Setup {
  const fits = opening_fits(setup.openingRule ?? "swap2", setup.rule, setup.size);
  return fits ? setup : { ...setup, opening: "free", openingRule: undefined };
}

interface Props {
  setup: Setup;
  /** Whether the game starts from a position. */
  disabled: boolean;
  onChange(changes: Partial<Setup>): void;
}

export function OpeningChoice({ setup, disabled, onChange }: Props) {
  const { mode, rule, size, opening, openingRule = "swap2" } = setup;
  const isWatched = mode === "aiVsAi";
  const rules = OPENING_RULES.filter((each) => opening_fits(each, rule, size));
  const plain = (start: Start) => start === "free" || start === "even";
  return (
    <Select<Start>
      label={t("opening")}
      value={opening === "free" || opening === "even" ? opening : openingRule}
      options={isWatched ? ["even", ...rules, "free"] : ["free", ...rules]}
      name={(start) =>
        plain(start)
          ? t(start === "free" && isWatched && !disabled ? "emptyBoard" : start)
          : gameT(start)
      }
      disabled={disabled}
      onChange={(start) =>
        onChange(
          plain(start)
            ? { opening: start, openingRule: undefined }
            : { opening: hasOpeningRule(setup) ? opening : "youOpen", openingRule: start },
        )
      }
    />
  );
}
