// The ways in for a set that was shared.

import { activity, go } from "../../shell/navigation.ts";
import { closeDialog } from "../../ui/dialog.tsx";
import { withdrawNotice } from "../../ui/notices.tsx";
import { MOST_BYTES, readItem, readSet } from "./formats.ts";
import { adopt } from "./store.ts";
import { NOTICE, refuse } from "./words.ts";

export async function openFile(file: File): Promise<void> {
  // One byte too many is enough to refuse it.
  const content = await file
    .slice(0, MOST_BYTES + 1)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  const set = readSet(new Uint8Array(content));
  closeDialog();
  withdrawNotice(NOTICE);
  if ("fault" in set) refuse(set);
  else go(`solve/${adopt({ ...set, title: set.title || file.name.replace(/\.\w+$/, "") })}`);
}

export async function openLink(item: string): Promise<void> {
  const set = await readItem(item);
  withdrawNotice(NOTICE);
  if ("fault" in set) refuse(set);
  const place = "fault" in set ? "sets" : `solve/${adopt(set)}`;
  if (activity.peek()?.id === "sets") go(place, { replace: true });
}
