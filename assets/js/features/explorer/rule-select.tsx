import type { Rule } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { holdsUnder } from "../../game/record.ts";
import { RULES } from "../../game/schema.ts";
import { studyOf } from "../../game/tree.ts";
import { Select } from "../../ui/fields.tsx";
import { type DeskStore, edit } from "../analysis/index.ts";

export function RuleSelect({ store }: { store: DeskStore }) {
  const { game } = store.desk.value.present;

  /** Moves that the new rule forbids stay behind, where Undo finds them. */
  function changeRule(rule: Rule): void {
    if (holdsUnder(game, rule)) store.update((desk) => edit(desk, { ...game, rule }));
    else store.open(studyOf({ rule, size: game.size, moves: [] }));
  }

  return (
    <Select
      label={gameT("rule")}
      value={game.rule}
      options={RULES}
      name={gameT}
      onChange={changeRule}
    />
  );
}
