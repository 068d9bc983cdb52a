// The long tasks of the library. The worker runs them, and the page knows only their types.

import { backUp, restore } from "./backups.ts";
import { listImported } from "./imported.ts";
import { importFile } from "./importing.ts";
import { completeEdits, loadPacked, savePacked } from "./large.ts";
import { list } from "./listing.ts";
import { reread, reviseFile } from "./revising.ts";

export const TASKS = {
  list,
  listImported,
  backUp,
  restore,
  importFile,
  reread,
  reviseFile,
  loadPacked,
  savePacked,
  completeEdits,
};
export type Tasks = typeof TASKS;

export type Reply = { report: unknown } | { result: unknown } | { error: string };
