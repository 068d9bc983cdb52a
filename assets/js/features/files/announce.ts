import { effect } from "@preact/signals";
import { activity } from "../../shell/navigation.ts";
import { notify, withdrawNotice } from "../../ui/notices.tsx";
import { showDetails } from "./details-dialog.tsx";
import { t } from "./messages/index.ts";

let stopWatching = () => {};

/**
 * Shows news of what was just opened, until the player goes to another activity. With `showGame`,
 * it offers to change what was assumed about the game that this puts on the analysis board.
 */
export function announce(lines: () => string[], showGame?: () => unknown): void {
  stopWatching();
  withdrawNotice("opened");
  if (lines().length === 0) return;
  const change = async () => {
    await showGame?.();
    withdrawNotice("opened");
    showDetails();
  };
  const action = showGame && { label: () => t("change"), run: change };
  notify({ id: "opened", text: () => lines().join(" "), action });
  const here = activity.peek();
  stopWatching = effect(() => {
    if (activity.value !== here) withdrawNotice("opened");
  });
}
