import { useSignal } from "@preact/signals";
import type { Game, Side } from "../../game/game.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { pointName } from "../../game/points.ts";
import { RULES, SIDES, SIZES } from "../../game/schema.ts";
import { linkTo } from "../../shell/navigation.ts";
import { Button } from "../../ui/button.tsx";
import { closeDialog, Dialog, showDialog } from "../../ui/dialog.tsx";
import { Segments, Select } from "../../ui/fields.tsx";
import { LinkDialog } from "../../ui/link-dialog.tsx";
import { t as uiT } from "../../ui/messages/index.ts";
import { type FriendGame, newFriendGame } from "./link.ts";
import { t } from "./messages/index.ts";
import { firstDifference } from "./model.ts";
import { placeOf, replace, save } from "./store.ts";

/** It starts out with the rule and the size of `like`. */
export function chooseGame(like: Game): void {
  showDialog(<NewGameDialog like={like} />);
}

export function showLink(game: FriendGame): void {
  showDialog(<LinkDialog title={t("sendTitle")} link={linkTo(placeOf(game))} />);
}

export function showConflict(known: FriendGame, linked: FriendGame): void {
  const ply = known.size === linked.size ? firstDifference(known, linked) : -1;
  const name = ({ moves, size }: Game) => pointName(moves[ply].point, size);
  const follow = () => replace(known, linked);
  showDialog(
    <Dialog title={t("conflict")} class="form-dialog">
      <p>
        {ply < 0
          ? t("conflictOther")
          : t("conflictAt", { number: ply + 1, here: name(known), there: name(linked) })}
      </p>
      <p>{t("conflictDetail")}</p>
      <div class="dialog-buttons">
        <Button action={{ label: t("keepMine"), run: closeDialog, primary: true }} />
        <Button action={{ label: t("followLink"), run: follow }} />
      </div>
    </Dialog>,
  );
}

function NewGameDialog({ like }: { like: Game }) {
  const [rule, size, side] = [useSignal(like.rule), useSignal(like.size), useSignal<Side>("black")];
  const start = () => save(newFriendGame({ rule: rule.value, size: size.value }, side.value));
  return (
    <Dialog title={t("title")} class="form-dialog">
      <p>{t("intro")}</p>
      <Segments
        label={gameT("rule")}
        value={rule.value}
        options={RULES}
        name={(each) => gameT(each)}
        help={gameT(`${rule.value}Help`)}
        onChange={(each) => (rule.value = each)}
      />
      <Segments
        label={t("yourSide")}
        value={side.value}
        options={SIDES}
        name={(each) => gameT(each)}
        onChange={(each) => (side.value = each)}
      />
      <Select
        label={gameT("size")}
        value={size.value}
        options={SIZES}
        name={(each) => gameT("boardSize", { size: each })}
        onChange={(each) => (size.value = each)}
      />
      <div class="dialog-buttons">
        <Button action={{ label: uiT("cancel"), run: closeDialog }} />
        <Button action={{ label: t("start"), run: start, primary: true }} />
      </div>
    </Dialog>
  );
}
