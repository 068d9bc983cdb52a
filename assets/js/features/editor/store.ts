// The draft lasts until it is finished or given up, through a reload or a visit elsewhere.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { FIRST_GAME, gameFrom, type Shown, type Side } from "../../game/game.ts";
import { type History, historyOf } from "../../game/history.ts";
import { isLegal } from "../../game/position.ts";
import { holdsUnder } from "../../game/record.ts";
import { studyOf } from "../../game/tree.ts";
import { go } from "../../shell/navigation.ts";
import { keep } from "../../storage/library/index.ts";
import { tabRecord } from "../../storage/stored.ts";
import { isBlank, openStudy, reviseStudy, shownStudy } from "../analysis/index.ts";
import { type Draft, describeDraft, draftOf, draftSchema, hasSameStones } from "./model.ts";

const legalDraft = v.pipe(
  draftSchema,
  v.check((draft) => isLegal(gameFrom(describeDraft(draft), "analysis"))),
);
const stored = tabRecord({
  key: "gomoku.editor",
  version: 1,
  schema: v.object({
    work: v.nullable(
      v.object({ studyId: v.optional(v.string()), original: legalDraft, draft: legalDraft }),
    ),
  }),
});

const EMPTY: Draft = {
  rule: FIRST_GAME.rule,
  size: FIRST_GAME.size,
  black: [],
  white: [],
  toMove: "black",
};

/** The position from which the draft began, or null if none is under way. */
export const original = signal<Draft | null>(null);
/** The study that had that position. Another may have taken its place since. */
let studyId: string | undefined;
export const drafts = signal(historyOf(EMPTY));
export const brush = signal<Side>("black");

export function restoreDraft(): void {
  const work = stored.read()?.work;
  studyId = work?.studyId;
  original.value = work?.original ?? null;
  drafts.value = historyOf(work?.draft ?? EMPTY);
}

export function isChanged(): boolean {
  const [from, { present }] = [original.value, drafts.value];
  return from !== null && !(hasSameStones(from, present) && from.rule === present.rule);
}

/** A draft that has changes goes on. Otherwise one begins from what is on the board. */
export function startEditing(shown: Shown): void {
  if (!isChanged()) {
    studyId = shown.game.id;
    original.value = draftOf(shown);
    update(() => historyOf(draftOf(shown)));
  }
  go("set-up");
}

export function update(change: (drafts: History<Draft>) => History<Draft>): void {
  drafts.value = change(drafts.peek());
  const from = original.peek();
  stored.write({ work: from && { studyId, original: from, draft: drafts.peek().present } });
}

export function stopEditing(): void {
  go("analysis", { replace: true });
  original.value = null;
  update((all) => all);
}

/** Other stones make a new study. With the same stones the tree stays, under the chosen rule. */
export function finishEditing(): void {
  const [from, draft, hasChanges] = [original.peek(), drafts.peek().present, isChanged()];
  stopEditing();
  if (!from || !hasChanges) return;
  const study = shownStudy();
  if (study.id === studyId && hasSameStones(from, draft) && holdsUnder(study, draft.rule)) {
    reviseStudy({ ...study, rule: draft.rule });
    return;
  }
  const made = studyOf(describeDraft(draft));
  if (!isBlank(made)) keep(made);
  openStudy(made);
}
