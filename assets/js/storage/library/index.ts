// The library: every game, in IndexedDB. docs/library.md describes what it stores.

export {
  backUp,
  bulkChanges,
  importFile,
  list,
  listImported,
  reread,
  restore,
  reviseFile,
} from "./background.ts";
export type { Restored } from "./backups.ts";
export { collectionOf, nameOf, remove, removeCollection, rename } from "./editing.ts";
export type { ImportedGame } from "./imported.ts";
export type { Imported } from "./importing.ts";
export { importOthers } from "./importing-others.ts";
export { askForPersistence, checkPersistence, isPersistent } from "./persistence.ts";
export { readGames, sampleOf } from "./reading.ts";
export { recode } from "./recode.ts";
export type { Entry, Facts } from "./record.ts";
export { keepReview, loadReview, peek } from "./reviews.ts";
export type { Revision } from "./revising.ts";
export { keep, load, loadOther, onMoved, resume } from "./saving.ts";
export { countGamesOf } from "./sources.ts";
